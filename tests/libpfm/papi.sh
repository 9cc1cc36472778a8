#!/bin/sh
# Debian's PAPI, unchanged, does with the stand-in at least what it does with libpfm4.
set -eu

fail() {
    echo "$*"
    exit 1
}

with_evc() {
    LD_LIBRARY_PATH=/usr/local/lib/evc "$@"
}

presets() {
    "$@" papi_avail | awk '/^PAPI_/ && $3 == "Yes" { print $1 }'
}

natives() {
    "$@" papi_native_avail | awk '/^\| [A-Za-z]/ { print $2 }'
}

# Usage: count EVENT env|with_evc
count() {
    "$2" papi_command_line "$1" | awk -v event="$1" '$1 == event && $2 == ":" { print $3 }'
}

with_evc env LIBPFM_DEBUG=1 papi_avail 2>&1 | grep "^evc's libpfm: arm_" || fail "the stand-in is not in use"

for list in presets natives; do
    $list env >/tmp/theirs
    $list with_evc >/tmp/ours
    echo "$list: $(wc -l </tmp/ours), and $(wc -l </tmp/theirs) with libpfm4"
    ! awk 'NR == FNR { ours[$0]; next } !($0 in ours)' /tmp/ours /tmp/theirs | grep . || fail "these $list are missing"
    [ -s /tmp/ours ] || [ ! -s /tmp/theirs ] || fail "there are no $list"
done
grep -qx INST_RETIRED /tmp/ours || fail "papi_native_avail does not list the core's events"

# The emulator counts exactly, so the two agree to the instruction.
for event in INST_RETIRED $(presets env | grep -x PAPI_TOT_INS); do
    ours=$(count "$event" with_evc)
    theirs=$(count "$event" env)
    echo "$event: $ours, and $theirs with libpfm4"
    [ "$ours" -gt 1000000 ] || fail "$event is not counted"
    [ "$ours" = "$theirs" ] || fail "the counts differ"
done

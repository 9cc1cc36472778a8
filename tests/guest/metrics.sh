#!/bin/sh
# evq stat counts a loop of known length, and evq eval reads what Debian's perf says about it.
# QEMU takes one cycle for each instruction, so ipc is 1.
# packages: linux-perf
set -eu

turns=10000000
least=$((2 * turns))
most=$((least + 500000)) # With what the loader and the C library add

# Usage: expect WHAT NAME LEAST MOST <JSON. Checks the last value of that name.
expect() {
    tr '{' '\n' | sed -n "s/.*\"name\": \"$2\".*\"${key-value}\": \([^,}]*\).*/\1/p" |
        awk -v what="$1" -v least="$3" -v most="$4" '{ got = $1 } END {
            print what ": " got
            exit !(got != "" && got != "null" && got + 0 >= least && got + 0 <= most) }'
}

evq stat ./loop $turns
evq --json stat ./loop $turns | expect "by default" ipc 0.99 1.01
evq --json stat -e instructions:u ./loop $turns | expect "the loop" instructions:u $least $most
evq --json stat -a -e instructions:u ./loop $turns |
    expect "the whole machine" instructions:u $least $((most + 1000000))

# With ipc these are more events than the core has counters.
six=r8:u,r8:u,r8:u,r8:u,r8:u,r8:u
evq --json stat -M ipc -e "{$six}" ./loop 100000000 >/tmp/answer
expect "taking turns" ipc 0.99 1.01 </tmp/answer
expect "  scaled" r8:u 190000000 210000000 </tmp/answer
key=running expect "  its share" r8:u 30 70 </tmp/answer
evq --json stat --rerun -M ipc -e "{$six}" ./loop $turns >/tmp/answer
expect "a run for each" r8:u $least $most </tmp/answer
key=running expect "  its share" r8:u 100 100 </tmp/answer

for form in '' '-x,' '-x; -r2' -j '-I100' '-I100 -x|' '-a -A -j' '-a --per-core'; do
    # shellcheck disable=SC2086
    perf stat $form -o /tmp/counts -e "$(evq plan --perf ipc)" ./loop $turns
    evq --json eval --from /tmp/counts ipc | expect "perf stat $form" ipc 0.99 1.01
done

# perf's own choice of events, among which some are not supported here.
perf stat -o /tmp/counts ./loop $turns
evq --json eval --from /tmp/counts | expect "perf's default" ipc 0.99 1.01
evq --json eval --from /tmp/counts branch_miss_rate | grep '"ok": false'

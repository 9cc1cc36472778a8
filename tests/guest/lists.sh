#!/bin/sh
# Lists that the library opens count what Debian's perf counts, on a loop of known length.
# packages: linux-perf
set -eu

turns=10000000
instructions=$((2 * turns))
start_up=500000 # What the loader and the C library may add

# Usage: expect WHAT GOT LEAST MOST
expect() {
    echo "$1: $2"
    [ "$2" -ge "$3" ] && [ "$2" -le "$4" ] && return
    echo "expected $3 to $4"
    exit 1
}

# Usage: expect_refusal PATTERN COMMAND...
expect_refusal() {
    pattern=$1
    shift
    "$@" 2>&1 | tee /tmp/refusal
    grep -q "$pattern" /tmp/refusal
}

for list in instructions:u cycles:u INST_RETIRED:u r8:u armv8_pmuv3/event=0x11/u \
    armv8_pmuv3/inst_retired,name=retired/u '{cycles,instructions}:u' \
    '{task-clock,r8,cpu_cycles}:uD'; do
    ./count "$list" ./loop $turns | grep -v task-clock >/tmp/ours
    perf stat -x, -e "$list" ./loop $turns 2>&1 | grep -v task-clock | cut -d, -f1 >/tmp/perfs
    expect "counts of $list" "$(wc -l </tmp/ours)" "$(wc -l </tmp/perfs)" "$(wc -l </tmp/perfs)"
    paste /tmp/perfs /tmp/ours | while read -r perfs value _ _ name; do
        expect "  $name" "$value" $instructions $((instructions + start_up))
        expect "  less perf's" $((value - perfs)) -20000 20000
    done
done

# Usage: first ARGUMENT...
first() {
    ./count "$@" | awk '{print $1; exit}'
}

short=$(first instructions:u ./loop 10000001)
long=$(first instructions:u ./loop 20000001)
expect "ten million more turns" $((long - short)) 19999000 20001000
expect "evc's own spelling" "$(first neoverse_n1::INST_RETIRED:u=1 ./loop $turns)" \
    $instructions $((instructions + start_up))
expect "the kernel alone" "$(first instructions:k ./loop $turns)" 1000 $((instructions / 4))
expect "two children" "$(first instructions:u sh -c "./loop $turns; ./loop $turns; true")" \
    $((2 * instructions)) $((2 * instructions + 4 * start_up))
expect "the whole machine" "$(first -a instructions:u ./loop $turns)" \
    $instructions $((instructions + 2 * start_up))

# The core has six general counters, so the kernel takes turns among twelve events.
six=r8:u,r8:u,r8:u,r8:u,r8:u,r8:u
for list in "$six,$six" "-s {$six,$six}"; do
    # shellcheck disable=SC2086
    ./count $list ./loop 200000000 | sed -n '1p;$p' | while read -r value _ share _; do
        expect "scaled from $share%" "$value" 380000000 420000000
        expect "  its share" "$share" 30 70
    done
done

# The kernel agrees with evc about what fits.
expect "six beside cycles" "$(first "{$six,cycles}" ./loop $turns)" \
    $instructions $((instructions + start_up))
expect_refusal '^conflict: .* counters are needed' ./count "{$six,r8:u}" ./loop 1
expect_refusal 'not supported' perf stat -e "{$six,r8:u}" ./loop 1

expect_refusal '^unknown: Linux refuses LLC-stores on armv8_pmuv3' ./count LLC-stores ./loop 1
expect_refusal 'only a group.s leader can be pinned' ./count '{cycles,r8:D}' ./loop 1

mount -t tracefs tracefs /sys/kernel/tracing
expect "programs run" "$(first sched:sched_process_exec sh -c './loop 1; ./loop 1; true')" 3 3
umount /sys/kernel/tracing

mkdir -p /etc
echo 'nobody:x:65534:65534::/:/bin/sh' >>/etc/passwd
echo 'nogroup:x:65534:' >>/etc/group
echo 2 >/proc/sys/kernel/perf_event_paranoid
trap 'echo 0 >/proc/sys/kernel/perf_event_paranoid' EXIT
expect_refusal "perf_event_paranoid is 2.*':u'" su -s /busybox/sh nobody -c '/guest/count cycles /guest/loop 1'
expect "unprivileged" "$(su -s /busybox/sh nobody -c "/guest/count r8:u /guest/loop $turns" | cut -d' ' -f1)" \
    $instructions $((instructions + start_up))

# run: sh $CASE
# An Intel model that nothing describes. The leaves are laid out as in Intel's manual, volume 2A.
. ./machines.sh
machine GenuineIntel-6-F7-0
for command in 'encode cycles' 'show cycles' 'decode 0xc0' 'schedule cycles' 'plan cycles' \
    'list LLC_MISSES' 'encode nothing'; do
    # shellcheck disable=SC2086
    ask .fallback $command
    # shellcheck disable=SC2086
    evq $command 2>&1 >/dev/null | grep fallback
done
ask .fallback encode task-clock
ask .fallback -p ix86arch encode cycles
ask .fallback -p GenuineIntel-6-F7-0 encode cycles

# Version 2, two general and three fixed counters, and no count of cache misses.
export EVC_CPUID_LEAVES=0xa=0x07280202,0x10,0,0x503
try evq detect
ask .counters encode cycles
ask '.events | map(.counter)' schedule branches branch-misses cycles
try evq schedule branches branch-misses cache-references
ask '.passes | length' plan branches branch-misses cache-references
ask '[.error, .message]' encode cache-misses
ask .config encode r412e
ask .event list LLC
ask .error schedule ix86arch_v2::r1 ix86arch_v2::r2 ix86arch_v2::r3

# Version 5 with 8 counters, whose fixed ones are 0, 1 and 3; EBX has only 6 bits.
EVC_CPUID_LEAVES=0xa=0x06300805,0,0xb,0x8602
ask '[.pmu, .counters]' encode branches
ask '[.error, .message]' encode ref-cycles branch-misses

# A virtual machine with no counters.
EVC_CPUID_LEAVES=0xa=0,0,0,0
ask .ok encode cycles r1 task-clock
EVC_CPUID_LEAVES=0xa=1,2
try evq detect

# With no leaf, the kernel's list says what it held. One description serves both types of core.
machine GenuineIntel-6-F7-0
kernel_pmu cpu_core 4 0-3
kernel_pmu cpu_atom 10 4-7
kernel_lists cpu_core event=0x3c event=0xc0 event=0x2e,umask=0x41
kernel_lists cpu_atom event=0x3c event=0xc0
try evq plan --perf cycles instructions
ask .error encode cache-misses

# AMD's leaves: PerfMonV2 with 5 counters.
machine AuthenticAMD-31-0-0
export EVC_CPUID_LEAVES='0x80000001=0,0,0x800000,0 0x80000022=1,5,0,0'
ask '[.fallback, .counters]' encode cycles

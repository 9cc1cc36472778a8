# run: sh $CASE
# Every type of core answers. Intel gives L2_RQSTS and the slots (r400) to the large core alone.
. ./machines.sh
alder_lake
try evq plan --perf cycles instructions
try evq plan --perf '{cycles,task-clock}' L2_RQSTS.MISS
try evq plan r1 r2 r3 r4 r5 r6 r7
ask .passes plan cycles L2_RQSTS.MISS
ask '[.pmu, .config, .perf]' encode cycles L2_RQSTS.MISS cpu_atom/branches/ task-clock
ask '[.pmu, .name]' show branches
ask '[.pmu, .complete]' show BR_INST_RETIRED
ask '.matches | map(split("::")[0]) | unique' decode 0xc4
echo cycles | ask '.events | map(.pmu)' encode -

# A type of core that has the event and cannot count it so is not passed over.
ask '[.error, (.message | contains("alderlake_cpu_atom"))]' encode r400

try evq schedule cycles instructions
ask .choices schedule cycles
ask '.events | map([.pmu, .counter])' schedule cycles L2_RQSTS.MISS
ask '.events | map([.pmu, .counter])' schedule cpu_core/cycles/ cpu_atom/cycles/
ask '.events | map([.pmu, .counter])' schedule alderlake_cpu_atom::cycles instructions
ask '[.error, .message]' -p alderlake_cpu_atom encode L2_RQSTS.MISS
ask '.passes | length' plan --reserve GP1..GP7 r1 r2

# A chip with no small cores.
kernel_pmu cpu_atom 10 ''
try evq plan --perf cycles

# Arrow Lake has two kinds of small core, and not every kernel tells them apart.
machine GenuineIntel-6-C5-2
ask .pmus detect
ask .pmus detect GenuineIntel-6-C5-2,core_type=0x20,native_model=2
ask .pmus detect GenuineIntel-6-C5-2,core_type=0x20,native_model=3
kernel_pmu cpu_core 4 0-5
kernel_pmu cpu_atom 10 6-15
ask .pmus detect

# run: sh $CASE
# Part 0xd05 is the Cortex-A55 and 0xd0b the A76; 0xffe is none.
. ./machines.sh
machine
arm_cpus 0x00000000412fd050 0 1 2 3
arm_cpus 0x00000000414fd0b0 4 5 10
kernel_pmu armv8_cortex_a55 8 0-3
kernel_pmu armv8_cortex_a76 9 4-5,10
ask '[.pmus, .fallback]' detect
try evq plan --perf cycles instructions
ask '[.pmu, .perf]' encode armv8_cortex_a76/r11/ cortex_a55::cycles
ask .choices schedule cycles

# Only the core that nothing describes gets the fallback, with what its own PMU lists.
arm_cpus 0x00000000410fffe0 11
kernel_pmu armv8_pmuv3_0 10 11
kernel_lists armv8_pmuv3_0 event=0x0011 event=0x0008 event=0x000c
ask '[.id, .pmus, .fallback]' detect
ask '[.pmu, .fallback]' encode cycles L1D_CACHE

# Linux counts `branches` with 0x21 if it can, or else with 0x0c, or else not at all.
machine 0x00000000410fffe0
kernel_pmu armv8_pmuv3_0 8 0-3
kernel_lists armv8_pmuv3_0 event=0x0011 event=0x0008
ask '[.error, .message]' encode branches stalled-cycles-frontend
ask .event list
kernel_lists armv8_pmuv3_0 event=0x000c
ask '[.event, .config, .perf]' encode branches:u r21
ask .error encode BR_RETIRED
kernel_lists armv8_pmuv3_0 event=0x0021
ask .config encode branches

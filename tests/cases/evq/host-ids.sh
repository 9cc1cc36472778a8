# run: sh $CASE
# PERF_CPUID as each architecture's perf writes it.
. ./machines.sh
for id in GenuineIntel-6-55-4 AuthenticAMD-25-11-1 0x00000000413fd0c1 0x004e1202 \
    0x489-0x8000000000000007-0x4210427 IBM,3931,704,A01,3.7,002f IBM,8561,400,T01; do
    machine "$id"
    evq --json detect | jq -c '[.id, .pmus]'
done

machine Skylake
try evq encode cycles

# What the system counts needs no description of the processor.
machine 0x003a0200
ask '[.pmu, .config]' encode task-clock
try evq encode cycles

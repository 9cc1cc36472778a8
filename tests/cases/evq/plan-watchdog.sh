# run: sh $CASE
# Zen 4 has six counters, and the watchdog takes one. A named processor is not this machine.
. ./machines.sh
machine AuthenticAMD-25-11-1
kernel_pmu cpu 4
put_file devices/system/cpu/online 0-1
export PROC_PATH="$SYSFS_PATH"
for state in 0 1; do
    put_file sys/kernel/nmi_watchdog $state
    ask '.passes | map(length)' plan --perf rc0 rc1 rc2 rc3 rc4 rc5
    ask '.passes | map(length) | max' plan --perf topdown basic
done
ask '.passes | map(length)' -p amdzen4 plan --perf rc0 rc1 rc2 rc3 rc4 rc5

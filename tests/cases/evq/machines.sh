# Mock machines, for other cases to source. Files and names are those of Linux 6.12's drivers.

# Usage: machine [PERF_CPUID]
machine() {
    SYSFS_PATH=$(mktemp -d "$OUT/sysfs-XXXXXX")
    PERF_CPUID=${1-}
    export SYSFS_PATH PERF_CPUID
    unset EVC_CPUID_LEAVES
}

put_file() {
    mkdir -p "$SYSFS_PATH/${1%/*}"
    echo "$2" >"$SYSFS_PATH/$1"
}

# Usage: kernel_pmu NAME TYPE [CPUS]
kernel_pmu() {
    put_file "bus/event_source/devices/$1/type" "$2"
    [ $# -lt 3 ] || put_file "bus/event_source/devices/$1/cpus" "$3"
}

# Usage: kernel_lists PMU TERMS...
kernel_lists() {
    pmu=$1
    shift
    for terms; do
        put_file "bus/event_source/devices/$pmu/events/$terms" "$terms"
    done
}

# Usage: arm_cpus MIDR CPU...
arm_cpus() {
    midr=$1
    shift
    for cpu; do
        put_file "devices/system/cpu/cpu$cpu/regs/identification/midr_el1" "$midr"
    done
}

alder_lake() {
    machine GenuineIntel-6-97-2
    kernel_pmu cpu_core 4 0-3
    kernel_pmu cpu_atom 10 4-7
}

# Prints the command, then what it gives, with its errors in their place.
try() {
    echo "\$ $*"
    "$@" 2>&1 || echo "status $?"
}

# Usage: ask FILTER ARGUMENT...
ask() {
    filter=$1
    shift
    echo "\$ evq $*"
    evq --json "$@" | jq -c "$filter"
}

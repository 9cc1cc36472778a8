#!/bin/bash
# Works out the numbers of kvm-unit-tests' PEBS test from the register layouts, without the library,
# and compares the example's output with them. Run it from the top of the build tree.
set -euo pipefail

general_events=(0x00c4 0x00c5 0x013c 0x003c 0x00c0 0x013c 0x4f2e 0x412e)
periods=("" :period=16 :period=2 :period=1)
starts=(0 0xfffffffffff0 0xfffffffffffe 0xffffffffffff)

write() {
    printf ' %s@0x%x=0x%x' "$@"
}

# One case of the current round, given its fixed counters and its general ones.
expect_case() {
    local fixed=$1 general=$2 control=0 enabled=0 n

    printf 'p%s:pebs_data=0x%x:adaptive=%d' "$period" "$data" "$adaptive"
    for n in $fixed; do
        write "FIXED$n" $((0x309 + n)) "$start"
        control=$((control | 0xb << 4 * n | adaptive << (32 + 4 * n)))
        enabled=$((enabled | 1 << (32 + n)))
    done
    for n in $general; do
        write "GP$n" $((0x4c1 + n)) "$start"
        enabled=$((enabled | 1 << n))
    done
    for n in $general; do
        write "EVNTSEL$n" $((0x186 + n)) $((0x430000 | general_events[n] | adaptive << 34))
    done
    write FIXED_CTR_CTRL 0x38d "$control"
    if ((adaptive || data)); then
        write PEBS_DATA_CFG 0x3f2 "$data"
    fi
    write PEBS_ENABLE 0x3f1 "$enabled"
    write GLOBAL_CTRL 0x38f "$enabled"

    local groups=$(((data & 1 ? 32 : 0) + (data & 2 ? 144 : 0) + (data & 4 ? 256 : 0) + (data & 8 ? 768 : 0)))
    printf ' pebs_record_size=0x%x pebs_record_format=0x%x\n' $((32 + adaptive * groups)) $((adaptive * data))
}

expect_all() {
    for i in "${!periods[@]}"; do
        period=${periods[i]} start=${starts[i]}
        for data in {0..7} $(seq $((0x1f000008)) $((0x1f00000f))); do
            for adaptive in 0 1; do
                for counter in {0..3}; do expect_case "$counter" ""; done
                for counter in {0..7}; do expect_case "" "$counter"; done
                expect_case "0 1 2 3" "0 2 4 6"
            done
        done
    done
}

examples/pebs/pebs | diff <(expect_all) -

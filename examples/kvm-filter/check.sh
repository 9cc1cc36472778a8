#!/bin/sh
# The codes are those of Intel's and AMD's event lists. Run it from the top of the build tree.
set -eu

# Usage: expect CODES PMU EVENT...
expect() {
    wanted=$1
    shift
    got=$(examples/kvm-filter/kvm-filter "$@" | xargs)
    [ "$got" = "$wanted" ] || { echo "$*: $got, not $wanted" && exit 1; }
}

# An offcore event has two codes, a modifier makes no new entry, and AMD's codes go on at bit 32.
expect "0x1b7 0x1bb 0x8d1" skylakex OFFCORE_RESPONSE.DEMAND_RFO.ANY_RESPONSE MEM_LOAD_RETIRED.L1_MISS
expect "0x12a 0x12b 0xc4" sapphirerapids OCR.DEMAND_DATA_RD.L3_MISS branches:u branches:c=2
expect "0x20000078f" amdzen4 op_cache_hit_miss.all_op_cache_accesses

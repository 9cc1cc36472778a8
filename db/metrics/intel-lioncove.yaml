# Lion Cove and later, whose shares need no correction.
format: 1
include: intel-shares.yaml

metrics:
  flops:
    value: >
      (FP_ARITH_OPS_RETIRED.SCALAR + 2 * FP_ARITH_OPS_RETIRED.128B_PACKED_DOUBLE + 4 * FP_ARITH_OPS_RETIRED.4_FLOPS +
      first_of(8 * FP_ARITH_OPS_RETIRED.8_FLOPS + 16 * FP_ARITH_OPS_RETIRED.512B_PACKED_SINGLE,
      8 * FP_ARITH_OPS_RETIRED.256B_PACKED_SINGLE)) / 1e9 / seconds

# What Intel's large cores share from Sandy Bridge on. Their top-down formulas are those of Intel's TMA method.
format: 1
include: [intel.yaml, topdown.yaml]

metrics:
  l1d_mpki: {value: "1000 * first_of(L1D.L1_REPLACEMENT, L1D.REPLACEMENT) / instructions"}
  l1i_mpki: {value: 1000 * L2_RQSTS.ALL_CODE_RD / instructions}
  l2_mpki: {value: 1000 * L2_LINES_IN.ALL / instructions}
  dtlb_mpki: {value: 1000 * (DTLB_LOAD_MISSES.WALK_COMPLETED + DTLB_STORE_MISSES.WALK_COMPLETED) / instructions}

  # In single and double precision. The events count a fused multiply-add twice.
  flops:
    value: >
      (FP_ARITH_INST_RETIRED.SCALAR + 2 * FP_ARITH_INST_RETIRED.128B_PACKED_DOUBLE + 4 * FP_ARITH_INST_RETIRED.4_FLOPS +
      first_of(8 * FP_ARITH_INST_RETIRED.8_FLOPS + 16 * FP_ARITH_INST_RETIRED.512B_PACKED_SINGLE,
      8 * FP_ARITH_INST_RETIRED.256B_PACKED_SINGLE)) / 1e9 / seconds

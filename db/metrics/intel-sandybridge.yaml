# Sandy Bridge and Ivy Bridge.
format: 1
include: intel-four-wide.yaml

metrics:
  # These count an operation each time that it is executed, so they read high where loads miss the cache.
  flops:
    value: >
      (FP_COMP_OPS_EXE.SSE_SCALAR_SINGLE + FP_COMP_OPS_EXE.SSE_SCALAR_DOUBLE + 2 * FP_COMP_OPS_EXE.SSE_PACKED_DOUBLE +
      4 * (FP_COMP_OPS_EXE.SSE_PACKED_SINGLE + SIMD_FP_256.PACKED_DOUBLE) + 8 * SIMD_FP_256.PACKED_SINGLE) / 1e9 / seconds

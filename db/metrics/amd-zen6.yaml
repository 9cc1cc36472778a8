# Zen 6, whose events have libpfm4's names. Its slots are those that were dispatched and those that were not.
format: 1
include: amd-zen4.yaml

metrics:
  l1d_mpki: {value: "1000 * `ANY_DATA_CACHE_FILLS_FROM_SYSTEM:0xdf` / instructions"}
  llc_mpki: {value: "1000 * `ANY_DATA_CACHE_FILLS_FROM_SYSTEM:DRAM_IO_NEAR:DRAM_IO_FAR` / instructions"}
  flops: {value: "`RETIRED_SSE_AVX_FLOPS:ADD_SUB_FLOPS:MULT_FLOPS:DIV_FLOPS:MAC_FLOPS` / 1e9 / seconds"}

  used_slots: {hidden: true, value: "`OPS_SOURCE_DISPATCHED_FROM_DECODER:DECODER:OPCACHE`"}
  total_slots:
    value: used_slots + DISPATCH_STALLS_1.FE_NO_OPS + DISPATCH_STALLS_1.BE_STALLS + DISPATCH_STALLS_1.SMT_CONTENTION
  frontend_bound: {value: "100 * ratio(DISPATCH_STALLS_1.FE_NO_OPS, total_slots)"}
  bad_speculation: {value: "100 * ratio(used_slots - RETIRED_OPS, total_slots)"}
  retiring: {value: "100 * ratio(RETIRED_OPS, total_slots)"}
  backend_bound: {value: "100 * ratio(DISPATCH_STALLS_1.BE_STALLS, total_slots)"}

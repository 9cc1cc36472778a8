# Nehalem: as Westmere, with one offcore filter and fewer precise events.
format: 1
include: [intel-westmere.yaml, intel-one-offcore.yaml]

let:
  general_counters: 0x3 if event in [0x40..0x43, 0x48, 0x4e, 0x51, 0x63] else 0xf
  has_pebs: event in [0x0f, 0xc0, 0xc2, 0xc4, 0xc7, 0xcb, 0xf7] or code in [0x3c, 0x100b, 0x10c, 0x2c5, 0x20c8]

rules:
  least-period:
    doc: This core needs a period of 32 or more
    when: period
    require: period >= 32

aliases:
  # The architectural event miscounts (erratum AAJ80), so Linux takes this one.
  branch-misses: {first_of: BR_MISP_EXEC.ANY, doc: "Mispredicted branches executed, on the wrong path too"}
  MISPREDICTED_BRANCH_RETIRED: r00c5
  dTLB-loads: {first_of: L1D_CACHE_LD.MESI}
  dTLB-stores: null
  iTLB-load-misses: {first_of: ITLB_MISS_RETIRED, doc: Instructions retired whose fetch missed the TLB}

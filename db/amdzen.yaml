# Sources: Linux 6.12's arch/x86/events/amd/core.c for the rules and the generic names.
# Checked against: the encodings of Zen 4 to Zen 6.
#
# For an AMD processor that is newer than every description. It has the events behind Linux's generic names, and
# others whose codes have not changed since the first Zen.
format: 1
pmu: amdzen
title: Any later AMD Zen
license: MIT
include: [common/amd-zen4.yaml, common/amd-zen-names.yaml, words/amd/zen.yaml, metrics/amd-zen.yaml]
detect: {vendor: AuthenticAMD, family: 0x17..0x10e, fallback: true}

counters:
  GP[0..5]: {probe: general}

events:
  ls_not_halted_cyc: {event: 0x76}
  ls_not_halted_p0_cyc: {event: 0x120, masks: {p0_freq_cyc: {umask: 0x01}}}
  de_op_queue_empty: {event: 0xa9}
  ex_ret_instr: {event: 0xc0}
  ex_ret_ops: {event: 0xc1}
  ex_ret_brn: {event: 0xc2}
  ex_ret_brn_misp: {event: 0xc3}
  ex_ret_brn_tkn: {event: 0xc4}
  ex_ret_brn_tkn_misp: {event: 0xc5}
  ex_ret_brn_far: {event: 0xc6}
  ex_ret_near_ret: {event: 0xc8}
  ex_ret_near_ret_mispred: {event: 0xc9}
  ex_ret_brn_ind_misp: {event: 0xca}
  ex_ret_cond: {event: 0xd1}
  ex_div_busy: {event: 0xd3}
  ex_div_count: {event: 0xd4}

tests:
  - {encode: cycles, config: 0x76}
  - {encode: ref-cycles, config: 0x100000120}
  - {encode: cache-misses, config: 0x964}
  - {schedule: [instructions, rf03], counters: [GP0, GP2], registers: {PERF_CTL0: 0x4300c0, GLOBAL_CTL: 0b1101}}

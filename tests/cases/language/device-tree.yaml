# run: evc -Werror -I "$DB" --emit dts -o "$OUT" $CASE && cat "$OUT/toy-pmu.dtsi"
# Masks that combine share an entry, unless that would let one onto a counter that cannot count it.
format: 1
pmu: toy
include: [common/riscv-sscofpmf.yaml, common/riscv-sbi.yaml]
counters:
  HPM[3..6]: {}
events:
  COMMIT: {event: 0x1, combine: true, masks: {LOAD: {event: 0x100}, STORE: {event: 0x200}}}
  MISS: {event: 0x2, combine: true, masks: {L1: {event: 0x100}, L2: {event: 0x100000000, counters: HPM6}}}
aliases:
  branch-misses: r77
  LLC-store-misses: MISS.L2

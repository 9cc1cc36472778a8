# Sources: Linux 6.12's drivers/perf/hisilicon for the counters and the rules.
# Checked against: perf's encodings.
#
# Linux numbers the die and the box in each name, as in hisi_sccl1_ddrc0. Only firmware tables give the addresses.
format: 1
license: MIT
detect: {implementer: 0x48, part: 0xd01}
kind: uncore
scope: die
include: words/arm/hisilicon-uncore.yaml

fields:
  event: {bits: 0..7, doc: Event number}

units:
  hip08_hisi_sccl_ddrc:
    title: HiSilicon Kunpeng 920, memory controller
    perf: hisi_sccl_ddrc
    include: events/hip08/hisi_sccl_ddrc.yaml
    counters:
      FIXED[0..7]: {width: 32}
    rules:
      own-counter:
        doc: Each of the eight events has the counter of its number
        require: event == n
    tests:
      - {schedule: [flux_rd, flux_wr], counters: [FIXED1, FIXED0]}
      - {encode: r8, refused: invalid}
  hip08_hisi_sccl_hha:
    title: HiSilicon Kunpeng 920, home agent
    perf: hisi_sccl_hha
    include: events/hip08/hisi_sccl_hha.yaml
    counters:
      GP[0..15]: {width: 48}
    rules:
      last-event:
        doc: Linux takes events up to 0x65
        require: event <= 0x65
    tests:
      - {encode: r66, refused: invalid}
  hip08_hisi_sccl_l3c:
    title: HiSilicon Kunpeng 920, L3 cache
    perf: hisi_sccl_l3c
    include: events/hip08/hisi_sccl_l3c.yaml
    counters:
      GP[0..7]: {width: 48}
    rules:
      last-event:
        doc: Linux takes events up to 0x59
        require: event <= 0x59
    tests:
      - {encode: r5a, refused: invalid}

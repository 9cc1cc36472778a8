# The uncore of Intel Nehalem-EX.
# Sources: Linux 6.12's arch/x86/events/intel/uncore_nhmex.c for the counters, fields, rules and events.
# Checked against: Linux 6.12's tables of counters and constraints.
format: 1
license: MIT
detect: {vendor: GenuineIntel, family: 6, model: 0x2e}
include: words/uncore-nehalem.yaml

units:
  nehalemex_uncore_mbox:
    title: "Intel Nehalem-EX, memory controller"
    include: common/uncore/mbox-nehalemex.yaml
    events:
      bbox_cmds_read: {inc_sel: 0xd, fvc: 0x2800}
      bbox_cmds_write: {inc_sel: 0xd, fvc: 0x2820}
    tests:
      - {schedule: [bbox_cmds_read], registers: {CTL0: 0x1a01, FVC_CTL: 0x2800}}
      - {schedule: [bbox_cmds_read, bbox_cmds_write], conflict: FVC.shared}

  nehalemex_uncore_rbox:
    title: "Intel Nehalem-EX, router"
    include: [common/uncore/rbox-nehalemex.yaml, common/uncore/linux-rbox.yaml]
    tests:
      - {schedule: [qpi1_filt_send, qpi1_idle_filt], registers: {CTL0: 0xd, CTL1: 0xf, IPERF_CFG2: 0x80000000, IPERF_CFG3: 0x40000000}}
      - {schedule: [qpi0_flit_send, qpi0_idle_filt, qpi0_date_response], conflict: true}

  nehalemex_uncore_wbox:
    title: "Intel Nehalem-EX, power controller"
    include: common/uncore/wbox-nehalemex.yaml
    events:
      clockticks: {event: 0xff}
    tests:
      - {schedule: [clockticks], counters: [FIXED], registers: {FIXED_CTL: 1}}

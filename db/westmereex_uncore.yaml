# The uncore of Intel Westmere-EX.
# Sources: Linux 6.12's arch/x86/events/intel/uncore_nhmex.c for the counters, fields, rules and events.
# Checked against: Linux 6.12's tables of counters and constraints.
format: 1
license: MIT
detect: {vendor: GenuineIntel, family: 6, model: 0x2f}
include: words/uncore-nehalem.yaml

units:
  westmereex_uncore_mbox:
    title: "Intel Westmere-EX, memory controller"
    include: common/uncore/mbox-nehalemex.yaml
    let:
      first_signal_bit: 12
    events:
      bbox_cmds_read: {inc_sel: 0xd, fvc: 0x5000}
      bbox_cmds_write: {inc_sel: 0xd, fvc: 0x5040}
    tests:
      - {schedule: [bbox_cmds_read], registers: {CTL0: 0x1a01, FVC_CTL: 0x5000}}
      - {schedule: [bbox_cmds_read, bbox_cmds_write], conflict: FVC.shared}

  westmereex_uncore_rbox:
    title: "Intel Westmere-EX, router"
    include: [common/uncore/rbox-nehalemex.yaml, common/uncore/linux-rbox.yaml]
    tests:
      - {schedule: [qpi1_filt_send, qpi1_idle_filt], registers: {CTL0: 0xd, CTL1: 0xf, IPERF_CFG2: 0x80000000, IPERF_CFG3: 0x40000000}}
      - {schedule: [qpi0_flit_send, qpi0_idle_filt, qpi0_date_response], conflict: true}

  westmereex_uncore_wbox:
    title: "Intel Westmere-EX, power controller"
    include: common/uncore/wbox-nehalemex.yaml
    events:
      clockticks: {event: 0xff}
    tests:
      - {schedule: [clockticks], counters: [FIXED], registers: {FIXED_CTL: 1}}

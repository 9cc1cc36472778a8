# Sunny Cove and its kin (Ice Lake, Tiger Lake, Rocket Lake): eight general counters, slots and the topdown bytes.
format: 1
include: [intel-topdown.yaml, intel-pcore.yaml, intel-adaptive-pebs.yaml]

counters:
  FIXED[0..3]: {}
  GP[0..7]: {}
  METRIC[0..3]: {width: 8, address: 0x329, step: 0, doc: "Byte n of PERF_METRICS: a share of the slots, in 255ths"}

registers:
  PERF_METRICS:
    address: 0x329
    doc: It is cleared together with FIXED3
    fields:
      shares: 0..63
  SLOTS:
    virtual: true
    doc: The topdown shares are taken at the privilege levels of the slots event
    fields:
      levels: 0..1
  GLOBAL_CTRL:
    fields:
      metrics: 48

let:
  wired_here: config == fixed_code or n == 0 and config in [0x100, 0x1c0]
  offcore_bits: 0x3fffffbfff
  low_counters_only: event in [0x03..0x0a, 0x1f..0x28, 0x32, 0x48..0x56, 0x60..0x8b, 0xa8..0xb0, 0xb7..0xbd, 0xd0..0xe6, 0xef..0xf4]
  general_counters: 0xf if event == 0xa3 and umask not in [0x04, 0x10, 0x14] else 0xff
  pebs_only: code == 0x1cd

rules:
  high-counters:
    doc: This event code is wired to GP0 to GP3 only
    when: GP and low_counters_only
    require: n < 4
  precise-pause:
    doc: PAUSE instructions are sampled precisely on GP0 only
    when: precise and code == 0x40cc
    require: n == 0
  precise-distribution:
    doc: The earlier cores' code for INST_RETIRED.PREC_DIST is sampled precisely on FIXED0 only
    when: precise and config == 0x1c0
    require: FIXED
  least-skid:
    doc: Instructions are sampled at the highest precision on FIXED0 only
    when: precise == 3
    require: FIXED or config != 0xc0
  metric:
    doc: A topdown share has its own byte of PERF_METRICS
    when: METRIC
    require: config == 0x8000 + (n << 8)
    set:
      PERF_METRICS.shares: 0
      GLOBAL_CTRL.metrics: 1
  metric-slots:
    doc: A topdown share is a fraction of slots, which must be counted with it and not sampled
    when: event == 0 and umask >= 0x80
    needs: config == 0x400 and not period
    leads: true
  slot-levels:
    doc: The topdown shares and slots must count at the same privilege levels
    when: METRIC or FIXED and n == 3
    set:
      SLOTS.levels: user | kernel << 1

events:
  topdown-retiring: {umask: 0x80, doc: Share of the slots whose micro-ops retired}
  topdown-bad-spec: {umask: 0x81, doc: Share of the slots lost to wrong speculation}
  topdown-fe-bound: {umask: 0x82, doc: Share of the slots that the front end left empty}
  topdown-be-bound: {umask: 0x83, doc: Share of the slots that the back end could not take}

aliases:
  slots: {event: r0400, doc: Issue slots available to this thread}
  # The names in Intel's metric files
  TOPDOWN.SLOTS.perf_metrics: {first_of: slots}
  PERF_METRICS.RETIRING: {first_of: topdown-retiring}
  PERF_METRICS.BAD_SPECULATION: {first_of: topdown-bad-spec}
  PERF_METRICS.FRONTEND_BOUND: {first_of: topdown-fe-bound}
  PERF_METRICS.BACKEND_BOUND: {first_of: topdown-be-bound}
  PERF_METRICS.HEAVY_OPERATIONS: {first_of: topdown-heavy-ops}
  PERF_METRICS.BRANCH_MISPREDICTS: {first_of: topdown-br-mispredict}
  PERF_METRICS.FETCH_LATENCY: {first_of: topdown-fetch-lat}
  PERF_METRICS.MEMORY_BOUND: {first_of: topdown-mem-bound}

# Half of the router of Nehalem-EX and Westmere-EX, as far as its ports' IPERF events go.
# The queue and crossbar events are not described, so their codes are refused.
format: 1
kind: uncore
perf: uncore_rbox

fields:
  event: {bits: 1..5, doc: "Six times the port, plus the number of its IPERF register"}
  iperf_cfg: {in: config1, bits: 0..31, doc: What that register counts}

counters:
  GP[0..7]: {width: 48, start: 0}

registers:
  IPERF_CFG[0..7]:
    doc: Two for each port
    fields:
      value: 0..31
  CTL[GP]:
    enables: true
    fields:
      enable: 0
      event: 1..5

let:
  port: (event >= 6) + (event >= 12) + (event >= 18)

rules:
  select:
    doc: Only the IPERF events of a port are described
    require: event in [0, 1, 6, 7, 12, 13, 18, 19]
    set:
      CTL[n].enable: 1
      CTL[n].event: event
      IPERF_CFG[2 * port + (event & 1)].value: iperf_cfg

alternatives:
  - [{event: 0}, {event: 1}]
  - [{event: 6}, {event: 7}]
  - [{event: 12}, {event: 13}]
  - [{event: 18}, {event: 19}]

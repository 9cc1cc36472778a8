# Sources: Linux 6.12's arch/x86/events/intel/core.c and ds.c for the rules.
# Checked against: Intel's and perf's encodings; Linux 6.12's constraint tables.
format: 1
include:
  - common/intel-haswell.yaml
  - events/haswellx/cpu.yaml
  - words/intel/haswell.yaml
  - metrics/intel-four-wide.yaml
  - metrics/intel-server.yaml
  - names/haswellx.yaml
license: MIT

variants:
  haswellx:
    title: Intel Xeon E5 v3 and E7 v3 (Haswell-EP)
    names: [hsw_ep]
    detect: {vendor: GenuineIntel, family: 6, model: 0x3f}
  haswellx_nosmt:
    title: Intel Xeon E5 v3 and E7 v3 (Haswell-EP) with SMT disabled by firmware

counters:
  GP[0..3]: {only: haswellx}
  GP[0..7]: {only: haswellx_nosmt}

events:
  CPU_CLK_UNHALTED: {masks: {THREAD: {default: true}}}
  L2_RQSTS: {masks: {REFERENCES: {default: true}}}
  MACHINE_CLEARS: {masks: {COUNT: {default: true}}}

tests:
  - {encode: "cycles:period=32"}
  - {encode: "cycles:intxcp:period=0x7fffffff", counters: GP2}
  - {encode: LLC-load-misses, config: 0x1b7, config1: 0x3fbfc00001}
  - {encode: iTLB-loads, config: 0x6085}

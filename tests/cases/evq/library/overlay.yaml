format: 1
pmu: overlay
include: demo.yaml
events:
  CYCLES: {counters: GP2}
  TICKS: {event: 0x01, doc: "A second name without same_as, which evc warns about"}

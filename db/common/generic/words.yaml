# A PMU whose events are given as perf's whole words.
format: 1

fields:
  event: {bits: 0..63, doc: The whole of config}
  filter1: {in: config1, bits: 0..63, doc: The whole of config1}
  filter2: {in: config2, bits: 0..63, doc: The whole of config2}

supports: [user, kernel, hypervisor, period, precise]
counters: unknown

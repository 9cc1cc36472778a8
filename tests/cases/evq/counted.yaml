# Processors with metrics, for reading perf's output. Family 2 is a hybrid.
format: 1
fields: {event: 0..7}
supports: [user, kernel]
counters:
  GP[0..1]: {}
units:
  solo: &core
    title: A core
    perf: cpu
    detect: {vendor: CountVendor, family: 1}
    events:
      cycles: {event: 1, doc: Cycles}
      instructions: {event: 2, doc: Instructions}
      loads: {event: 3, doc: Loads}
    metrics:
      ipc: {value: instructions / cycles, groups: rates}
      load_share:
        value: 100 * loads / cycles
        unit: "%"
        groups: rates
        parent: ipc
        notable: load_share > 20
        doc: Look at the loads
      ghz: {value: "cycles / `software::task-clock`", unit: GHz}
      traffic: {value: "`uncore_imc::LINES` * 64 / seconds", unit: B/s, optional: true}
      mebibytes: {value: "`uncore_imc::lines_read`", optional: true}
      core_cycles: cycles / 2 if core_wide else cycles
      per_core: cycles / cores + 1000 * sockets + 10000 * smt
  big: {<<: *core, perf: cpu_core, detect: {vendor: CountVendor, family: 2, core_type: 1}}
  little: {<<: *core, perf: cpu_atom, detect: {vendor: CountVendor, family: 2, core_type: 2}}
  solo_memory:
    title: Memory controller
    perf: uncore_imc
    detect: {vendor: CountVendor, family: 1}
    events:
      LINES: {event: 4, doc: Lines read}
      lines_read: {same_as: LINES, scale: 6.103515625e-5, unit: MiB}

# The other versions of Intel's architectural monitoring, with room for all the counters that each may have. No id
# leads to them: on an unknown processor the host functions choose by CPUID leaf 0xa.
# Sources: Linux 6.12's arch/x86/events/intel/core.c.
format: 1
include: names/ix86arch.yaml

units:
  ix86arch_v1:
    title: Intel architectural monitoring, version 1
    include: ix86arch.yaml
    variant: ix86arch
    supports: [user, kernel, period, interrupt]
    fields: {any: null, record: null}
    counters:
      FIXED: null
      GP[0..3]: null
      GP[0..7]: &general {address: 0xc1, only: ix86arch}
    registers:
      EVNTSEL[GP]:
        fields: {any: null}
      FIXED_CTR_CTRL: null
      PEBS_ENABLE: null
      GLOBAL_CTRL: null
    let: {fixed_event: null}
    rules:
      general:
        set:
          GLOBAL_CTRL.gp[n]: null
      fixed: null
      general-any-thread: null
      fixed-any-thread: null
      tsc-no-pebs: null
      general-pebs: null
      fixed-pebs: null
    events:
      UNHALTED_CORE_CYCLES: {counters: GP}
      INSTRUCTION_RETIRED: {counters: GP}
      REFERENCE_TSC: null
    aliases: {ref-cycles: null}
    tests:
      - {schedule: [cycles, instructions], counters: [GP0, GP1], registers: {EVNTSEL0: 0x43003c, EVNTSEL1: 0x4300c0}}

  ix86arch_v2:
    title: Intel architectural monitoring, version 2
    include: ix86arch.yaml
    variant: ix86arch
    fields: {any: null, record: null}
    counters:
      GP[0..3]: null
      GP[0..7]: *general
    registers:
      EVNTSEL[GP]:
        fields: {any: null}
      FIXED_CTR_CTRL:
        fields:
          any[FIXED]: null
    rules: {general-any-thread: null, fixed-any-thread: null}
    tests:
      - {encode: r20003c, refused: invalid}
      - {schedule: [cycles, branches], registers: {GLOBAL_CTRL: 0x200000001}}

  ix86arch_v3:
    title: Intel architectural monitoring, versions 3 and 4
    include: ix86arch.yaml
    variant: ix86arch
    counters:
      GP[0..3]: null
      GP[0..7]: *general
    tests:
      - {encode: "branches:t", config: 0x2000c4, counters: GP0..GP7}

  ix86arch_v6:
    title: Intel architectural monitoring, version 6
    include: [ix86arch.yaml, common/intel-v6.yaml]
    variant: ix86arch_v5
    fields:
      record: {bits: [34, 35, 37], doc: "The bits of a register dump for adaptive PEBS, branch logging and RDPMC"}
    counters:
      FIXED: {address: 0x1980, step: 4}
      GP[0..7]: null
      GP[0..9]: {width: 48, address: 0x1900, step: 4, start: start, probe: general}
    rules:
      fixed:
        require: config == fixed_event
    tests:
      - {schedule: ["r100000011c4:c=2:eq"], registers: {EVNTSEL0: 0x110024311c4}}
      - {encode: "cycles:eq", counters: GP0..GP9}

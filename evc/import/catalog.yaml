# What `evc import` knows of vendors' files. It is built into evc; docs/import.md says how it is used.
# JSON keys and shell patterns match in any letter case. Of a list of rows, the first that matches wins.

# A secondary source only adds names to a list that has a maker's own.
sources:
  perf: {title: Linux perf, license: GPL-2.0-only, secondary: true,
         uncore_loses: 0x200000}  # The extended-select bit
  intel: {title: Intel perfmon, license: BSD-3-Clause}
  arm: {title: Arm PMU data, license: Apache-2.0}
  arm_telemetry: {title: Arm telemetry, license: Apache-2.0}

# The folders at the top of perf's tree, and the processor that perf tests itself with.
architectures: [arm64, nds32, powerpc, riscv, s390, x86]
passed_over: ["*/test/test_soc", "*/test/arch-std-events.json"]

# A maker of x86 processors is told by its id, by its models' names, or by keys that no other has.
vendors:
  amd: {id: AuthenticAMD, models: "amd*"}
  intel: {id: GenuineIntel, keys: [SampleAfterValue, MSRIndex]}

# --- Records

# The field that a JSON key sets: the first in its list that the base has.
keys:
  EventCode: [event, config]
  code: [event]
  ConfigCode: [config]
  EventidCode: [eventid]
  NodeType: [type]
  UMask: [umask, chmask]
  CounterMask: [cmask, thresh]
  Invert: [inv]
  EdgeDetect: [edge]
  AnyThread: [any]
  Equal: [eq]
  PortMask: [ch_mask]
  FCMask: [fc_mask]
  RdWrMask: [rdwrmask]
  EnAllCores: [enallcores]
  EnAllSlices: [enallslices]
  SliceId: [sliceid]
  ThreadMask: [threadmask]

# Keys that set a field from its ninth bit on.
extensions: {ExtSel: event, UMaskExt: umask, UMask2: umask}

# Intel's extended unit mask is the high half of the register, so for I/O it repeats two other keys.
spills:
  umask: {at: 32, into: [ch_mask, fc_mask]}

# The other keys. Remarks carry no encoding bits; what they say of sampling is in the hardware's rules.
roles:
  name: [EventName]
  brief: [BriefDescription, BriefDescript6ion, title]  # perf has one of each of these two misspelt
  details: [PublicDescription, PublicDescrition, description]
  deprecated: Deprecated
  errata: Errata
  scale: ScaleUnit
  counters: Counter
  counters_smt_off: CounterHTOff
  msr: MSRIndex
  msr_value: MSRValue
  filter: Filter
  filter_value: FILTER_VALUE
  remark: [Unit, ArchStdEvent, CounterType, SampleAfterValue, PEBS, PEBScounters, PDISTCounter, PDIR_COUNTER, Precise,
           CollectPEBSRecord, PRECISE_STORE, Data_LA, L1_Hit_Indication, TakenAlone, Offcore, Offmodule, Speculative,
           ProgrammingRestriction, ELLC, Experimental, PerPkg, Compat, Generator, RetirementLatencyMean,
           RetirementLatencyMin, RetirementLatencyMax, MetricName, MetricExpr, MetricGroup,
           name, trm_name, refs, type, subtype, component, architectural, recommended, impdef, for_driver, public,
           revisionFrom, maximum, hdl_path, spe_index, event_bits, event_lsb, trace_lsb, errevent_lsb,
           accesses, architecture_defined, product_defined, product_defined_attributes]

# What comes before the successor's name, in the description of a deprecated event.
successor: "Refer to new event "

# The field that MSRValue sets, by MSRIndex. `alone` binds an event that names no other register to this one.
msrs:
  - {address: 0x1a6, field: offcore_rsp, alone: {only_filter: 1}}
  - {address: 0x1a7, field: offcore_rsp, alone: {only_filter: 2}}
  - {address: 0x3e0, field: offcore_rsp}
  - {address: 0x3f6, field: ldlat}
  - {address: 0x3f7, field: frontend}
  - {address: 0x1328, field: snoop_rsp}
  - {address: 0x1329, field: snoop_rsp}

# Changes to a record before it is read, where Linux needs other numbers than the vendor gives. Every row that
# matches applies, with the first of its `cases` that does. In `if`, a missing key is 0 or "". In `set`, null removes.
amendments:
  - {if: {ConfigCode: "?*"}, set: {EventCode: null}}

  # perf gives these two events these codes, whatever its own files say.
  - source: Linux perf
    vendor: intel
    if: {EventName: [INST_RETIRED.ANY_P, CPU_CLK_UNHALTED.REF]}
    cases:
      - {if: {EventName: INST_RETIRED.ANY_P}, set: {EventCode: 0xc0, UMask: 0}}
      - {set: {EventCode: 0, UMask: 3, Counter: Fixed}}

  # Intel gives the events of fixed counters codes that no register takes.
  - if: {Counter: ["Fixed*", "3[2-9]"]}
    vendor: intel
    cases:
      - if: {Unit: ["", core, default_core, "cpu*"]}
        cases:
          # The oldest files give no code, and number these counters from 1.
          - {if: {EventCode: [0, 0x0a], UMask: 0, Counter: Fixed counter 1}, set: {EventCode: 0xc0}}
          - {if: {EventCode: [0, 0x0a], UMask: 0, Counter: Fixed counter 2}, set: {EventCode: 0x3c}}
          - {if: {EventCode: [0, 0x0a], UMask: 0, Counter: Fixed counter 3}, set: {EventCode: 0, UMask: 3}}
          - {if: {EventName: "*PREC_DIST*"}}
          - {if: {EventCode: 0, UMask: 1}, set: {EventCode: 0xc0, UMask: 0}}
          - {if: {EventCode: 0, UMask: 2}, set: {EventCode: 0x3c, UMask: 0}}
          - {if: {EventCode: 0, UMask: 5}, set: {EventCode: 0x73, UMask: 0}}
          - {if: {EventCode: 0, UMask: 6}, set: {EventCode: 0x9c, UMask: 1}}
          - {if: {EventCode: 0, UMask: 7}, set: {EventCode: 0xc2, UMask: 2}}
      - {set: {EventCode: 0xff, UMask: 0}}

  # Linux counts a client's uncore clock in its first cache box, and from Ice Lake on in a unit of its own.
  - if: {EventName: UNC_CLOCK.SOCKET}
    cases:
      - {model: [sandybridge, ivybridge, haswell, broadwell, skylake], set: {Unit: cbox_0}}
      - {if: {Unit: NCU}, set: {Unit: clock}}

  # Free-running counters are units of their own, whose rules bind each code to its counter.
  - if: {CounterType: FREERUN}
    set: {EventCode: 0xff, PortMask: null, FCMask: null, UMaskExt: null}
    cases:
      - if: {Unit: IIO}
        set: {Unit: iio_free_running}
        cases:
          - {if: {Counter: 0}, set: {UMask: 0x10}}
          - {if: {Counter: 1}, set: {UMask: 0x20}}
          - {if: {Counter: 2}, set: {UMask: 0x21}}
          - {if: {Counter: 3}, set: {UMask: 0x22}}
          - {if: {Counter: 4}, set: {UMask: 0x23}}
          - {if: {Counter: 5}, set: {UMask: 0x24}}
          - {if: {Counter: 6}, set: {UMask: 0x25}}
          - {if: {Counter: 7}, set: {UMask: 0x26}}
          - {if: {Counter: 8}, set: {UMask: 0x27}}
          - {if: {Counter: 9}, set: {UMask: 0x30}}
          - {if: {Counter: 10}, set: {UMask: 0x31}}
          - {if: {Counter: 11}, set: {UMask: 0x32}}
          - {if: {Counter: 12}, set: {UMask: 0x33}}
          - {if: {Counter: 13}, set: {UMask: 0x34}}
          - {if: {Counter: 14}, set: {UMask: 0x35}}
          - {if: {Counter: 15}, set: {UMask: 0x36}}
          - {if: {Counter: 16}, set: {UMask: 0x37}}
          - &no-code {refuse: evc does not know Linux's code for this free-running counter}
      - {if: {Unit: iMC, EventName: "*_MC0_*"}, set: {Unit: imc_free_running_0}, cases: &memory [
        {if: {EventName: ["*TOTAL_REQCOUNT*", "*CLOCKTICKS*"]}, set: {UMask: 0x10}},
        {if: {EventName: "*RDCAS*"}, set: {UMask: 0x20}},
        {if: {EventName: "*WRCAS*"}, set: {UMask: 0x30}},
        *no-code]}
      - {if: {Unit: iMC, EventName: "*_MC1_*"}, set: {Unit: imc_free_running_1}, cases: *memory}
      - {if: {Unit: iMC}, set: {Unit: imc_free_running}, cases: *memory}
      - {if: {Unit: "*free_running*", EventCode: 0xff}}
      - *no-code
  - {if: {Unit: "*free_running*"}, set: {Counter: null}}

# --- Units

# perf's name for a unit, where it is not `uncore_` and the unit in lower case.
units:
  core: cpu
  default_core: cpu
  CBO: uncore_cbox
  SBO: uncore_sbox
  QPI LL: uncore_qpi
  UPI LL: uncore_upi
  iMPH-U: uncore_arb
  L3PMC: amd_l3
  DFPMC: amd_df
  UMCPMC: amd_umc
  CPU-M-CF: cpum_cf
  CPU-M-SF: cpum_sf
  PAI-CRYPTO: pai_crypto
  PAI-EXT: pai_ext

# Units that perf knows by their own name.
own_names: [cpu, "cpu_*", "uncore_*", "amd_*", "hisi_*", "imx?_ddr", ali_drw, arm_cmn]

# The unit that one of Intel's files for a hybrid describes, by its name, where no map file says.
halves: {"arrowlake_crestmont_*": cpu_lowpower, "*_*mont_core*": cpu_atom, "*_*wolf_core*": cpu_atom, "*_*_core*": cpu_core}

# The type of core that a unit counts on, where the map file does not say.
core_types: {cpu_core: 0x40, "cpu_*": 0x20}

# Units whose PMU has the model's name alone.
main_units: [cpu, cpum_cf]

# --- Metrics

# What a name in a vendor's formula stands for. A name with `::` is an event, and any other one of evc's constants.
operands:
  "#SMT_on": smt
  "#core_wide": core_wide
  "#num_packages": sockets
  "#num_dies": dies
  "#num_cores": cores
  "#num_cpus": cpus
  "#num_cpus_online": cpus
  "#SYSTEM_TSC_FREQ": tsc_hz
  "#slots": issue_slots
  "#has_pmem": pmem
  duration_time: seconds
  HYPERTHREADING_ON: smt
  THREADS_PER_CORE: cpus / cores
  SOCKET_COUNT: sockets
  CORES_PER_SOCKET: cores / sockets
  CHAS_PER_SOCKET: llc_slices / sockets
  "system.sockets[0].cpus.count * system.socket_count": cpus
  SYSTEM_TSC_FREQ: tsc_hz
  DURATIONTIMEINSECONDS: seconds
  DURATIONTIMEINMILLISECONDS: seconds * 1000
  TSC: msr::tsc
  # Linux's names for what transactions count.
  cycles-t: cpu::cycles:in_tx
  cycles-ct: cpu::cycles:in_tx:in_tx_cp
  tx-start: cpu::RTM_RETIRED.START
  el-start: cpu::HLE_RETIRED.START
  # Linux counts energy in 2^-32 J. Intel's formulas take it in the registers' units, 61 and 15.6 microjoules.
  FREERUN_PKG_ENERGY_STATUS: &package-energy power::energy\-pkg / 4294967296 / 61e-6
  UNC_PKG_ENERGY_STATUS: *package-energy
  FREERUN_DRAM_ENERGY_STATUS: power::energy\-ram / 4294967296 / 15.6e-6

# Units, and their events, with a box for each slice of the last-level cache.
slices: ["cha_*", "uncore_cha_*", "cbox_*", "UNC_CHA_*", "UNC_C_*"]

# Modifiers in Intel's formulas that replace the value of a field.
modifiers:
  ocr_msr_val: {field: offcore_rsp}
  opc: {field: filter_opc}
  tid: {field: filter_tid}
  filter1: {field: config1, shift: 32}

# Units of measure that mean a share.
measures: {"percent*": "%", "%*": "%"}

# --- Lists

# Fields that hold a count, which is written in decimal.
counts: [cmask, ldlat, thresh]

# How names are grouped, where that is more than by their first part. An event has one `code`, and names with
# another stay apart. A `filtered` name that sets `filter` is grouped by two parts, and its event holds the
# `shared_bits` of that field. The first of `defaults` that an event has is its default mask.
shapes:
  - vendor: intel
    unit: "cpu*"
    code: event
    filter: offcore_rsp
    filtered: ["OCR.*.*", "OFFCORE_RESPONSE*.*.*"]
    shared_bits: 0xff0000000ffff  # The request
    defaults: [ALL_BRANCHES, ANY, ALL, ANY_RESPONSE]

# --- PMUs that do not ship

# Linux's name for a unit, where it is not perf's.
kernel_names:
  uncore_hac_cbo: uncore_hac_cbox
  uncore_mchbm: uncore_hbm
  uncore_imc_dclk: uncore_imc
  uncore_mdf: uncore_mdf_sbo
  uncore_clock: uncore_cncu

# The aliases that a guessed base may give as a number, since all of its maker's cores have the same.
architectural: [cycles, cpu-cycles, instructions, ref-cycles, cache-references, cache-misses, branches,
                branch-instructions, branch-misses, slots, "topdown-*", "UNHALTED_*_CYCLES", "*INSTRUCTION*_RETIRED"]

# The hardware, in db/common/. It is a `base` where an architecture lays it down, and else a `guess`: the first on
# which the most events fit. `with` names more files. A unit is `counted` if its source says how many counters it has.
bases:
  - {exported: true, base: generic/words}  # What `evc --emit perf` wrote may be of any age

  - vendor: intel
    unit: [cpu_atom, cpu_lowpower]
    guess: [intel-arcticwolf, intel-darkmont, intel-tremont]
    with: generic/intel-unwired
  - vendor: intel
    unit: [cpu, cpu_core]
    guess: [intel-coyotecove, intel-cougarcove, intel-arcticwolf, intel-darkmont, intel-goldencove, intel-icelake, intel-skylake]
    with: generic/intel-unwired
  - {vendor: intel, unit: "uncore_iio_free_running", guess: uncore/free-iio-sapphirerapids}
  - {vendor: intel, unit: "uncore_imc_free_running_[01]", guess: uncore/free-imc-tigerlake}
  - {vendor: intel, unit: "uncore_*_free_running*", guess: uncore/free-running}
  - {vendor: intel, unit: [uncore_clock, uncore_ncu, uncore_cncu, uncore_santa, uncore_cbox_0], guess: uncore/clock}
  - {vendor: intel, unit: [uncore_arb, "uncore_hac_*", uncore_cbox], guess: uncore/client-meteorlake}
  - {vendor: intel, unit: uncore_cha, guess: uncore/cha-sapphirerapids}
  - {vendor: intel, unit: uncore_iio, guess: uncore/iio-sapphirerapids}
  - {vendor: intel, unit: uncore_imc, guess: uncore/imc-sapphirerapids}
  - {vendor: intel, unit: "uncore_*", guess: uncore/discovered-wide}

  - {vendor: amd, unit: cpu, guess: amd-zen4, with: generic/amd-names}
  - {vendor: amd, unit: amd_l3, guess: uncore/amd-l3-zen3}
  - {vendor: amd, unit: amd_df, guess: uncore/amd-df-zen4}
  - {vendor: amd, unit: amd_umc, guess: uncore/amd-umc}
  - {vendor: x86, unit: cpu, base: generic/x86}

  - {vendor: arm64, unit: cpu, architecture: "armv6*", base: arm11}
  - {vendor: arm64, unit: cpu, architecture: "armv7*", counted: true, base: arm-pmuv2, with: arm-pmuv1-names}
  - {vendor: arm64, unit: cpu, architecture: "armv7*", guess: arm-pmuv2, with: arm-pmuv1-names}
  - {vendor: arm64, unit: cpu, architecture: &long-counters ["armv9*", "armv8.[5-9]*"], counted: true,
     base: arm-pmuv3p5, with: generic/arm-pmuv3-names}
  - {vendor: arm64, unit: cpu, architecture: *long-counters, guess: arm-pmuv3p5, with: generic/arm-pmuv3-names}
  - {vendor: arm64, unit: cpu, counted: true, base: arm-pmuv3, with: generic/arm-pmuv3-names}
  - {vendor: arm64, unit: cpu, guess: arm-pmuv3, with: generic/arm-pmuv3-names}
  - {unit: arm_cmn, base: uncore/arm-cmn}

  - {vendor: powerpc, unit: cpu, guess: [power10, power9]}
  - {vendor: riscv, unit: cpu, base: riscv-uncounted, with: riscv-sbi}
  - {unit: cpum_cf, guess: [s390-cpumf, generic/plain], with: generic/s390-names}
  - {base: generic/plain}

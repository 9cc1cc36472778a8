# What `evc import` knows of vendors' files. This is no description; docs/import.md explains it.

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

# Keys that carry no encoding bits. What they say of sampling and of shared registers is in the bases' rules.
remarks: [SampleAfterValue, PEBS, PEBScounters, PDISTCounter, PDIR_COUNTER, Precise, CollectPEBSRecord, PRECISE_STORE,
          Data_LA, L1_Hit_Indication, TakenAlone, Offcore, Offmodule, Speculative, ProgrammingRestriction, ELLC,
          Experimental, PerPkg, ScaleUnit, Compat, Generator, RetirementLatencyMean, RetirementLatencyMin,
          RetirementLatencyMax, MetricName, MetricExpr, MetricGroup,
          refs, type, subtype, component, architectural, recommended, impdef, for_driver,
          event_bits, event_lsb, trace_lsb, errevent_lsb]

# The field that MSRValue sets, by MSRIndex.
msrs: {0x1a6: offcore_rsp, 0x1a7: offcore_rsp, 0x3f6: ldlat, 0x3f7: frontend, 0x1328: snoop_rsp, 0x1329: snoop_rsp}

# Intel events that perf gives these codes, whatever its own files say.
perf_codes: {INST_RETIRED.ANY_P: 0xc0, CPU_CLK_UNHALTED.REF: 0x300}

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

# Which base serves a unit. The first entry that matches wins; `vendor`, `model`, `unit` and `architecture`
# take shell patterns. An entry without `model` takes any, so these come last.
bases:
  - {vendor: intel, model: bonnell, unit: cpu, base: import/intel-bonnell}
  - {vendor: intel, model: silvermont, unit: cpu, base: import/intel-silvermont}
  - {vendor: intel, model: "knights*", unit: cpu, base: import/intel-knightslanding}
  - {vendor: intel, model: goldmont, unit: cpu, base: import/intel-goldmont}
  - {vendor: intel, model: goldmontplus, unit: cpu, base: import/intel-goldmontplus}
  - {vendor: intel, model: [elkhartlake, snowridgex], unit: cpu, base: import/intel-tremont}
  - {vendor: intel, model: ["nehalem*", westmereex], unit: cpu, base: import/intel-nehalem}
  - {vendor: intel, model: "westmereep*", unit: cpu, base: import/intel-westmere}
  - {vendor: intel, model: [sandybridge, jaketown, ivybridge, ivytown], unit: cpu, base: import/intel-sandybridge}
  - {vendor: intel, model: ["haswell*", "broadwell*"], unit: cpu, base: import/intel-haswell}
  - {vendor: intel, model: [skylake, skylakex, cascadelakex], unit: cpu, base: intel-skylake}
  - {vendor: intel, model: [icelake, icelakex, tigerlake, rocketlake], unit: cpu, base: intel-icelake}
  - {vendor: intel, model: [sapphirerapids, emeraldrapids], unit: cpu, base: intel-goldencove}
  - {vendor: intel, model: graniterapids, unit: cpu, base: intel-redwoodcove}
  - {vendor: intel, model: [sierraforest, grandridge], unit: cpu, base: intel-crestmont}
  - {vendor: intel, model: alderlake, unit: cpu_core, base: intel-goldencove}
  - {vendor: intel, model: [alderlake, alderlaken], unit: [cpu, cpu_atom], base: intel-gracemont}
  - {vendor: intel, model: meteorlake, unit: cpu_core, base: intel-redwoodcove}
  - {vendor: intel, model: meteorlake, unit: cpu_atom, base: intel-crestmont}
  - {vendor: intel, model: [lunarlake, arrowlake], unit: cpu_core, base: intel-lioncove}
  - {vendor: intel, model: [lunarlake, arrowlake], unit: cpu_atom, base: intel-skymont}
  - {vendor: intel, model: arrowlake, unit: cpu_lowpower, base: intel-crestmont}

  - vendor: intel
    unit: uncore_iio_free_running
    base: import/uncore-free-running
    codes: [0x10ff, 0x20ff, 0x21ff, 0x22ff, 0x23ff, 0x24ff, 0x25ff, 0x26ff, 0x27ff,
            0x30ff, 0x31ff, 0x32ff, 0x33ff, 0x34ff, 0x35ff, 0x36ff, 0x37ff]
  - {vendor: intel, unit: "uncore_*_free_running*", base: import/uncore-free-running}
  - {vendor: intel, unit: [uncore_clock, uncore_cbox_0, uncore_ncu], base: import/uncore-clock}
  - {vendor: intel, model: [alderlake, alderlaken, meteorlake, lunarlake, arrowlake], unit: uncore_imc, base: import/uncore-client-imc, width: 64}
  - {vendor: intel, model: [meteorlake, lunarlake, arrowlake], unit: "uncore_*", base: import/uncore-client}
  - {vendor: intel, model: ["*bridge", haswell, broadwell, skylake, icelake, tigerlake, rocketlake, "alderlake*"], unit: "uncore_*", base: import/uncore-client, width: 44}
  - {vendor: intel, model: [jaketown, ivytown], unit: [uncore_cbox, uncore_r2pcie, uncore_r3qpi], base: import/uncore, width: 44}
  - {vendor: intel, model: haswellx, unit: [uncore_sbox, uncore_r3qpi], base: import/uncore, width: 44}
  - {vendor: intel, model: [jaketown, ivytown, haswellx], unit: uncore_ubox, base: import/uncore-ubox, width: 44}
  - {vendor: intel, model: ["broadwell*", "knights*", skylakex, cascadelakex, icelakex, snowridgex], unit: uncore_ubox, base: import/uncore-ubox}
  - {vendor: intel, model: [jaketown, ivytown, haswellx, "broadwell*"], unit: uncore_pcu, base: import/uncore-pcu}
  - {vendor: intel, model: [haswellx, "broadwell*"], unit: uncore_cbox, base: import/uncore-cbox}
  - {vendor: intel, unit: uncore_qpi, base: import/uncore-qpi}
  - {vendor: intel, model: [skylakex, cascadelakex], unit: uncore_cha, base: import/uncore-cha-skylake}
  - {vendor: intel, model: [skylakex, cascadelakex], unit: uncore_iio, base: import/uncore-iio-skylake}
  - {vendor: intel, model: [skylakex, cascadelakex], unit: uncore_upi, base: import/uncore-upi-skylake}
  - {vendor: intel, model: [jaketown, ivytown, haswellx, "broadwell*", "knights*", skylakex, cascadelakex], unit: "uncore_*", base: import/uncore}
  - {vendor: intel, model: [icelakex, snowridgex], unit: uncore_cha, base: import/uncore-cha}
  - {vendor: intel, unit: uncore_cha, base: import/uncore-cha-sapphirerapids}
  - {vendor: intel, unit: uncore_iio, base: import/uncore-iio}
  - {vendor: intel, unit: "uncore_*", base: import/uncore-wide}

  - {vendor: amd, model: "amdzen[123]", unit: cpu, base: amd-zen, aliases: &amd-aliases {
    cycles: 0x76, cpu-cycles: 0x76, instructions: 0xc0, branches: 0xc2, branch-instructions: 0xc2, branch-misses: 0xc3,
    cache-references: 0xff60, cache-misses: 0x964}}
  - {vendor: amd, model: "amdzen[45]", unit: cpu, base: amd-zen4, aliases: *amd-aliases}
  - {vendor: amd, model: "amdzen[12]", unit: amd_l3, base: import/amd-l3}
  - {vendor: amd, model: "amdzen[123]", unit: amd_df, base: import/amd-df}
  - {vendor: amd, unit: amd_l3, base: import/amd-l3-zen3}
  - {vendor: amd, unit: amd_df, base: import/amd-df-zen4}
  - {vendor: amd, unit: amd_umc, base: import/amd-umc}

  - {vendor: arm64, model: [cortex_a53, neoverse_n1, neoverse_v1], unit: cpu, base: arm-pmuv3, aliases: &arm-aliases {
    cycles: 0x11, cpu-cycles: 0x11, instructions: 0x08, branches: [0x21, 0x0c], branch-instructions: [0x21, 0x0c],
    branch-misses: 0x10, cache-references: 0x04, cache-misses: 0x03, bus-cycles: 0x1d,
    stalled-cycles-frontend: 0x23, stalled-cycles-backend: 0x24, L1-dcache-loads: 0x04, L1-dcache-load-misses: 0x03,
    L1-icache-loads: 0x14, L1-icache-load-misses: 0x01, dTLB-loads: 0x25, dTLB-load-misses: 0x05, iTLB-loads: 0x26,
    iTLB-load-misses: 0x02, LLC-loads: 0x36, LLC-load-misses: 0x37, branch-loads: 0x12, branch-load-misses: 0x10}}
  - {vendor: arm64, model: [neoverse_n2_v2, neoverse_n2, neoverse_v2], unit: cpu, base: arm-pmuv3p5, aliases: *arm-aliases}
  - {vendor: arm64, architecture: ["armv[67]*", armv8-r], unit: cpu, base: import/plain, width: 32, aliases: *arm-aliases}
  - {vendor: arm64, architecture: ["armv9*", "armv8.[5-9]*"], counted: true, unit: cpu, base: arm-pmuv3p5, aliases: *arm-aliases}
  - {vendor: arm64, counted: true, unit: cpu, base: arm-pmuv3, aliases: *arm-aliases}
  - {vendor: arm64, unit: cpu, base: import/arm-pmuv3-uncounted, aliases: *arm-aliases}
  - {unit: arm_cmn, base: import/arm-cmn}

  - {vendor: powerpc, model: power8, unit: cpu, base: import/power8}
  - {vendor: powerpc, model: power9, unit: cpu, base: power9}
  - {vendor: powerpc, model: power10, unit: cpu, base: power10}
  - {vendor: riscv, model: u74, unit: cpu, base: import/sifive-u74}
  - {unit: cpum_cf, base: import/plain, aliases: {cycles: 0, cpu-cycles: 0}}

  # A model that is not known takes the first of these bases on which the most events fit.
  - {vendor: intel, unit: [cpu_atom, cpu_lowpower], newest: [intel-skymont, import/intel-tremont]}
  - {vendor: intel, unit: [cpu, cpu_core], newest: [intel-lioncove, intel-skymont, intel-goldencove, intel-icelake, intel-skylake]}
  - {vendor: amd, unit: cpu, newest: amd-zen4, aliases: *amd-aliases}
  - {vendor: powerpc, unit: cpu, newest: [power10, power9]}
  - {vendor: x86, unit: cpu, base: import/x86}
  - {vendor: evc, base: import/words}  # What `evc --emit perf` wrote of a model that is not above
  - {base: import/plain}

# A model's title, and the names that libpfm4 gives its core PMU, or the halves of a hybrid.
models:
  bonnell: {title: Intel Bonnell, cpu: atom}
  silvermont: {title: Intel Silvermont, cpu: slm}
  knightslanding: {title: Intel Knights Landing, cpu: [knl, knm]}
  goldmont: {title: Intel Goldmont, cpu: glm}
  goldmontplus: {title: Intel Goldmont Plus}
  elkhartlake: {title: Intel Elkhart Lake}
  snowridgex: {title: Intel Snow Ridge, cpu: tmt}
  nehalemep: {title: Intel Nehalem-EP, cpu: nhm}
  nehalemex: {title: Intel Nehalem-EX, cpu: nhm_ex}
  westmereep_sp: {title: Intel Westmere, cpu: wsm}
  westmereep_dp: {title: Intel Westmere-EP, cpu: wsm_dp}
  westmereex: {title: Intel Westmere-EX}
  sandybridge: {title: Intel Sandy Bridge, cpu: snb}
  jaketown: {title: Intel Sandy Bridge-EP, cpu: snb_ep}
  ivybridge: {title: Intel Ivy Bridge, cpu: ivb}
  ivytown: {title: Intel Ivy Bridge-EP, cpu: ivb_ep}
  haswell: {title: Intel Haswell, cpu: hsw}
  haswellx: {title: Intel Haswell-EP, cpu: hsw_ep}
  broadwell: {title: Intel Broadwell, cpu: bdw}
  broadwellde: {title: Intel Broadwell-DE}
  broadwellx: {title: Intel Broadwell-EP, cpu: bdw_ep}
  skylake: {title: Intel Skylake, cpu: skl}
  skylakex: {title: Intel Skylake-SP, cpu: skx}
  cascadelakex: {title: Intel Cascade Lake, cpu: clx}
  icelake: {title: Intel Ice Lake, cpu: icl}
  icelakex: {title: Intel Ice Lake-SP, cpu: icx}
  tigerlake: {title: Intel Tiger Lake}
  rocketlake: {title: Intel Rocket Lake}
  sapphirerapids: {title: Intel Sapphire Rapids, cpu: spr}
  emeraldrapids: {title: Intel Emerald Rapids}
  graniterapids: {title: Intel Granite Rapids, cpu: gnr}
  sierraforest: {title: Intel Sierra Forest}
  grandridge: {title: Intel Grand Ridge}
  alderlake: {title: Intel Alder Lake and Raptor Lake, cpu_core: adl_glc, cpu_atom: adl_grt}
  alderlaken: {title: Intel Alder Lake-N}
  meteorlake: {title: Intel Meteor Lake}
  lunarlake: {title: Intel Lunar Lake}
  amdzen1: {title: AMD Zen, cpu: amd64_fam17h_zen1}
  amdzen2: {title: AMD Zen 2, cpu: amd64_fam17h_zen2}
  amdzen3: {title: AMD Zen 3, cpu: amd64_fam19h_zen3, amd_l3: amd64_fam19h_zen3_l3}
  amdzen4: {title: AMD Zen 4, cpu: amd64_fam19h_zen4}
  amdzen5: {title: AMD Zen 5, cpu: amd64_fam1ah_zen5}
  cortex_a53: {title: Arm Cortex-A53, cpu: arm_ac53}
  cortex_a57_a72: {title: Arm Cortex-A57 and Cortex-A72, cpu: arm_ac57}
  neoverse_n1: {title: Arm Neoverse N1, cpu: arm_n1}
  neoverse_v1: {title: Arm Neoverse V1, cpu: arm_v1}
  neoverse_n2_v2: {title: Arm Neoverse N2 and V2, cpu: [arm_n2, arm_v2]}
  thunderx2: {title: Cavium ThunderX2, cpu: arm_thunderx2}
  a64fx: {title: Fujitsu A64FX, cpu: arm_a64fx}
  hip08: {title: HiSilicon Kunpeng 920, cpu: arm_kunpeng}
  power8: {title: IBM POWER8}
  power9: {title: IBM POWER9}
  power10: {title: IBM POWER10}
  u74: {title: SiFive U74}

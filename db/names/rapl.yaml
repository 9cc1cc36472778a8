# libpfm4's names for energy. It lists only those that the machine has, so no one run of it could write this file.
format: 1

libpfm4:
  rapl:
    of: [rapl_sandybridge, rapl_haswell, rapl_skylake, rapl_jaketown, rapl_knightslanding, rapl_sapphirerapids, rapl_graniterapids]
    id: 110
    fixed: 3
    events:
      RAPL_ENERGY_CORES: {config: 0x1, only: [rapl_sandybridge..rapl_jaketown, rapl_sapphirerapids]}
      RAPL_ENERGY_PKG: {config: 0x2}
      RAPL_ENERGY_GPU: {config: 0x4, only: rapl_sandybridge..rapl_skylake}
      RAPL_ENERGY_DRAM: {config: 0x3, only: rapl_haswell..rapl_graniterapids}
      RAPL_ENERGY_PSYS: {config: 0x5, only: [rapl_skylake, rapl_sapphirerapids, rapl_graniterapids]}
  amd64_rapl:
    of: rapl_amdzen
    id: 451
    fixed: 3
    events:
      RAPL_ENERGY_PKG: {config: 0x2}

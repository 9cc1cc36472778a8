# The memory controllers of Intel's servers. Each column command moves 64 bytes.
format: 1

metrics:
  memory_bandwidth:
    value: >
      first_of(`uncore_imc::UNC_M_CAS_COUNT.RD` + `uncore_imc::UNC_M_CAS_COUNT.WR`,
      `uncore_imc::UNC_M_CAS_COUNT_SCH0.RD` + `uncore_imc::UNC_M_CAS_COUNT_SCH0.WR` +
      `uncore_imc::UNC_M_CAS_COUNT_SCH1.RD` + `uncore_imc::UNC_M_CAS_COUNT_SCH1.WR`) * 64 / 1e9 / seconds

# The memory controllers of Intel's desktop and laptop processors. Their free-running counters give MiB.
format: 1

metrics:
  memory_bandwidth:
    value: >
      first_of(`uncore_imc::data_reads` + `uncore_imc::data_writes`,
      `uncore_imc_free_running::data_read` + `uncore_imc_free_running::data_write`,
      `uncore_imc_free_running_0::data_read` + `uncore_imc_free_running_0::data_write` +
      `uncore_imc_free_running_1::data_read` + `uncore_imc_free_running_1::data_write`) * 1048576 / 1e9 / seconds

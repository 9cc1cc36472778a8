# Linux's names for the free-running counters of an I/O stack that Intel also lists. Traffic is counted in units of 32 bytes.
format: 1

events:
  ioclk: {same_as: UNC_IIO_CLOCKTICKS_FREERUN}
  bw_in_port0: {same_as: UNC_IIO_BANDWIDTH_IN.PART0_FREERUN, scale: &beat 3.0517578125e-5, unit: MiB}
  bw_in_port1: {same_as: UNC_IIO_BANDWIDTH_IN.PART1_FREERUN, scale: *beat, unit: MiB}
  bw_in_port2: {same_as: UNC_IIO_BANDWIDTH_IN.PART2_FREERUN, scale: *beat, unit: MiB}
  bw_in_port3: {same_as: UNC_IIO_BANDWIDTH_IN.PART3_FREERUN, scale: *beat, unit: MiB}
  bw_in_port4: {same_as: UNC_IIO_BANDWIDTH_IN.PART4_FREERUN, scale: *beat, unit: MiB}
  bw_in_port5: {same_as: UNC_IIO_BANDWIDTH_IN.PART5_FREERUN, scale: *beat, unit: MiB}
  bw_in_port6: {same_as: UNC_IIO_BANDWIDTH_IN.PART6_FREERUN, scale: *beat, unit: MiB}
  bw_in_port7: {same_as: UNC_IIO_BANDWIDTH_IN.PART7_FREERUN, scale: *beat, unit: MiB}

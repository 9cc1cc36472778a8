# The names that Linux gives to Intel's uncore events.
format: 1

words:
  clockticks: Cycles of this unit's clock

  # Memory
  cas_count_read: Data read from a memory channel
  cas_count_write: Data written to a memory channel
  cas_count_read_sch0: Data read from subchannel 0 of a memory channel
  cas_count_read_sch1: Data read from subchannel 1 of a memory channel
  cas_count_write_sch0: Data written to subchannel 0 of a memory channel
  cas_count_write_sch1: Data written to subchannel 1 of a memory channel
  data_reads: Data read from DRAM
  data_writes: Data written to DRAM
  gt_requests: Data that the graphics unit asked the memory controller to move
  ia_requests: Data that the cores asked the memory controller to move
  io_requests: Data that I/O devices asked the memory controller to move
  data_total: Data that a memory controller was asked to read or write
  data_read: Data that a memory controller read from DRAM
  data_write: Data that a memory controller wrote to DRAM
  dclk: Cycles of a memory controller's DRAM clock
  read: Data that a memory controller read from DRAM
  write: Data that a memory controller wrote to DRAM
  ddrt_read: Data that a memory controller read from persistent memory
  ddrt_write: Data that a memory controller wrote to persistent memory
  rpq_cycles: Cycles in which a memory controller's queue of reads was in use
  wpq_cycles: Cycles in which a memory controller's queue of writes was in use

  # QPI
  txl_flits_active: Flits sent on a QPI link, leaving out idle ones
  drs_data: Flits of data that a QPI link received in responses
  ncb_data: Flits of data that a QPI link received in non-coherent bypass messages

  # I/O
  ioclk: Cycles of an I/O stack's clock
  bw_in_port0: Data that came in from the device on port 0 of an I/O stack
  bw_in_port1: Data that came in from the device on port 1 of an I/O stack
  bw_in_port2: Data that came in from the device on port 2 of an I/O stack
  bw_in_port3: Data that came in from the device on port 3 of an I/O stack
  bw_in_port4: Data that came in from the device on port 4 of an I/O stack
  bw_in_port5: Data that came in from the device on port 5 of an I/O stack
  bw_in_port6: Data that came in from the device on port 6 of an I/O stack
  bw_in_port7: Data that came in from the device on port 7 of an I/O stack
  bw_out_port0: Data that went out to the device on port 0 of an I/O stack
  bw_out_port1: Data that went out to the device on port 1 of an I/O stack
  bw_out_port2: Data that went out to the device on port 2 of an I/O stack
  bw_out_port3: Data that went out to the device on port 3 of an I/O stack
  util_in_port0: How busy port 0 of an I/O stack was, inbound; compare with ioclk
  util_in_port1: How busy port 1 of an I/O stack was, inbound; compare with ioclk
  util_in_port2: How busy port 2 of an I/O stack was, inbound; compare with ioclk
  util_in_port3: How busy port 3 of an I/O stack was, inbound; compare with ioclk
  util_out_port0: How busy port 0 of an I/O stack was, outbound; compare with ioclk
  util_out_port1: How busy port 1 of an I/O stack was, outbound; compare with ioclk
  util_out_port2: How busy port 2 of an I/O stack was, outbound; compare with ioclk
  util_out_port3: How busy port 3 of an I/O stack was, outbound; compare with ioclk

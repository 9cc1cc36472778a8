# Linux's names for a server's memory traffic. A column command moves one line of 64 bytes.
format: 1

events:
  cas_count_read: {same_as: UNC_M_CAS_COUNT.RD, scale: &line 6.103515625e-5, unit: MiB}
  cas_count_write: {same_as: UNC_M_CAS_COUNT.WR, scale: *line, unit: MiB}

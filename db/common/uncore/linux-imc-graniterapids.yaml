# Linux's names for a memory channel with two subchannels. A column command moves one line of 64 bytes.
format: 1

events:
  clockticks: {same_as: UNC_M_HCLOCKTICKS}
  cas_count_read_sch0: {same_as: UNC_M_CAS_COUNT_SCH0.RD, scale: &line 6.103515625e-5, unit: MiB}
  cas_count_read_sch1: {same_as: UNC_M_CAS_COUNT_SCH1.RD, scale: *line, unit: MiB}
  cas_count_write_sch0: {same_as: UNC_M_CAS_COUNT_SCH0.WR, scale: *line, unit: MiB}
  cas_count_write_sch1: {same_as: UNC_M_CAS_COUNT_SCH1.WR, scale: *line, unit: MiB}

# Common events that the Armv9 cores add: tracing, alignment and memory tags.
format: 1
include: ../words/arm/common.yaml

events:
  TRB_WRAP: {event: 0x400c}
  TRCEXTOUT0: {event: 0x4010}
  TRCEXTOUT1: {event: 0x4011}
  TRCEXTOUT2: {event: 0x4012}
  TRCEXTOUT3: {event: 0x4013}
  CTI_TRIGOUT4: {event: 0x4018}
  CTI_TRIGOUT5: {event: 0x4019}
  CTI_TRIGOUT6: {event: 0x401a}
  CTI_TRIGOUT7: {event: 0x401b}
  LDST_ALIGN_LAT: {event: 0x4020}
  LD_ALIGN_LAT: {event: 0x4021}
  ST_ALIGN_LAT: {event: 0x4022}
  MEM_ACCESS_CHECKED: {event: 0x4024}
  MEM_ACCESS_CHECKED_RD: {event: 0x4025}
  MEM_ACCESS_CHECKED_WR: {event: 0x4026}

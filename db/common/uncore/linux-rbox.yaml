# Linux's names for the QPI traffic of Nehalem-EX and Westmere-EX, in its own spelling.
format: 1

events:
  qpi0_flit_send: {event: 0, iperf_cfg: 0x80000000}
  qpi1_filt_send: {event: 6, iperf_cfg: 0x80000000}
  qpi0_idle_filt: {event: 0, iperf_cfg: 0x40000000}
  qpi1_idle_filt: {event: 6, iperf_cfg: 0x40000000}
  qpi0_date_response: {event: 0, iperf_cfg: 0xc4}
  qpi1_date_response: {event: 6, iperf_cfg: 0xc4}

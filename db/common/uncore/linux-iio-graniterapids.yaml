# Linux's names for the free-running counters of an I/O stack from Granite Rapids on. Traffic is counted in units of 32 bytes.
format: 1

events:
  ioclk: {event: 0xff, umask: 0x10}
  bw_in_port0: {event: 0xff, umask: 0x20, scale: &beat 3.0517578125e-5, unit: MiB}
  bw_in_port1: {event: 0xff, umask: 0x21, scale: *beat, unit: MiB}
  bw_in_port2: {event: 0xff, umask: 0x22, scale: *beat, unit: MiB}
  bw_in_port3: {event: 0xff, umask: 0x23, scale: *beat, unit: MiB}
  bw_in_port4: {event: 0xff, umask: 0x24, scale: *beat, unit: MiB}
  bw_in_port5: {event: 0xff, umask: 0x25, scale: *beat, unit: MiB}
  bw_in_port6: {event: 0xff, umask: 0x26, scale: *beat, unit: MiB}
  bw_in_port7: {event: 0xff, umask: 0x27, scale: *beat, unit: MiB}

# Linux's names for the free-running counters of an I/O stack of Skylake-SP. Traffic is counted in words of 4 bytes.
format: 1

counters:
  FREE: {width: 36}

events:
  ioclk: {event: 0xff, umask: 0x10}
  bw_in_port0: {event: 0xff, umask: 0x20, scale: &word 3.814697266e-6, unit: MiB}
  bw_in_port1: {event: 0xff, umask: 0x21, scale: *word, unit: MiB}
  bw_in_port2: {event: 0xff, umask: 0x22, scale: *word, unit: MiB}
  bw_in_port3: {event: 0xff, umask: 0x23, scale: *word, unit: MiB}
  bw_out_port0: {event: 0xff, umask: 0x24, scale: *word, unit: MiB}
  bw_out_port1: {event: 0xff, umask: 0x25, scale: *word, unit: MiB}
  bw_out_port2: {event: 0xff, umask: 0x26, scale: *word, unit: MiB}
  bw_out_port3: {event: 0xff, umask: 0x27, scale: *word, unit: MiB}
  util_in_port0: {event: 0xff, umask: 0x30}
  util_out_port0: {event: 0xff, umask: 0x31}
  util_in_port1: {event: 0xff, umask: 0x32}
  util_out_port1: {event: 0xff, umask: 0x33}
  util_in_port2: {event: 0xff, umask: 0x34}
  util_out_port2: {event: 0xff, umask: 0x35}
  util_in_port3: {event: 0xff, umask: 0x36}
  util_out_port3: {event: 0xff, umask: 0x37}

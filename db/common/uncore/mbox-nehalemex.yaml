# A memory controller of Nehalem-EX and Westmere-EX, as far as its four counts of FVC commands go.
# The other events and their filter registers are not described, so their codes are refused.
format: 1
kind: uncore
perf: uncore_mbox

fields:
  inc_sel: {bits: 9..13, doc: The signal that is counted}
  fvc: {in: config1, bits: 0..24, doc: "What the four FVC signals count, laid out as in the register"}

counters:
  GP[0..5]: {width: 48, start: 0}

registers:
  FVC:
    virtual: true
    fields:
      shared: 0..24
      signal[0..3]: {bits: 32..34}
  FVC_CTL:
    fields:
      value: {bits: 0..24, merge: or}
  CTL[GP]:
    enables: true
    fields:
      enable: 0
      inc_sel: 9..13

let:
  first_signal_bit: 11
  signal: inc_sel - 0xd
  signal_bit: first_signal_bit + 3 * signal
  shared: fvc & ~(0xfff << first_signal_bit)

rules:
  select:
    doc: Only the signals 0xd to 0x10 are described
    require: inc_sel in [0xd..0x10]
    set: {"CTL[n].enable": 1, "CTL[n].inc_sel": inc_sel}
  filter:
    doc: The four FVC signals share their choice of command and response
    when: inc_sel in [0xd..0x10]
    set:
      FVC.shared: shared
      FVC.signal[signal]: fvc >> signal_bit & 7
      FVC_CTL.value: shared | fvc & 7 << signal_bit

# The CPU-measurement counter facility of IBM Z. An event's number is that of a counter of its own, which is read with
# ECCTR and runs with the rest of its set. So events never compete, and nothing interrupts.
# The including file restates the limits under `let` where its machine has other counters than a z15.
format: 1
perf: cpum_cf
supports: [user, kernel]

fields:
  event: {bits: 0..15, doc: Counter number}

counters:
  ANY[0..63]: {doc: "Not hardware: each event has the counter of its own number"}

registers:
  LCCTL:
    doc: The operand of the instruction LCCTL, with a bit for each set of counters
    enables: true
    fields:
      activate: {bits: 0..15, merge: or}
      enable: {bits: 16..31, merge: or}

let:
  last_crypto: 83
  last_extended: 287
  has_threads: true
  in_problem_state: 32 <= event < 64 or not kernel
  set_bit: 0x04 if in_problem_state else 0x02 if event < 32 else 0x08 if event < 128 else 0x01 if event < 448 else 0x20

rules:
  counter-set:
    doc: The number must lie in one of this machine's sets of counters
    require: event <= last_crypto or 128 <= event <= last_extended or has_threads and 448 <= event <= 495
    set:
      LCCTL.activate: set_bit
      LCCTL.enable: set_bit
  levels:
    doc: Counters have no filter. Only cycles and instructions take u, for which Linux reads counters 32 and 33
    require: user and (kernel or event in [0, 1, 32, 33])

aliases:
  cycles: {first_of: CPU_CYCLES}
  cpu-cycles: {first_of: cycles}

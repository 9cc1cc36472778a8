# Events that Linux counts by itself, on any processor and in any virtual machine.
# Sources: Linux's include/uapi/linux/perf_event.h.
# Checked against: linux/perf_event.h.
format: 1
pmu: software
title: Linux software events
license: MIT
perf: 1
kind: system
supports: [user, kernel, period]

fields:
  event: {bits: 0..7, doc: The number in enum perf_sw_ids}

counters:
  SW[0..63]: {doc: "Not hardware: the kernel counts any number of these events at once"}

rules:
  some-level:
    doc: An event counts in user mode, in the kernel or in both
    require: user or kernel
  longest-period:
    doc: Linux takes a period below 2^63
    require: period < 1 << 63

events:
  cpu-clock: {event: 0, doc: Nanoseconds by the processor's high-resolution timer}
  task-clock: {event: 1, doc: Nanoseconds for which the task was on a processor}
  page-faults: {event: 2, doc: Page faults of any kind}
  context-switches: {event: 3, doc: "Times that the task left its processor, which happens in the kernel"}
  cpu-migrations: {event: 4, doc: Times that the task moved to another processor}
  minor-faults: {event: 5, doc: Page faults resolved without reading from storage}
  major-faults: {event: 6, doc: Page faults that had to wait for storage}
  alignment-faults: {event: 7, doc: Unaligned accesses that the kernel fixed up}
  emulation-faults: {event: 8, doc: Instructions that the processor lacks and the kernel emulated}
  dummy: {event: 9, doc: "Nothing; it carries side-band records, such as those of mmap and exec"}
  bpf-output: {event: 10, doc: Nothing; it carries the records that BPF programs write}
  cgroup-switches: {event: 11, doc: Context switches to a task of another control group}

aliases:
  faults: page-faults
  cs: context-switches
  migrations: cpu-migrations

tests:
  - {encode: cs, config: 3}
  - {schedule: [task-clock, "faults:u", "cpu-clock:period=1000000"], counters: [SW0, SW1, SW2]}

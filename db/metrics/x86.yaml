# What Intel's and AMD's processors share.
format: 1
include: portable.yaml

metrics:
  # Reference cycles stop while a thread idles, and the task's clock does not when a whole CPU is counted.
  ghz: {value: "first_of(cycles / `ref-cycles` * tsc_hz / 1e9, cycles / `software::task-clock`)"}
  package_watts: {value: "`power::energy-pkg` / seconds"}

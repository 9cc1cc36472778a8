# An I/O stack from Sapphire Rapids on.
format: 1
include: [iio-icelakex.yaml, discovered.yaml]

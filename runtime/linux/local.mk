# What needs an operating system.
hosted_sources = \
	runtime/linux/host.c \
	runtime/linux/perf.c

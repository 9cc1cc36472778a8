# What asks the CPU itself, and needs no C library.
cpu_sources = \
	runtime/linux/cpu.h \
	runtime/linux/cpu.c \
	runtime/linux/probe.c

# What needs an operating system.
hosted_sources = \
	$(cpu_sources) \
	runtime/linux/linux.h \
	runtime/linux/attr.c \
	runtime/linux/cores.c \
	runtime/linux/host.c \
	runtime/linux/identity.c \
	runtime/linux/sources.c \
	runtime/linux/sysfs.c

# Bundles have this in its place.
bundled_host_sources = $(cpu_sources) runtime/linux/bare.c
EXTRA_DIST += runtime/linux/bare.c

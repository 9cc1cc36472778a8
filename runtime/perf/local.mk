# Lists as perf takes them, from their text to their counts.
hosted_sources += \
	runtime/perf/counters.h \
	runtime/perf/drafts.h \
	runtime/perf/kernel.h \
	runtime/perf/pool.h \
	runtime/perf/query.h \
	runtime/perf/syntax.h \
	runtime/perf/attrs.c \
	runtime/perf/causes.c \
	runtime/perf/constants.c \
	runtime/perf/describe.c \
	runtime/perf/fit.c \
	runtime/perf/generic.c \
	runtime/perf/groups.c \
	runtime/perf/items.c \
	runtime/perf/kernel.c \
	runtime/perf/known.c \
	runtime/perf/listing.c \
	runtime/perf/open.c \
	runtime/perf/pool.c \
	runtime/perf/probes.c \
	runtime/perf/read.c \
	runtime/perf/resolve.c \
	runtime/perf/settings.c \
	runtime/perf/spelling.c \
	runtime/perf/terms.c \
	runtime/perf/tokens.c \
	runtime/perf/vendors.c

EXTRA_DIST += runtime/perf/tokens.re
MAINTAINERCLEANFILES += runtime/perf/tokens.c

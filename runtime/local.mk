pkginclude_HEADERS = \
	runtime/include/evc/checker.h \
	runtime/include/evc/db.h \
	runtime/include/evc/evc.h \
	runtime/include/evc/host.h \
	runtime/include/evc/metrics.h \
	runtime/include/evc/perf.h \
	runtime/include/evc/pfm.h \
	runtime/include/evc/processor.h \
	runtime/include/evc/tables.h

# No libc, allocation or writable data; tests/guards checks that.
# Bundles take the headers in this order, so each comes after those that it includes.
freestanding_sources = \
	runtime/base/base.h \
	runtime/base/word.h \
	runtime/tables/reader.h \
	runtime/pfm/view.h \
	runtime/encode/encode.h \
	runtime/encode/strings.h \
	runtime/schedule/schedule.h \
	runtime/plan/plan.h \
	runtime/query/ids.h \
	runtime/query/query.h \
	runtime/processor/units.h \
	runtime/base/scan.c \
	runtime/base/suggest.c \
	runtime/base/text.c \
	runtime/tables/codes.c \
	runtime/tables/names.c \
	runtime/tables/parts.c \
	runtime/pfm/compose.c \
	runtime/pfm/docs.c \
	runtime/pfm/listing.c \
	runtime/encode/finish.c \
	runtime/encode/format.c \
	runtime/encode/lexer.c \
	runtime/encode/libpfm4.c \
	runtime/encode/listed.c \
	runtime/encode/modifiers.c \
	runtime/encode/obstacles.c \
	runtime/encode/options.c \
	runtime/encode/parse.c \
	runtime/encode/perf_syntax.c \
	runtime/encode/raw.c \
	runtime/encode/refusals.c \
	runtime/encode/request.c \
	runtime/schedule/companions.c \
	runtime/schedule/conflict.c \
	runtime/schedule/glance.c \
	runtime/schedule/matching.c \
	runtime/schedule/pools.c \
	runtime/schedule/schedule.c \
	runtime/schedule/search.c \
	runtime/schedule/writes.c \
	runtime/plan/bound.c \
	runtime/plan/exact.c \
	runtime/plan/pack.c \
	runtime/plan/plan.c \
	runtime/query/decode.c \
	runtime/query/detect.c \
	runtime/query/dump.c \
	runtime/query/find.c \
	runtime/query/ids.c \
	runtime/query/list.c \
	runtime/query/nearest.c \
	runtime/processor/gather.c \
	runtime/processor/lookup.c \
	runtime/processor/passes.c \
	runtime/processor/reserve.c \
	runtime/processor/shares.c \
	runtime/processor/units.c

# As freestanding, but with floating point. A bundle compiles them only on request.
metrics_sources = \
	runtime/metrics/formulas.h \
	runtime/metrics/sharing.h \
	runtime/metrics/catalog.c \
	runtime/metrics/evaluate.c \
	runtime/metrics/fitting.c \
	runtime/metrics/inputs.c \
	runtime/metrics/presence.c \
	runtime/metrics/question.c \
	runtime/metrics/sharing.c

EXTRA_DIST += runtime/include/evc/index.h runtime/encode/lexer.re
MAINTAINERCLEANFILES += runtime/encode/lexer.c

runtime_cppflags = -I$(srcdir)/runtime/include -I$(srcdir)/runtime

noinst_LTLIBRARIES += runtime/libcore.la
runtime_libcore_la_SOURCES = $(freestanding_sources) $(metrics_sources)
runtime_libcore_la_CPPFLAGS = $(runtime_cppflags)
runtime_libcore_la_CFLAGS = $(AM_CFLAGS) -ffreestanding -fvisibility=hidden \
	-ffunction-sections -fdata-sections

# Our own programs link this, so that they are whole executables and see hidden symbols too.
noinst_LTLIBRARIES += runtime/libruntime.la
runtime_libruntime_la_SOURCES = $(hosted_sources)
runtime_libruntime_la_CPPFLAGS = $(runtime_cppflags) -D_GNU_SOURCE
runtime_libruntime_la_CFLAGS = $(AM_CFLAGS) -fvisibility=hidden
runtime_libruntime_la_LIBADD = runtime/libcore.la

lib_LTLIBRARIES += runtime/libevc.la
runtime_libevc_la_SOURCES =
runtime_libevc_la_LIBADD = runtime/libruntime.la
runtime_libevc_la_LDFLAGS = -version-info $(LIBRARY_VERSION) -no-undefined

pkgconfig_DATA += runtime/evc.pc

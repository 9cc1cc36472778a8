pkginclude_HEADERS = \
	runtime/include/evc/db.h \
	runtime/include/evc/evc.h \
	runtime/include/evc/host.h \
	runtime/include/evc/perf.h \
	runtime/include/evc/tables.h

# No libc, allocation or writable data; tests/guards checks that.
# Bundles take the headers in this order, so each comes after those that it includes.
freestanding_sources = \
	runtime/internal.h \
	runtime/request.h \
	runtime/search.h \
	runtime/plan.h \
	runtime/companions.c \
	runtime/conflict.c \
	runtime/decode.c \
	runtime/query/detect.c \
	runtime/find.c \
	runtime/format.c \
	runtime/glance.c \
	runtime/lexer.c \
	runtime/list.c \
	runtime/matching.c \
	runtime/names.c \
	runtime/options.c \
	runtime/pack.c \
	runtime/parse.c \
	runtime/parts.c \
	runtime/plan.c \
	runtime/raw.c \
	runtime/refusals.c \
	runtime/request.c \
	runtime/rows.c \
	runtime/schedule.c \
	runtime/search.c \
	runtime/suggest.c \
	runtime/text.c

EXTRA_DIST += runtime/lexer.re
MAINTAINERCLEANFILES += runtime/lexer.c

runtime_cppflags = -I$(srcdir)/runtime/include -I$(srcdir)/runtime

noinst_LTLIBRARIES += runtime/libcore.la
runtime_libcore_la_SOURCES = $(freestanding_sources)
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

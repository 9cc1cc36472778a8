# libpfm.so.4, which stands in for libpfm4. It holds its own copy of the runtime and the tables, so
# that it is one file to load, wherever it is put. Tests link its code without the tables.
noinst_LTLIBRARIES += compat/libpfm/libstandin.la
compat_libpfm_libstandin_la_SOURCES = \
	compat/libpfm/abi.h \
	compat/libpfm/entry.h \
	compat/libpfm/standin.h \
	compat/libpfm/directory.c \
	compat/libpfm/encode.c \
	compat/libpfm/fstr.c \
	compat/libpfm/host.c \
	compat/libpfm/library.c \
	compat/libpfm/listing.c \
	compat/libpfm/modifiers.c \
	compat/libpfm/names-libpfm4.c \
	compat/libpfm/names-own.c \
	compat/libpfm/names-perf.c \
	compat/libpfm/names-tracepoints.c \
	compat/libpfm/parse.c \
	compat/libpfm/pmus.c \
	compat/libpfm/text.c
compat_libpfm_libstandin_la_CPPFLAGS = -I$(srcdir)/runtime/include -D_GNU_SOURCE

standin_libs = compat/libpfm/libstandin.la $(db_libs) -lpthread

# In a folder that the loader does not search, so that it never hides the system's.
if SHARED_LIBRARIES
pkglib_LTLIBRARIES = compat/libpfm/libpfm.la
endif
compat_libpfm_libpfm_la_SOURCES =
compat_libpfm_libpfm_la_LIBADD = $(standin_libs)
compat_libpfm_libpfm_la_DEPENDENCIES = $(filter %.la,$(standin_libs))
compat_libpfm_libpfm_la_LDFLAGS = -shared -version-info 4:0:0 -no-undefined \
	-export-symbols-regex '^pfm_'

compiler_sources = \
	evc/checks.def \
	evc/compiler.h \
	evc/load/node.c \
	evc/load/node.h \
	evc/load/yaml.c \
	evc/model.h \
	evc/support/arena.c \
	evc/support/arena.h \
	evc/support/diag.c \
	evc/support/diag.h \
	evc/support/input_limits.h \
	evc/support/map.c \
	evc/support/map.h \
	evc/support/output.c \
	evc/support/output.h \
	evc/support/source.c \
	evc/support/source.h

# The list above names the lexer by its output, evc/expr/lexer.c.
EXTRA_DIST += evc/expr/lexer.re
MAINTAINERCLEANFILES += evc/expr/lexer.c

# For every program that calls the compiler.
compiler_cppflags = $(runtime_cppflags) -I$(srcdir)/evc $(YAML_CFLAGS) \
	-D_GNU_SOURCE -DEVC_DB_DIR='"$(dbdir)"'
compiler_libs = evc/libcompiler.a runtime/libruntime.la

if COMPILER
noinst_LIBRARIES += evc/libcompiler.a
evc_libcompiler_a_SOURCES = $(compiler_sources)

bin_PROGRAMS += evc/evc
evc_evc_SOURCES = evc/main.c
evc_evc_LDADD = $(compiler_libs) $(YAML_LIBS)
endif

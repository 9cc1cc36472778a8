compiler_sources = \
	$(backend_sources) \
	$(support_sources) \
	evc/check/check.c \
	evc/check/check.h \
	evc/check/encodings.c \
	evc/check/expectations.c \
	evc/check/fields.c \
	evc/check/foreign.c \
	evc/check/identity.c \
	evc/check/masks.c \
	evc/check/metrics.c \
	evc/check/names.c \
	evc/check/pfm.c \
	evc/check/rules.c \
	evc/compile/compiler.c \
	evc/compile/compiler.h \
	evc/compile/skim.c \
	evc/model/bounds.c \
	evc/model/build.c \
	evc/model/eval.c \
	evc/model/expr.h \
	evc/expr/lexer.c \
	evc/expr/lexer.h \
	evc/expr/parse.c \
	evc/expr/parse.h \
	evc/expr/parser.h \
	evc/expr/places.c \
	evc/expr/tokens.c \
	evc/formula/formula.h \
	evc/formula/lexer.c \
	evc/formula/lexer.h \
	evc/formula/parse.c \
	evc/formula/print.c \
	evc/layout/binding.c \
	evc/layout/constants.c \
	evc/layout/filters.c \
	evc/layout/layout.h \
	evc/layout/metrics.c \
	evc/layout/needs.c \
	evc/layout/pfm.c \
	evc/layout/rows.c \
	evc/layout/sets.c \
	evc/layout/tables.c \
	evc/layout/tables.h \
	evc/layout/trial.c \
	evc/load/description.c \
	evc/load/description.h \
	evc/load/files.c \
	evc/load/files.h \
	evc/load/merge.c \
	evc/load/merge.h \
	evc/load/node.c \
	evc/load/node.h \
	evc/load/outline.c \
	evc/load/pairs.c \
	evc/load/pairs.h \
	evc/load/read.c \
	evc/load/read.h \
	evc/load/run.h \
	evc/load/yaml.c \
	evc/model/names.c \
	evc/model/metric.h \
	evc/model/model.c \
	evc/model/model.h \
	evc/model/pfm.h \
	evc/resolve/alternatives.c \
	evc/resolve/arrays.c \
	evc/resolve/assignments.c \
	evc/resolve/counters.c \
	evc/resolve/events.c \
	evc/resolve/expectations.c \
	evc/resolve/fields.c \
	evc/resolve/identity.c \
	evc/resolve/linux.c \
	evc/resolve/words.c \
	evc/resolve/metrics.c \
	evc/resolve/names.c \
	evc/resolve/pfm.c \
	evc/resolve/precedence.c \
	evc/resolve/registers.c \
	evc/resolve/resolve.c \
	evc/resolve/resolve.h \
	evc/resolve/resolver.h \
	evc/resolve/rules.c \
	evc/resolve/variants.c

# The list of the compiler's sources names each lexer by its output.
EXTRA_DIST += evc/expr/lexer.re evc/formula/lexer.re
MAINTAINERCLEANFILES += evc/expr/lexer.c evc/formula/lexer.c

# For every program that calls the compiler.
compiler_cppflags = $(runtime_cppflags) -I$(srcdir)/evc -I$(srcdir) $(YAML_CFLAGS) \
	-D_GNU_SOURCE -DEVC_DB_DIR='"$(dbdir)"'
compiler_libs = evc/libcompiler.a runtime/libruntime.la

if COMPILER
noinst_LIBRARIES += evc/libcompiler.a
evc_libcompiler_a_SOURCES = $(compiler_sources)

bin_PROGRAMS += evc/evc
evc_evc_SOURCES = evc/main.c evc/options.c evc/options.h
nodist_evc_evc_SOURCES =
evc_evc_LDADD = $(compiler_libs) $(YAML_LIBS)
endif

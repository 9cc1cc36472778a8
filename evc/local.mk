compiler_sources = \
	evc/check/check.c \
	evc/check/check.h \
	evc/check/encodings.c \
	evc/check/expectations.c \
	evc/check/fields.c \
	evc/check/identity.c \
	evc/check/masks.c \
	evc/check/names.c \
	evc/check/rules.c \
	evc/checks.def \
	evc/compiler.c \
	evc/compiler.h \
	evc/emit/c.c \
	evc/emit/c.h \
	evc/emit/c_checker.c \
	evc/emit/c_code.c \
	evc/emit/c_code.h \
	evc/emit/c_expr.c \
	evc/emit/c_tables.c \
	evc/emit/c_text.c \
	evc/emit/c_text.h \
	evc/emit/depfile.c \
	evc/emit/depfile.h \
	evc/expr/bounds.c \
	evc/expr/build.c \
	evc/expr/eval.c \
	evc/expr/expr.h \
	evc/expr/lexer.c \
	evc/expr/lexer.h \
	evc/expr/parse.c \
	evc/expr/parse.h \
	evc/expr/parser.h \
	evc/expr/places.c \
	evc/expr/tokens.c \
	evc/layout/claims.c \
	evc/layout/constants.c \
	evc/layout/evaluator.c \
	evc/layout/layout.h \
	evc/layout/program.c \
	evc/layout/program.h \
	evc/layout/rows.c \
	evc/layout/tables.c \
	evc/layout/tables.h \
	evc/layout/trial.c \
	evc/load/description.c \
	evc/load/description.h \
	evc/load/merge.c \
	evc/load/merge.h \
	evc/load/node.c \
	evc/load/node.h \
	evc/load/pairs.c \
	evc/load/pairs.h \
	evc/load/read.c \
	evc/load/read.h \
	evc/load/yaml.c \
	evc/model.c \
	evc/model.h \
	evc/resolve/alternatives.c \
	evc/resolve/arrays.c \
	evc/resolve/counters.c \
	evc/resolve/events.c \
	evc/resolve/expectations.c \
	evc/resolve/fields.c \
	evc/resolve/identity.c \
	evc/resolve/names.c \
	evc/resolve/registers.c \
	evc/resolve/resolve.c \
	evc/resolve/resolve.h \
	evc/resolve/resolver.h \
	evc/resolve/rules.c \
	evc/resolve/variants.c \
	evc/support/arena.c \
	evc/support/arena.h \
	evc/support/diag.c \
	evc/support/diag.h \
	evc/support/input_limits.h \
	evc/support/json.c \
	evc/support/json.h \
	evc/support/map.c \
	evc/support/map.h \
	evc/support/output.c \
	evc/support/output.h \
	evc/support/source.c \
	evc/support/source.h \
	evc/support/utf8.c \
	evc/support/utf8.h

importer_sources = \
	evc/import/arrange.c \
	evc/import/base.c \
	evc/import/catalog.c \
	evc/import/catalog.h \
	evc/import/describe.c \
	evc/import/encode.c \
	evc/import/encoder.h \
	evc/import/ids.c \
	evc/import/ids.h \
	evc/import/import.c \
	evc/import/import.h \
	evc/import/importer.h \
	evc/import/json.c \
	evc/import/json.h \
	evc/import/model.c \
	evc/import/place.c \
	evc/import/read.c \
	evc/import/save.c \
	evc/import/settings.c \
	evc/import/tree.c \
	evc/import/walk.c \
	evc/import/write.c

# The importer carries db/common with it, so that an import needs no installed database.
built_in_files = $(db_common_files) $(sort $(wildcard $(srcdir)/db/common/import/*.yaml))
EXTRA_DIST += db/common/import evc/import/embed.sh
CLEANFILES += evc/import/built-in.c

evc/import/built-in.c: evc/import/embed.sh $(built_in_files)
	@$(MKDIR_P) $(@D)
	$(AM_V_GEN)$(SHELL) $(srcdir)/evc/import/embed.sh $(srcdir)/db $(built_in_files) >$@

# The list of the compiler's sources names the lexer by its output, evc/expr/lexer.c.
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
evc_evc_SOURCES = evc/main.c evc/options.c evc/options.h $(importer_sources)
nodist_evc_evc_SOURCES = evc/import/built-in.c
evc_evc_LDADD = $(compiler_libs) $(YAML_LIBS)
endif

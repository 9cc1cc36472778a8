importer_sources = \
	evc/import/arm/arm.c \
	evc/import/arm/arm.h \
	evc/import/arm/metrics.c \
	evc/import/import.c \
	evc/import/import.h \
	evc/import/input/amendments.c \
	evc/import/input/formula.c \
	evc/import/input/formula.h \
	evc/import/input/id_patterns.c \
	evc/import/input/input.h \
	evc/import/input/json.c \
	evc/import/input/json.h \
	evc/import/input/map_file.c \
	evc/import/input/metrics.c \
	evc/import/input/notes.c \
	evc/import/input/record.c \
	evc/import/input/tree.c \
	evc/import/input/units.c \
	evc/import/input/walk.c \
	evc/import/intel/intel.c \
	evc/import/intel/intel.h \
	evc/import/intel/metrics.c \
	evc/import/model/calculation.c \
	evc/import/model/calculation.h \
	evc/import/model/calculation_text.c \
	evc/import/model/catalog.c \
	evc/import/model/catalog.h \
	evc/import/model/ids.c \
	evc/import/model/ids.h \
	evc/import/model/model.h \
	evc/import/model/text.c \
	evc/import/model/text.h \
	evc/import/perf/metrics.c \
	evc/import/perf/perf.c \
	evc/import/perf/perf.h \
	evc/import/write/changes.c \
	evc/import/write/database.c \
	evc/import/write/encode.c \
	evc/import/write/families.c \
	evc/import/write/list.c \
	evc/import/write/merge.c \
	evc/import/write/metrics.h \
	evc/import/write/operands.c \
	evc/import/write/place.c \
	evc/import/write/print.c \
	evc/import/write/save.c \
	evc/import/write/settings.c \
	evc/import/write/sheets.c \
	evc/import/write/shelf.c \
	evc/import/write/shipped.c \
	evc/import/write/translate.c \
	evc/import/write/twins.c \
	evc/import/write/unknown.c \
	evc/import/write/write.c \
	evc/import/write/write.h \
	evc/import/write/writer.h

# The importer carries db/ with it, so that an import needs no installed database.
built_in_database = $(addprefix db/,$(filter %.yaml,$(db_tree)))
EXTRA_DIST += evc/import/catalog.yaml evc/import/embed.sh
CLEANFILES += evc/import/built-in.c

# The folders are there for a file that has been removed.
evc/import/built-in.c: evc/import/embed.sh evc/import/catalog.yaml \
		$(addprefix $(srcdir)/,$(built_in_database) $(sort $(dir $(built_in_database))))
	@$(MKDIR_P) $(@D)
	$(AM_V_GEN){ echo '#include "import/model/catalog.h"' && \
	  echo '#pragma GCC diagnostic ignored "-Woverlength-strings"' && \
	  $(SHELL) $(srcdir)/evc/import/embed.sh built_in_catalog $(srcdir) evc/import/catalog.yaml && \
	  $(SHELL) $(srcdir)/evc/import/embed.sh built_in_database $(srcdir) $(built_in_database); } >$@

if COMPILER
evc_evc_SOURCES += $(importer_sources)
nodist_evc_evc_SOURCES += evc/import/built-in.c
evc_evc_LDADD += $(JANSSON_LIBS)
endif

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

if COMPILER
evc_evc_SOURCES += $(importer_sources)
nodist_evc_evc_SOURCES += evc/import/built-in.c
endif

# evc carries the runtime's text, for --bundle. Each file comes after those that it includes.
embedded_sources = evc/emit/embedded_api.c evc/emit/embedded_runtime.c

evc/emit/embedded_api.c: $(addprefix runtime/include/evc/,evc.h db.h host.h)
evc/emit/embedded_runtime.c: runtime/include/evc/tables.h $(filter %.h,$(freestanding_sources)) \
	$(filter %.c,$(freestanding_sources)) runtime/linux/host.c

$(embedded_sources): evc/emit/embed Makefile
	@$(MKDIR_P) $(@D)
	$(AM_V_GEN)$(SHELL) $(srcdir)/evc/emit/embed $(basename $(@F)) $(filter %.c %.h,$^) >$@

EXTRA_DIST += evc/emit/embed
CLEANFILES += $(embedded_sources)

if COMPILER
evc_evc_SOURCES += evc/emit/c/bundle.c evc/emit/c/bundle.h evc/emit/embedded.h
nodist_evc_evc_SOURCES += $(embedded_sources)
endif

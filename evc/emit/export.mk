# evc --emit. The page comes first, and names the other parts.
page_parts = \
	evc/emit/page/page.html \
	evc/emit/page/style.css \
	evc/emit/page/parts.js \
	evc/emit/page/views.js \
	evc/emit/page/main.js

evc/emit/embedded_page.c: $(page_parts) evc/emit/embed
	@$(MKDIR_P) $(@D)
	$(AM_V_GEN)$(SHELL) $(srcdir)/evc/emit/embed embedded_page $(filter-out %/embed,$^) >$@

EXTRA_DIST += $(page_parts)
CLEANFILES += evc/emit/embedded_page.c

if COMPILER
evc_evc_SOURCES += \
	evc/emit/export.h \
	evc/emit/html.c \
	evc/emit/json.c \
	evc/emit/perf.c \
	evc/emit/perf.h \
	evc/emit/perf_map.c \
	evc/expr/print.c \
	evc/expr/print.h
nodist_evc_evc_SOURCES += evc/emit/embedded_page.c
endif

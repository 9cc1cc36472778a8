# evc --emit. The page comes first, and names the other parts.
page_parts = \
	evc/emit/html/page/page.html \
	evc/emit/html/page/style.css \
	evc/emit/html/page/parts.js \
	evc/emit/html/page/views.js \
	evc/emit/html/page/main.js

evc/emit/embedded_page.c: $(page_parts) evc/emit/embed
	@$(MKDIR_P) $(@D)
	$(AM_V_GEN)$(SHELL) $(srcdir)/evc/emit/embed embedded_page $(filter-out %/embed,$^) >$@

EXTRA_DIST += $(page_parts)
CLEANFILES += evc/emit/embedded_page.c

if COMPILER
evc_evc_SOURCES += \
	evc/selection.c \
	evc/selection.h \
	evc/emit/export.h \
	evc/emit/html/html.c \
	evc/emit/json/json.c \
	evc/emit/perf/perf.c \
	evc/emit/perf/perf.h \
	evc/emit/perf/map.c \
	evc/expr/print.c \
	evc/expr/print.h
nodist_evc_evc_SOURCES += evc/emit/embedded_page.c
endif

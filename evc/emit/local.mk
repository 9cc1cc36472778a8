# The part that evq and the tests link too.
backend_sources = \
	evc/emit/c/c.c \
	evc/emit/c/c.h \
	evc/emit/c/checker.c \
	evc/emit/c/code.c \
	evc/emit/c/code.h \
	evc/emit/c/db.c \
	evc/emit/c/expr.c \
	evc/emit/c/handle.c \
	evc/emit/c/namesakes.c \
	evc/emit/c/tables.c \
	evc/emit/c/text.c \
	evc/emit/c/text.h \
	evc/emit/emitter.h \
	evc/io/checks.def \
	evc/io/depfile.c \
	evc/io/depfile.h \
	evc/io/diag.c \
	evc/io/diag.h \
	evc/io/input_limits.h \
	evc/io/output.c \
	evc/io/output.h \
	evc/io/source.c \
	evc/io/source.h \
	evc/io/status.h \
	evc/layout/claims.c \
	evc/layout/evaluator.c \
	evc/layout/program.c \
	evc/layout/program.h \
	evc/layout/steps.c

# What only evc itself needs.
emitter_sources = \
	evc/emit/bundle/bundle.c \
	evc/emit/bundle/bundle.h \
	evc/emit/dts/dts.c \
	evc/emit/dts/dts.h \
	evc/emit/dts/mapping.c \
	evc/emit/dts/raw.c \
	evc/emit/embedded.h \
	evc/emit/html/claims.c \
	evc/emit/html/guards.c \
	evc/emit/html/html.c \
	evc/emit/html/html.h \
	evc/emit/html/pool.c \
	evc/emit/html/processors.c \
	evc/emit/html/rows.c \
	evc/emit/json/document.h \
	evc/emit/json/hardware.c \
	evc/emit/json/writer.h \
	evc/emit/json/json.c \
	evc/emit/perf/map.c \
	evc/emit/perf/metrics.c \
	evc/emit/perf/perf.c \
	evc/emit/perf/perf.h \
	evc/model/architecture.h \
	evc/model/print.c \
	evc/model/print.h \
	evc/selection.c \
	evc/selection.h

# The page comes first, and names the other parts.
page_parts = \
	evc/emit/html/page/page.html \
	evc/emit/html/page/style.css \
	evc/emit/html/page/bits.js \
	evc/emit/html/page/database.js \
	evc/emit/html/page/guards.js \
	evc/emit/html/page/compose.js \
	evc/emit/html/page/search.js \
	evc/emit/html/page/parts.js \
	evc/emit/html/page/diagram.js \
	evc/emit/html/page/links.js \
	evc/emit/html/page/composer.js \
	evc/emit/html/page/sharing.js \
	evc/emit/html/page/metrics.js \
	evc/emit/html/page/event.js \
	evc/emit/html/page/hardware.js \
	evc/emit/html/page/views.js \
	evc/emit/html/page/results.js \
	evc/emit/html/page/theme.js \
	evc/emit/html/page/main.js

# evc carries the page's text and the runtime's. Each C file comes after those that it includes.
embedded_sources = evc/emit/embedded_api.c evc/emit/embedded_metrics.c \
	evc/emit/embedded_page.c evc/emit/embedded_runtime.c

evc/emit/embedded_page.c: $(page_parts)
evc/emit/embedded_api.c: $(addprefix runtime/include/evc/,evc.h db.h pfm.h processor.h metrics.h host.h)
evc/emit/embedded_metrics.c: $(metrics_sources)
evc/emit/embedded_runtime.c: $(addprefix runtime/include/evc/,tables.h checker.h index.h) \
	$(filter %.h,$(freestanding_sources)) $(filter %.c,$(freestanding_sources)) \
	$(bundled_host_sources)

$(embedded_sources): evc/emit/embed Makefile
	@$(MKDIR_P) $(@D)
	$(AM_V_GEN)$(SHELL) $(srcdir)/evc/emit/embed $(basename $(@F)) \
	  $(filter-out %/embed Makefile,$^) >$@

EXTRA_DIST += evc/emit/embed $(page_parts)
CLEANFILES += $(embedded_sources)

if COMPILER
evc_evc_SOURCES += $(emitter_sources)
nodist_evc_evc_SOURCES += $(embedded_sources)
endif

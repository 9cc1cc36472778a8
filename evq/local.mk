perfstat_sources = \
	evq/perfstat/perfstat.h \
	evq/perfstat/reader.h \
	evq/perfstat/fields.c \
	evq/perfstat/json.c \
	evq/perfstat/output.c \
	evq/perfstat/plain.c \
	evq/perfstat/separated.c

bin_PROGRAMS += evq/evq
evq_evq_SOURCES = \
	$(perfstat_sources) \
	evq/attr.c \
	evq/child.c \
	evq/child.h \
	evq/choose.c \
	evq/conflict.c \
	evq/decode.c \
	evq/detect.c \
	evq/encode.c \
	evq/eval.c \
	evq/eval_from.c \
	evq/eval_from.h \
	evq/events.c \
	evq/evq.h \
	evq/fields.c \
	evq/groups.c \
	evq/labels.c \
	evq/list.c \
	evq/load.c \
	evq/main.c \
	evq/metrics.c \
	evq/metrics.h \
	evq/parts.c \
	evq/perf.c \
	evq/plan.c \
	evq/plan_metrics.c \
	evq/pmus.c \
	evq/refuse.c \
	evq/registers.c \
	evq/report.c \
	evq/report.h \
	evq/request.c \
	evq/schedule.c \
	evq/show.c \
	evq/slices.c \
	evq/stat.c \
	evq/stat.h \
	evq/stat_plan.c \
	evq/stat_report.c \
	evq/tally.c \
	evq/tally.h \
	evq/text.c \
	evq/text.h \
	evq/watchdog.c
evq_evq_CPPFLAGS = $(compiler_cppflags)

if COMPILER
evq_evq_CPPFLAGS += -DWITH_COMPILER
evq_evq_LDADD = evc/libcompiler.a $(db_libs) $(YAML_LIBS)
else
evq_evq_SOURCES += support/arena.c support/json.c support/streams.c support/utf8.c
evq_evq_LDADD = $(db_libs)
endif

completiondir = $(datadir)/bash-completion/completions
dist_completion_DATA = evq/completion/evq

check_PROGRAMS += examples/perf-group/perf-group
TESTS += examples/perf-group/check.sh
EXTRA_DIST += examples/perf-group/check.sh

examples_perf_group_perf_group_SOURCES = examples/perf-group/perf-group.c
examples_perf_group_perf_group_LDADD = $(db_libs)
$(examples_perf_group_perf_group_OBJECTS): generated/outputs

check_PROGRAMS += examples/metrics/answer
TESTS += examples/metrics/check.sh
EXTRA_DIST += examples/metrics/check.sh

examples_metrics_answer_SOURCES = examples/metrics/answer.c
examples_metrics_answer_LDADD = $(db_libs)
$(examples_metrics_answer_OBJECTS): generated/outputs

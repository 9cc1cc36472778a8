check_PROGRAMS += examples/pebs/pebs
TESTS += examples/pebs/check.sh
EXTRA_DIST += examples/pebs/check.sh

examples_pebs_pebs_SOURCES = examples/pebs/pebs.c
examples_pebs_pebs_CPPFLAGS = $(AM_CPPFLAGS) $(db_cppflags)
examples_pebs_pebs_LDADD = $(db_libs)
$(examples_pebs_pebs_OBJECTS): generated/outputs

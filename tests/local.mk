# cmocka programs. Each is built from the C file of its name, and linked with all that we build.
unit_tests = \
	tests/unit/arena-test \
	tests/unit/c-text-test \
	tests/unit/decode-test \
	tests/unit/detect-test \
	tests/unit/encode-test \
	tests/unit/expr-test \
	tests/unit/filters-test \
	tests/unit/groups-test \
	tests/unit/list-test \
	tests/unit/merge-test \
	tests/unit/metrics-test \
	tests/unit/no-pmu-test \
	tests/unit/perf-list-test \
	tests/unit/perf-test \
	tests/unit/pfm-test \
	tests/unit/plan-test \
	tests/unit/processor-test \
	tests/unit/registers-test \
	tests/unit/schedule-test \
	tests/unit/strings-test \
	tests/unit/threads-test

script_tests = \
	tests/run-cases \
	tests/stat/counting \
	tests/guards/abi \
	tests/guards/bundle \
	tests/guards/exports \
	tests/guards/freestanding \
	tests/guards/generated-c \
	tests/guards/headers \
	tests/guards/reproducible

if COMPILER
TESTS += $(script_tests)
LDADD = evc/libcompiler.a $(db_libs) $(YAML_LIBS) $(CMOCKA_LIBS)

if CMOCKA
check_PROGRAMS += $(unit_tests)
TESTS += $(unit_tests)
endif
endif

tests_unit_threads_test_LDFLAGS = -pthread

$(addsuffix .$(OBJEXT),$(unit_tests)): | generated/outputs

EXTRA_DIST += tests/stat/kernel.yaml
EXTRA_DIST += $(script_tests) tests/cases tests/guest tests/guards/common.sh tests/guards/abi.yaml tests/guards/abi-tables.txt tests/unit/sysfs.h tests/unit/toy.h tests/unit/unit.h

AM_TESTS_ENVIRONMENT = \
	export SOURCE_DIR='$(abs_top_srcdir)' BUILD_DIR='$(abs_top_builddir)' CC='$(CC)' \
	  LINK_FLAGS='$(CFLAGS) $(LDFLAGS)' \
	  FREESTANDING_SOURCES='$(filter %.c,$(freestanding_sources) $(metrics_sources))';

# Rewrites the expectations of tests/cases. The diff is the review.
.PHONY: refresh-cases
refresh-cases: all
	$(AM_TESTS_ENVIRONMENT) $(srcdir)/tests/run-cases --refresh

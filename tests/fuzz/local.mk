fuzz_sources = tests/fuzz/compiler.c tests/fuzz/fuzz.h tests/fuzz/runtime.c \
	tests/fuzz/vendor_formula.c evc/import/input/formula.c evc/import/model/calculation.c \
	evc/import/model/calculation_text.c
fuzz_sources += tests/fuzz/perfstat.c $(perfstat_sources)
fuzz_sources += tests/fuzz/libpfm.c
fuzz_libs = compat/libpfm/libstandin.la $(LDADD) -lpthread
fuzz_sources += tests/fuzz/perf.c

if COMPILER
if CMOCKA
check_PROGRAMS += tests/fuzz/replay-test
TESTS += tests/fuzz/replay-test
endif
endif
tests_fuzz_replay_test_SOURCES = tests/fuzz/replay-test.c $(fuzz_sources)
tests_fuzz_replay_test_LDADD = $(fuzz_libs)

# tests/fuzz/run builds this one, with clang.
EXTRA_PROGRAMS += tests/fuzz/fuzzer
tests_fuzz_fuzzer_SOURCES = tests/fuzz/libfuzzer.c $(fuzz_sources)
tests_fuzz_fuzzer_LDADD = $(fuzz_libs)
tests_fuzz_fuzzer_LDFLAGS = -fsanitize=fuzzer

EXTRA_DIST += tests/fuzz/run tests/fuzz/description tests/fuzz/expression tests/fuzz/schedule \
	tests/fuzz/formula tests/fuzz/libpfm tests/fuzz/vendor-formula tests/fuzz/perfstat tests/fuzz/string \
	tests/fuzz/list tests/fuzz/sysfs

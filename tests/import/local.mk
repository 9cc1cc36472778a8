import_tests = \
	tests/import/bases \
	tests/import/formats \
	tests/import/refusals

if COMPILER
TESTS += $(import_tests)
endif

EXTRA_DIST += $(import_tests) \
	tests/import/arm \
	tests/import/common.sh \
	tests/import/faults \
	tests/import/intel \
	tests/import/perf \
	tests/import/skylakex.expected

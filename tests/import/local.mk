import_tests = \
	tests/import/bases \
	tests/import/formats \
	tests/import/refresh \
	tests/import/refusals \
	tests/import/saved-forms \
	tests/import/shipped \
	tests/import/unknown-models \
	tests/import/vendor-metrics

if COMPILER
TESTS += $(import_tests)
endif

EXTRA_DIST += $(import_tests) \
	tests/import/arm \
	tests/import/common.sh \
	tests/import/db \
	tests/import/faults \
	tests/import/intel \
	tests/import/metrics \
	tests/import/perf \
	tests/import/skylakex.expected \
	tests/import/toy \
	tests/import/unknown

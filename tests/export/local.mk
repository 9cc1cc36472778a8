# The other tests of this folder need perf, Linux's source, a browser or jsonschema, and CI runs them.
if COMPILER
TESTS += tests/export/json.sh
endif

EXTRA_DIST += \
	tests/export/browser.py \
	tests/export/json.sh \
	tests/export/mock-kernel.c \
	tests/export/support.py \
	tests/export/test_formulas.py \
	tests/export/test_json.py \
	tests/export/test_page.py \
	tests/export/test_perf_files.py \
	tests/export/test_perf_tool.py \
	tests/export/test_schema.py

input_tests = \
	tests/input/checks \
	tests/input/forms \
	tests/input/limits \
	tests/input/output \
	tests/input/text

if COMPILER
TESTS += $(input_tests)
endif

EXTRA_DIST += $(input_tests) tests/input/common.sh tests/input/samples tests/input/print-doc.c

input_tests = \
	tests/input/checks \
	tests/input/depfile \
	tests/input/forms \
	tests/input/header-names \
	tests/input/limits \
	tests/input/many-rules \
	tests/input/only \
	tests/input/output \
	tests/input/shared-folder \
	tests/input/streams \
	tests/input/text

if COMPILER
TESTS += $(input_tests)
endif

EXTRA_DIST += $(input_tests) tests/input/common.sh tests/input/samples tests/input/print-doc.c

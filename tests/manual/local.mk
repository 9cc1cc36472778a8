if OWN_EVC
TESTS += tests/manual/run
endif

EXTRA_DIST += tests/manual/files tests/manual/pages.py tests/manual/run tests/manual/shell.sh \
	examples/metrics examples/overlay examples/tutorial

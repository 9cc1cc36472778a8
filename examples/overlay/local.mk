if OWN_EVC
TESTS += examples/overlay/check.sh
endif

EXTRA_DIST += \
	examples/overlay/README.md \
	examples/overlay/amdzen4.yaml \
	examples/overlay/check.sh

if OWN_EVC
TESTS += tests/fam15h/check.sh
endif

EXTRA_DIST += \
	tests/fam15h/check.sh \
	tests/fam15h/fam15h.yaml

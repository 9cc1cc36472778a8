if OWN_EVC
TESTS += examples/tutorial/check.sh
endif

EXTRA_DIST += \
	examples/tutorial/1-events.yaml \
	examples/tutorial/2-masks.yaml \
	examples/tutorial/3-registers.yaml \
	examples/tutorial/4-probe.yaml \
	examples/tutorial/check-page \
	examples/tutorial/check.sh \
	examples/tutorial/metrics.yaml \
	examples/tutorial/start.c \
	examples/tutorial/wren.yaml

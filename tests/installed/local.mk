# `make installcheck` builds and runs each of these examples against the installed evc.
ways_in = header library bundle make autotools cmake meson bare-metal

release_tests = tests/installed/manual tests/installed/version
TESTS += $(release_tests)
EXTRA_DIST += $(release_tests) tests/installed/check $(addprefix examples/,$(ways_in))

installcheck-local: $(addprefix installcheck-,tools $(ways_in) perf-group)

installcheck-%: FORCE
	@PKG_CONFIG_PATH="$(pkgconfigdir):$$PKG_CONFIG_PATH" CC='$(CC)' $(srcdir)/tests/installed/check $*
EXTRA_DIST += tests/size

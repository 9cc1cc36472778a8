# `make installcheck` builds and runs each of these examples against the installed evc.
ways_in = header library bundle make autotools cmake meson bare-metal

TESTS += tests/installed/manual tests/installed/quotes
EXTRA_DIST += tests/installed/check tests/installed/manual tests/installed/quotes \
	$(addprefix examples/,$(ways_in))

installcheck-local: $(addprefix installcheck-,tools $(ways_in) perf-group)

installcheck-%: FORCE
	@PKG_CONFIG_PATH="$(pkgconfigdir):$$PKG_CONFIG_PATH" CC='$(CC)' $(srcdir)/tests/installed/check $*
EXTRA_DIST += tests/size

ACLOCAL_AMFLAGS = -I m4

# The defaults suit the compiler, evq and the tests. The libraries see less.
AM_CPPFLAGS = $(compiler_cppflags) $(db_cppflags) $(CMOCKA_CFLAGS)
AM_CFLAGS = -std=c11 $(WARN_CFLAGS)

# configure's own list of macros is long, and the sources need only these.
DEFS = -DPACKAGE_VERSION='"$(PACKAGE_VERSION)"' -D_FILE_OFFSET_BITS=64

# Each folder's local.mk adds to these.
bin_PROGRAMS =
check_PROGRAMS =
lib_LTLIBRARIES =
noinst_LIBRARIES =
noinst_LTLIBRARIES =
pkgconfig_DATA =
CLEANFILES =
EXTRA_PROGRAMS =
EXTRA_DIST = CHANGELOG.md LICENSE README.md abi scripts
MAINTAINERCLEANFILES =
TESTS =

# Automake allows one rule of each of these kinds, so the folders name targets of their own.
clean_targets =
dist_targets =
install_targets =
uninstall_targets =

include runtime/linux/local.mk
include runtime/perf/local.mk
include runtime/local.mk
include support/local.mk
include evc/local.mk
include evc/import/local.mk
include evc/emit/local.mk
include db/local.mk
include generated/local.mk
include evq/local.mk
include compat/libpfm/local.mk
include integration/local.mk
include docs/local.mk
include tests/local.mk
include tests/input/local.mk
include tests/property/local.mk
include tests/fuzz/local.mk
include bench/local.mk
include tests/differential/local.mk
include tests/libpfm/local.mk
include tests/fam15h/local.mk
include tests/installed/local.mk
include tests/manual/local.mk
include tests/import/local.mk
include tests/export/local.mk
include examples/kvm-filter/local.mk
include examples/pebs/local.mk
include examples/perf-group/local.mk

clean-local: $(clean_targets)
dist-hook: $(dist_targets)
install-data-local: $(install_targets)
uninstall-local: $(uninstall_targets)

re2c_says = $(re2c_says_$(V))
re2c_says_ = $(re2c_says_$(AM_DEFAULT_VERBOSITY))
re2c_says_0 = @echo "  RE2C    " $@;

%.c: %.re
	@$(MKDIR_P) $(@D)
	$(re2c_says)$(or $(RE2C),re2c) -W -Werror --no-generation-date --no-version -i -o $@ $<

.DELETE_ON_ERROR:
.PRECIOUS: test-suite.log
.PHONY: FORCE $(clean_targets) $(dist_targets) $(install_targets) $(uninstall_targets)
FORCE:

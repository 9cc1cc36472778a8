# What other projects' builds need of an installed evc.
EXTRA_DIST += runtime/libevc.map generated/libevc-db.map

if VERSION_SCRIPTS
runtime_libevc_la_LDFLAGS += -Wl,--version-script=$(srcdir)/runtime/libevc.map
EXTRA_runtime_libevc_la_DEPENDENCIES = runtime/libevc.map
generated_libevc_db_la_LDFLAGS += -Wl,--version-script=$(srcdir)/generated/libevc-db.map
EXTRA_generated_libevc_db_la_DEPENDENCIES = generated/libevc-db.map
endif

aclocaldir = $(datadir)/aclocal
dist_aclocal_DATA = m4/evc.m4
dist_pkgdata_DATA = integration/evc.mk

cmakedir = $(libdir)/cmake/evc
cmake_DATA = integration/evc-config.cmake integration/evc-config-version.cmake
dist_cmake_DATA = integration/evc-generate.cmake
EXTRA_DIST += $(cmake_DATA:=.in)
CLEANFILES += $(cmake_DATA)

# configure would leave ${prefix} in the paths.
integration/%.cmake: integration/%.cmake.in Makefile
	@$(MKDIR_P) $(@D)
	$(AM_V_GEN)sed $(foreach name,PACKAGE_VERSION bindir cmakedir dbdir includedir libdir, \
	  -e 's|@$(name)@|$($(name))|g') $< >$@

# A build of the packages leaves folders of its own in debian/.
EXTRA_DIST += $(addprefix debian/,changelog control copyright not-installed rules source/format \
	evc.install libevc-db1.install libevc-dev.install libevc-pfm4.install libevc1.install)

if LIBPFM4
check_PROGRAMS += tests/libpfm/client-test tests/libpfm/layout-test
TESTS += tests/libpfm/client-test tests/libpfm/layout-test
if COMPILER
TESTS += tests/libpfm/vendor
endif
endif
EXTRA_DIST += tests/libpfm/papi.sh tests/libpfm/vendor

tests_libpfm_client_test_CPPFLAGS = $(AM_CPPFLAGS) -D_GNU_SOURCE
tests_libpfm_client_test_LDADD = $(standin_libs) $(CMOCKA_LIBS)
tests_libpfm_layout_test_LDADD = $(CMOCKA_LIBS)

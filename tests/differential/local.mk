if LIBPFM4
check_PROGRAMS += tests/differential/calls tests/differential/libpfm4 tests/differential/standin
TESTS += tests/differential/calls tests/differential/libpfm4 tests/differential/standin
else
TESTS += tests/differential/libpfm4-is-missing.sh
endif
EXTRA_DIST += tests/differential/drivers.py tests/differential/libraries.h \
	tests/differential/libpfm4-is-missing.sh

tests_differential_libpfm4_SOURCES = tests/differential/libpfm4.c
tests_differential_libpfm4_CPPFLAGS = $(AM_CPPFLAGS) $(CMOCKA_CFLAGS) -D_XOPEN_SOURCE=700
tests_differential_libpfm4_LDADD = $(db_libs) $(CMOCKA_LIBS) -lpfm

tests_differential_standin_CPPFLAGS = $(tests_differential_libpfm4_CPPFLAGS)
tests_differential_standin_LDADD = $(standin_libs) $(CMOCKA_LIBS) -ldl

tests_differential_calls_CPPFLAGS = $(tests_differential_standin_CPPFLAGS)
tests_differential_calls_LDADD = $(tests_differential_standin_LDADD)

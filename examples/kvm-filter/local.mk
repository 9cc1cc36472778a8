check_PROGRAMS += examples/kvm-filter/kvm-filter
TESTS += examples/kvm-filter/check.sh
EXTRA_DIST += examples/kvm-filter/check.sh

examples_kvm_filter_kvm_filter_SOURCES = examples/kvm-filter/kvm-filter.c
examples_kvm_filter_kvm_filter_LDADD = $(db_libs)

AC_INIT([acme], [1.0])
AM_INIT_AUTOMAKE([foreign subdir-objects])
AC_PROG_CC
EVC_INIT([1.0])
AC_CONFIG_FILES([Makefile])
AC_OUTPUT

AC_PREREQ([2.69])
AC_INIT([evc], [1.1.0])
AC_CONFIG_SRCDIR([runtime/include/evc/evc.h])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_MACRO_DIRS([m4])

dnl The rules for generated/ need GNU make.
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects tar-ustar -Wall -Wno-portability])
AM_SILENT_RULES([yes])

: "${CFLAGS=-O2}"
: "${AR_FLAGS=cr}"
AC_PROG_CC
AC_PROG_LN_S
LT_INIT
AM_CONDITIONAL([SHARED_LIBRARIES], [test "$enable_shared" = yes])
PKG_PROG_PKG_CONFIG
PKG_INSTALLDIR

dnl The shared libraries' current:revision:age, which does not follow the release number.
AC_SUBST([LIBRARY_VERSION], [1:0:0])
AC_SUBST([ARFLAGS], [$AR_FLAGS])
AC_SUBST([PIC_CFLAGS], [$lt_prog_compiler_pic])

EVC_WARNINGS
EVC_VERSION_SCRIPTS

AC_ARG_ENABLE([compiler],
  [AS_HELP_STRING([--disable-compiler],
    [leave out evc and evq's -d, and take the tables from the release tarball or from EVC])],
  [], [enable_compiler=yes])
AC_ARG_VAR([RE2C], [the lexer generator, which a release tarball does not need])
AC_ARG_VAR([EVC], [an evc that runs on the build machine, to compile db/ with])

AC_CHECK_PROG([RE2C], [re2c], [re2c])
AS_IF([test -z "$RE2C" && test ! -f "$srcdir/runtime/encode/lexer.c"],
  [AC_MSG_ERROR([re2c is needed to build from a checkout (Debian: re2c)])])

AS_IF([test "$enable_compiler" = yes], [
  PKG_CHECK_MODULES([YAML], [yaml-0.1], [],
    [AC_MSG_ERROR([the compiler needs libyaml (Debian: libyaml-dev)])])
  PKG_CHECK_MODULES([JANSSON], [jansson], [],
    [AC_MSG_ERROR([the compiler needs Jansson (Debian: libjansson-dev)])])
  AC_CHECK_HEADER([uthash.h], [],
    [AC_MSG_ERROR([the compiler needs uthash (Debian: uthash-dev)])])
])
AM_CONDITIONAL([COMPILER], [test "$enable_compiler" = yes])

AC_MSG_CHECKING([where the tables come from])
AS_IF([test -n "$EVC"], [tables=$EVC],
  [test "$enable_compiler" = yes && test "$cross_compiling" != yes], [tables="the new evc"],
  [test -f "$srcdir/generated/shipped/evc-db.c"], [tables="the tarball"],
  [AC_MSG_ERROR([no evc can run here: build from a release tarball, or name one with EVC=])])
AC_MSG_RESULT([$tables])
AM_CONDITIONAL([OWN_EVC], [test "$tables" = "the new evc"])
AM_CONDITIONAL([SHIPPED_TABLES], [test "$tables" = "the tarball"])

AC_ARG_WITH([pmus],
  [AS_HELP_STRING([--with-pmus=LIST],
    [build in only these architectures (x86, arm, power, riscv, s390), x86 vendors (intel, amd)
     or processors (spr, amdzen4, 'neoverse*'), separated by commas @<:@all@:>@])],
  [], [with_pmus=all])
AS_CASE([$with_pmus],
  [all | yes], [],
  [no | '' | *[[!A-Za-z0-9_,*?\ -]]*],
    [AC_MSG_ERROR([--with-pmus takes names separated by commas, such as arm,spr])],
  [CHOSEN_PMUS=$with_pmus])
AC_SUBST([CHOSEN_PMUS])

AC_ARG_WITH([vendor-events],
  [AS_HELP_STRING([--with-vendor-events=DIR],
    [import the JSON event files of Linux perf, Intel or Arm in DIR, and build them in too])],
  [], [with_vendor_events=no])
AS_IF([test "$with_vendor_events" != no], [
  test "$tables" != "the tarball" ||
    AC_MSG_ERROR([--with-vendor-events needs an evc that runs here; name one with EVC=])
  VENDOR_EVENTS=`CDPATH= cd "$with_vendor_events" 2>/dev/null && pwd` ||
    AC_MSG_ERROR([--with-vendor-events needs a folder, and '$with_vendor_events' is none])
])
AC_SUBST([VENDOR_EVENTS])
AM_CONDITIONAL([WITH_VENDOR_EVENTS], [test -n "$VENDOR_EVENTS"])

PKG_CHECK_MODULES([CMOCKA], [cmocka], [have_cmocka=yes], [have_cmocka=no
  AC_MSG_WARN([without cmocka (Debian: libcmocka-dev), make check leaves out the unit tests])])
AM_CONDITIONAL([CMOCKA], [test "$have_cmocka" = yes])

AC_CHECK_HEADER([perfmon/pfmlib.h], [AC_CHECK_LIB([pfm], [pfm_initialize], [have_libpfm4=yes])])
AM_CONDITIONAL([LIBPFM4], [test "$have_libpfm4" = yes && test "$have_cmocka" = yes])

AC_CONFIG_FILES([Makefile runtime/evc.pc])
AC_OUTPUT

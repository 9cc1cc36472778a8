# evc.m4 - compile descriptions of performance events in an automake project
# serial 1
# SPDX-License-Identifier: MIT

# EVC_INIT([MIN-VERSION])
# -----------------------
# Finds evc, or stops configure, and sets:
#   EVC_CFLAGS, EVC_LIBS  the runtime
#   EVC                   the compiler, which the user may name instead
#   EVC_DBDIR             the shipped descriptions
#   EVC_MAKEFILE          the rules, for `include $(EVC_MAKEFILE)'; they need GNU make
AC_DEFUN([EVC_INIT], [
  PKG_CHECK_MODULES([EVC], [evc m4_ifval([$1], [>= $1])])
  PKG_CHECK_VAR([EVC_DBDIR], [evc], [dbdir])
  PKG_CHECK_VAR([EVC_MAKEFILE], [evc], [makefile])
  AS_IF([test ! -f "$EVC_MAKEFILE"], [AC_MSG_ERROR([evc.mk is missing; name it with EVC_MAKEFILE=])])

  dnl In a cross build, the compiler beside the runtime would not run here.
  AC_ARG_VAR([EVC], [an evc that runs on the build machine])
  evc_path=$PATH
  AS_IF([test "$cross_compiling" != yes],
    [evc_path=`$PKG_CONFIG --variable=bindir evc`$PATH_SEPARATOR$PATH])
  AS_IF([test -z "$EVC"], [AC_PATH_PROG([EVC], [evc], [], [$evc_path])])
  AS_IF([test -z "$EVC"], [AC_MSG_ERROR([the compiler evc is missing; name it with EVC=])])
])

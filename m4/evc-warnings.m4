# EVC_WARNINGS
# ------------
# Sets WARN_CFLAGS to those of our warning flags that the C compiler knows, and
# adds -Werror after --enable-werror.
AC_DEFUN([EVC_WARNINGS], [
  AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [make warnings errors])])
  evc_user_cflags=$CFLAGS
  WARN_CFLAGS=
  for evc_flag in -Wall -Wextra -Wconversion -Wstrict-prototypes -Wmissing-prototypes; do
    AC_MSG_CHECKING([whether $CC takes $evc_flag])
    CFLAGS="$evc_user_cflags -Werror $evc_flag"
    AC_COMPILE_IFELSE([AC_LANG_SOURCE([[typedef int probe;]])],
      [AC_MSG_RESULT([yes]); WARN_CFLAGS="$WARN_CFLAGS $evc_flag"], [AC_MSG_RESULT([no])])
  done
  CFLAGS=$evc_user_cflags
  AS_IF([test "$enable_werror" = yes], [WARN_CFLAGS="$WARN_CFLAGS -Werror"])
  AC_SUBST([WARN_CFLAGS])
])

# EVC_VERSION_SCRIPTS
# -------------------
# Sets the conditional VERSION_SCRIPTS if the linker can give symbols versions.
AC_DEFUN([EVC_VERSION_SCRIPTS], [
  AC_CACHE_CHECK([whether the linker takes version scripts], [evc_cv_version_scripts], [
    evc_user_ldflags=$LDFLAGS
    LDFLAGS="$LDFLAGS -Wl,--version-script=conftest.map"
    echo 'PROBE { global: *; };' >conftest.map
    AC_LINK_IFELSE([AC_LANG_PROGRAM], [evc_cv_version_scripts=yes], [evc_cv_version_scripts=no])
    rm -f conftest.map
    LDFLAGS=$evc_user_ldflags
  ])
  AM_CONDITIONAL([VERSION_SCRIPTS], [test "$evc_cv_version_scripts" = yes])
])

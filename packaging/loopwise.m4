# LOOPWISE_CHECK([IF-FOUND], [IF-NOT-FOUND])
#
# Sets LOOPWISE_FLAGS to the flags that load loopwise into the compiler of the
# current language, or to nothing.  Use them to compile and to link.  Adds the
# options --without-loopwise, and --with-loopwise[=PLUGIN], which makes it an
# error if the plugin does not load.
#
# Any project may copy and change this file, under any licence.

#serial 1

AC_DEFUN([LOOPWISE_CHECK], [
AC_ARG_WITH([loopwise],
  [AS_HELP_STRING([--with-loopwise@<:@=PLUGIN@:>@],
     [optimise loops with the GCC plugin loopwise @<:@if it loads@:>@])],
  [], [with_loopwise=check])
AC_MSG_CHECKING([for the flags that load loopwise])
LOOPWISE_FLAGS=
AS_CASE([$with_loopwise],
  [no], [],
  [yes | check],
    [_LOOPWISE_TRY([`${PKG_CONFIG:-pkg-config} --cflags loopwise 2>/dev/null`])
     _LOOPWISE_TRY([-fplugin=loopwise])],
  [_LOOPWISE_TRY([-fplugin=$with_loopwise])])
AC_MSG_RESULT([${LOOPWISE_FLAGS:-none}])
AC_SUBST([LOOPWISE_FLAGS])
AS_IF([test -n "$LOOPWISE_FLAGS"], [$1],
  [AS_CASE([$with_loopwise], [no | check], [$2],
     [AC_MSG_FAILURE([loopwise does not load into this compiler])])])
])

# _LOOPWISE_TRY(FLAGS): takes FLAGS if they work and no others have.
AC_DEFUN([_LOOPWISE_TRY], [
AS_IF([test -z "$LOOPWISE_FLAGS"],
  [loopwise_saved=$CPPFLAGS
   loopwise_flags=$1
   CPPFLAGS="$CPPFLAGS $loopwise_flags"
   AC_COMPILE_IFELSE([AC_LANG_PROGRAM([[#ifndef __LOOPWISE__
#error the plugin is not loaded
#endif]])], [LOOPWISE_FLAGS=$loopwise_flags])
   CPPFLAGS=$loopwise_saved])
])

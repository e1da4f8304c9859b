AC_INIT([loopwise], [0.1.0])
AC_CONFIG_SRCDIR([plugin/loopwise.cc])
AC_CONFIG_AUX_DIR([build-aux])
AM_INIT_AUTOMAKE([foreign subdir-objects -Wall -Wno-portability])
AM_SILENT_RULES([yes])
AC_PROG_CC
AC_PROG_CXX
AM_PROG_AR
AC_PROG_RANLIB

AC_ARG_WITH([target-gcc],
  [AS_HELP_STRING([--with-target-gcc=PATH],
     [the compiler to plug into @<:@gcc@:>@])],
  [TARGET_GCC=$withval], [TARGET_GCC=gcc])
AC_SUBST([TARGET_GCC])

gcc_plugin_dir=`$TARGET_GCC -print-file-name=plugin` ||
  AC_MSG_ERROR([cannot run $TARGET_GCC])
AS_IF([test ! -f "$gcc_plugin_dir/include/gcc-plugin.h"],
  [AC_MSG_ERROR([$TARGET_GCC has no plugin headers; install gcc-N-plugin-dev])])
AC_SUBST([GCC_PLUGIN_INCLUDE], [$gcc_plugin_dir/include])
AC_SUBST([plugindir], [$gcc_plugin_dir])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT

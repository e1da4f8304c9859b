AC_PREREQ([2.69])
AC_INIT([loopwise], [0.1.0])
AC_CONFIG_SRCDIR([plugin/loopwise.cc])
AC_CONFIG_AUX_DIR([build-aux])
AM_INIT_AUTOMAKE([foreign subdir-objects tar-ustar -Wall -Wno-portability])
AM_SILENT_RULES([yes])

dnl Without flags of the user's, no folder's name reaches the plugin, so that
dnl any two builds are byte-identical.  Of two maps that match, the last counts.
source_map='-ffile-prefix-map=$(srcdir)/='
build_map='-ffile-prefix-map="$(abs_builddir)"=.'
AS_CASE([`pwd`],
  ["$srcdir"/*], [PREFIX_MAPS="$source_map $build_map"],
  [PREFIX_MAPS="$build_map $source_map"])
AS_IF([test -n "${CFLAGS+set}${CXXFLAGS+set}"], [PREFIX_MAPS=])
AC_SUBST([PREFIX_MAPS])

dnl The C++ code is paged in whole by every compilation, and has no hot spot.
: "${CXXFLAGS=-g -Os}"

dnl The plugin is host code, whichever compiler it plugs into.
AC_PROG_CC
AC_PROG_CXX
AM_PROG_AR
AC_PROG_RANLIB
AC_CHECK_TOOL([NM], [nm])
AC_CHECK_TOOL([OBJCOPY], [objcopy])
AS_IF([test -z "$NM" || test -z "$OBJCOPY"],
  [AC_MSG_ERROR([nm or objcopy is missing; on Debian, install binutils])])
AC_LANG([C++])
AC_COMPILE_IFELSE([AC_LANG_PROGRAM([[#include <memory>]])], [],
  [AC_MSG_ERROR([no working C++ compiler; on Debian, install g++])])

dnl plugin/link.sh needs machine code from a partial link, even under -flto.
AC_MSG_CHECKING([whether $CXX takes -flinker-output=nolto-rel])
PARTIAL_LINK_FLAGS="-r -nostdlib -flinker-output=nolto-rel"
AC_LANG_CONFTEST([AC_LANG_PROGRAM()])
AS_IF([$CXX $PARTIAL_LINK_FLAGS -o conftest.o conftest.cpp 2>&AS_MESSAGE_LOG_FD],
  [AC_MSG_RESULT([yes])],
  [AC_MSG_RESULT([no]); PARTIAL_LINK_FLAGS="-r -nostdlib"])
rm -f conftest.o conftest.cpp
AC_SUBST([PARTIAL_LINK_FLAGS])

dnl On x86, GCC copies a polynomial with "rep movs", which is slow to start.
AC_MSG_CHECKING([whether $CC can leave large copies to memcpy])
AC_LANG_PUSH([C])
COPY_FLAGS=-mstringop-strategy=libcall
saved_CFLAGS=$CFLAGS
CFLAGS="$CFLAGS $COPY_FLAGS"
AC_COMPILE_IFELSE([AC_LANG_PROGRAM()],
  [AC_MSG_RESULT([yes])], [AC_MSG_RESULT([no]); COPY_FLAGS=])
CFLAGS=$saved_CFLAGS
AC_LANG_POP([C])
AC_SUBST([COPY_FLAGS])

dnl cc1 does not load the shared C++ library.  Loading it for the little that
dnl the plugin uses doubles the time and the memory that the plugin adds.
AC_MSG_CHECKING([whether the C++ library can be linked into the plugin])
STATIC_RUNTIME="-static-libstdc++ -static-libgcc"
saved_LDFLAGS=$LDFLAGS
LDFLAGS="$LDFLAGS -fPIC -shared $STATIC_RUNTIME"
AC_LINK_IFELSE(
  [AC_LANG_SOURCE([[#include <string>
                    std::string f (const char *s) { return s; }]])],
  [AC_MSG_RESULT([yes])], [AC_MSG_RESULT([no]); STATIC_RUNTIME=])
LDFLAGS=$saved_LDFLAGS
AC_SUBST([STATIC_RUNTIME])

dnl The compiler to plug into.
AC_ARG_WITH([target-gcc],
  [AS_HELP_STRING([--with-target-gcc=PATH],
     [the compiler to plug into @<:@gcc@:>@])],
  [TARGET_GCC=$withval], [TARGET_GCC=gcc])
AS_CASE([$TARGET_GCC],
  [yes | no | ""], [AC_MSG_ERROR([--with-target-gcc needs a compiler's name])],
  [/*], [],
  [*/*], [TARGET_GCC=`pwd`/$TARGET_GCC])
AC_SUBST([TARGET_GCC])

AC_MSG_CHECKING([for the compiler to plug into])
TARGET_TRIPLE=`$TARGET_GCC -dumpmachine 2>&AS_MESSAGE_LOG_FD` ||
  AC_MSG_ERROR([cannot run $TARGET_GCC; name a GCC with --with-target-gcc=PATH])
TARGET_GCC_VERSION=`$TARGET_GCC -dumpfullversion 2>&AS_MESSAGE_LOG_FD` ||
  AC_MSG_ERROR([$TARGET_GCC is not GCC 11 or later])
TARGET_GCC_MAJOR=${TARGET_GCC_VERSION%%.*}
AC_MSG_RESULT([$TARGET_GCC, GCC $TARGET_GCC_VERSION for $TARGET_TRIPLE])
AS_CASE([$TARGET_GCC_MAJOR],
  [1[[1-6]]], [],
  [1[[7-9]] | [[2-9]][[0-9]]],
    [AC_MSG_WARN([loopwise is tested with GCC 11 to 16; run "make check"])],
  [AC_MSG_ERROR([$TARGET_GCC is not GCC 11 or later])])
AC_SUBST([TARGET_TRIPLE])
AC_SUBST([TARGET_GCC_VERSION])
AC_SUBST([TARGET_GCC_MAJOR])

AC_ARG_VAR([TARGET_GXX], [the C++ driver of the compiler to plug into])
AS_IF([test -z "$TARGET_GXX"],
  [TARGET_GXX=`AS_ECHO(["$TARGET_GCC"]) |
     sed ['s,gcc\([^/]*\)$,g++\1,;t
           s,cc$,c++,']`])

AC_MSG_CHECKING([for GCC's plugin headers])
gcc_plugin_dir=`$TARGET_GCC -print-file-name=plugin`
AS_IF([test ! -f "$gcc_plugin_dir/include/gcc-plugin.h"],
  [AC_MSG_RESULT([no])
   package=gcc-$TARGET_GCC_MAJOR-plugin-dev
   AS_CASE([$TARGET_GCC], [*$TARGET_TRIPLE-gcc*],
     [test "$TARGET_TRIPLE" = "`$CC -dumpmachine`" ||
        package=$package-$TARGET_TRIPLE])
   AC_MSG_ERROR([$TARGET_GCC has no plugin headers.
On Debian, install $package; on Fedora, gcc-plugin-devel.])])
gcc_plugin_dir=`cd "$gcc_plugin_dir" && pwd -P`
AC_SUBST([GCC_PLUGIN_INCLUDE], [$gcc_plugin_dir/include])
AC_MSG_RESULT([$GCC_PLUGIN_INCLUDE])

dnl GCC's headers include these.
AC_CHECK_HEADER([gmp.h], [],
  [AC_MSG_ERROR([gmp.h is missing.
On Debian, install libgmp-dev; on Fedora, gmp-devel.])], [ ])
AC_CHECK_HEADER([mpc.h], [],
  [AC_MSG_ERROR([mpc.h is missing.
On Debian, install libmpc-dev; on Fedora, libmpc-devel.])], [ ])

dnl loopwise-report reads GCC's optimisation records, which are compressed JSON.
AC_LANG_PUSH([C])
have_report=yes
AC_CHECK_HEADERS([zlib.h jansson.h], [], [have_report=no], [ ])
AC_CHECK_LIB([z], [gzopen], [:], [have_report=no])
AC_CHECK_LIB([jansson], [json_loadb], [:], [have_report=no])
AC_LANG_POP([C])
AM_CONDITIONAL([REPORT], [test $have_report = yes])
AS_IF([test $have_report = no],
  [AC_MSG_WARN([loopwise-report is left out, as it needs zlib and jansson.
On Debian, install zlib1g-dev and libjansson-dev; on Fedora, zlib-devel and
jansson-devel.])])

AC_ARG_ENABLE([tests],
  [AS_HELP_STRING([--disable-tests],
     [build without DejaGnu, and so without "make check"])])
AC_CHECK_PROGS([DEJAGNU_RUNTEST], [runtest])
AS_IF([test -z "$DEJAGNU_RUNTEST" && test "$enable_tests" != no],
  [AC_MSG_ERROR([DejaGnu's runtest is missing.
Install the package dejagnu, or configure with --disable-tests.])])
: "${DEJAGNU_RUNTEST:=runtest}"

dnl The short name -fplugin=loopwise works only in GCC's own folder, so the
dnl plugin goes there unless --prefix names a place that GCC is not in.
AS_CASE([$prefix:$gcc_plugin_dir],
  [NONE:* | "$prefix:${prefix%/}"/*],
    [plugindir=$gcc_plugin_dir
     gccincludedir=`$TARGET_GCC -print-file-name=include`
     gccincludedir=`cd "$gccincludedir" && pwd -P`
     PLUGIN_FLAG=-fplugin=loopwise
     INCLUDE_FLAG=],
  [plugindir='${libdir}'/loopwise/$TARGET_TRIPLE/$TARGET_GCC_MAJOR
   gccincludedir='${includedir}'
   PLUGIN_FLAG='-fplugin=${plugindir}/loopwise.so'
   INCLUDE_FLAG='-I${gccincludedir}'])
AC_SUBST([plugindir])
AC_SUBST([gccincludedir])
AC_SUBST([PLUGIN_FLAG])
AC_SUBST([INCLUDE_FLAG])
AS_IF([test "$prefix" = NONE && test ! -w "$plugindir"],
  [AC_MSG_NOTICE([installing in $plugindir needs root;])
   AC_MSG_NOTICE([without root, configure with --prefix=\$HOME/.local])])

AC_CONFIG_FILES([Makefile loopwise.pc:packaging/loopwise.pc.in])
AC_OUTPUT

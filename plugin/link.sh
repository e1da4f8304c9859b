#!/bin/sh
# Usage: link.sh OUTPUT COMPILER... -- LINK-FLAG... -- INPUT...
#
# Links the plugin with weak references to GCC's symbols.  GCC binds every
# symbol as it opens a plugin, so another GCC would otherwise stop at some
# "undefined symbol" before version-check.cc could say what is wrong.
set -eu

output=$1
shift
whole=$output.whole.o
trap 'rm -f "$whole" "$output.strong" "$output.symbols"' EXIT

# Sorts the arguments into four lists, each quoted for eval.
compiler='' flags='' objects='' libraries='' part=0
for word; do
  quoted=\'$(printf '%s' "$word" | sed "s/'/'\\\\''/g")\'
  case $part:$word in
    *:--) part=$((part + 1)) ;;
    0:*) compiler="$compiler $quoted" ;;
    1:*) flags="$flags $quoted" ;;
    *.o | *.a) objects="$objects $quoted" ;;
    *) libraries="$libraries $quoted" ;;
  esac
done

link_shared ()
{
  eval "$compiler $flags -o \"\$1\" \"\$whole\" $libraries"
}

eval "$compiler $PARTIAL_LINK_FLAGS -o \"\$whole\" $objects"

# What no library supplies, and so has no version, is GCC's to supply.  Our own
# names stay strong, so that a missing definition is still reported.
link_shared "$output.strong"
$NM --dynamic --undefined-only --with-symbol-versions "$output.strong" |
  awk '$2 !~ /@|^lw_|8loopwise/ { print $2 }' > "$output.symbols"
$OBJCOPY --weaken-symbols="$output.symbols" "$whole"
link_shared "$output"

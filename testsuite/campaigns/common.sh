# shellcheck shell=bash disable=SC2034
# What the campaigns share: the compilers, a pool of jobs, and the tally.
# make sets TARGET_GCC, LW_SOURCE and LW_BUILD.

set -u
export LC_ALL=C
ulimit -c 0

campaign=${0##*/}
work=${LW_RESULTS:-$LW_BUILD/campaign-results/$campaign}
jobs=${LW_JOBS:-$(nproc)}
gcc=$TARGET_GCC
gxx=${TARGET_GXX:-${TARGET_GCC%gcc*}g++${TARGET_GCC##*gcc}}
plugin="-fplugin=$LW_BUILD/loopwise.so -fchecking=2"
no_costs=-fplugin-arg-loopwise-cost-model=off
triple=$($gcc -dumpmachine)

# The command that goes before a program of the target.
emulator=
if [[ $triple != "$(uname -m)"-* && $triple != *-none-* ]]; then
  libc=$(realpath "$($gcc -print-file-name=libc.so.6)")
  emulator="qemu-${triple%%-*} -L ${libc%/*/*}"
fi

# Other builds, made from here, are for other compilers.
unset MAKEFLAGS MAKELEVEL TARGET_GXX LW_RESULTS

rm -rf "$work"
mkdir -p "$work/failures" "$work/scratch"
: >"$work/tally"

die() {
  echo "$campaign: $*" >&2
  exit 2
}

need_hosted_target() {
  [[ $triple != *-none-* ]] || die "the programs of $gcc cannot be run"
}

# has_board TRIPLE: whether the programs of a bare-metal target can be run.
has_board() {
  [[ $1 == arm-none-* ]] && command -v qemu-system-arm >/dev/null
}

# Like need_hosted_target, but takes an emulated board too, and sets `board'.
use_board() {
  local flags
  board=
  has_board "$triple" || {
    need_hosted_target
    return
  }
  board="$LW_SOURCE/testsuite/boards/cortex-m/board ${BOARD:-m4}"
  flags=$($board flags "$work" $gcc) || die "cannot build for the board"
  gcc+=" $flags" gxx+=" $flags" emulator="$board run"
}

# has_32_bit_libraries C++-COMPILER
has_32_bit_libraries() {
  printf '#include <vector>\nint main () {}\n' |
    $1 -m32 -static -x c++ - -o "$work/scratch/probe" 2>/dev/null
}

# strict_alignment_flag TRIPLE: prints the flag that forbids unaligned accesses,
# if the target has one.
strict_alignment_flag() {
  case $1 in
  arm*) echo -mno-unaligned-access ;;
  aarch64* | riscv*) echo -mstrict-align ;;
  esac
}

# count N LABEL: adds to a line of the summary.
count() {
  echo "count $*" >>"$work/tally"
}

# count_remarks FILE: adds up what the plugin says it did, in a file from
# -fopt-info-loop-optimized.  Fails if that is nothing.
count_remarks() {
  [[ -s $1 ]] && awk '
    $2 == "optimized:" && $3 == "loopwise:" { times[$4]++; fired = 1 }
    /loopwise: versioned .*to drop/ { times["checks dropped"]++ }
    /loopwise: flattened by unrolling all/ { times["unrolled"]++ }
    /loopwise: flattened by unrolling up to/ { times["unrolled to a limit"]++ }
    /loopwise: versioned to unroll it/ { times["versioned to unroll"]++ }
    /loopwise: .* within a trip/ { times["vectors within a trip"]++ }
    /loopwise: .* rows at once/ { times["rows at once"]++ }
    END {
      for (verb in times) print "count", times[verb], "remarks:", verb
      exit !fired
    }' "$1" >>"$work/tally"
}

# new_warnings OLD NEW: those in the file NEW that are not in OLD.
new_warnings() {
  # Which use of an uninitialised value GCC names turns on any change to the code.
  local known='^$'
  ! grep -q 'uninitialized]' "$1" || known='uninitialized]'
  comm -13 <(grep ': warning: ' "$1" | sort -u) \
    <(grep ': warning: ' "$2" | grep -v "$known" | sort -u)
}

# build_in DIRECTORY SOURCE COMPILER TARGETS CONFIGURE-ARGUMENT...
build_in() (
  mkdir -p "$1" && cd "$1" || exit
  exec >log 2>&1
  [[ -f Makefile ]] || "$2/configure" --with-target-gcc="$3" "${@:5}" || exit
  make -j"$jobs" $4
)

# failure TEXT: reports a fault of the plugin.
failure() {
  count 1 failed
  printf '\rFAIL: %s\n' "$*" | tee -a "$work/failures/list"
}

has_failed_enough() {
  (($(grep -c '^count 1 failed$' "$work/tally") >= ${MAX_FAILURES:-20}))
}

# in_parallel FUNCTION ITEM...: calls FUNCTION on each item, in a scratch
# directory of its own, with a progress line.
in_parallel() {
  local function=$1 total=$(($# - 1)) started=0 shown=$SECONDS item
  shift
  for item; do
    ((started < jobs)) || wait -n
    if [[ -e $work/failures/list ]] && has_failed_enough; then
      echo "$campaign: stopping after ${MAX_FAILURES:-20} failures"
      break
    fi
    (
      directory=$work/scratch/$started
      mkdir "$directory" && cd "$directory" || exit
      "$function" "$item" </dev/null
      rm -rf "$directory"
    ) &
    ((started++))
    if [[ -t 1 ]]; then
      printf '\r%s: %d of %d, %d s ' "$campaign" $started $total $SECONDS
    elif ((SECONDS - shown >= 30)); then
      echo "$campaign: $started of $total, $SECONDS s"
      shown=$SECONDS
    fi
  done
  wait
  [[ ! -t 1 ]] || echo
}

# summarise [COMPILER]: prints the tally and gives the verdict.  Passing
# nothing is a failure.
summarise() {
  rm -rf "$work/scratch"
  echo "$campaign with ${1:-GCC $($gcc -dumpfullversion) for $triple}, $SECONDS s:"
  awk '
    { n = $2; sub (/^count [0-9]+ /, ""); total[$0] += n }
    END {
      for (label in total)
        if (label != "passed" && label != "failed")
          printf "%10d  %s\n", total[label], label | "sort -b -k2"
      close ("sort -b -k2")
      printf "%d passed, %d failed\n", total["passed"], total["failed"]
      exit !total["passed"] || total["failed"]
    }' "$work/tally"
}

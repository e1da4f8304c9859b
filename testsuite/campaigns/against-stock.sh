# shellcheck shell=bash disable=SC2154
# Compares a batch of generated nests with what stock GCC makes of it, in all
# but the results.  The generator campaign sets the variables, and has built
# plugin/ and logged the calls.  A difference is a line "differs SEED CALL KIND:
# WHY", where CALL is a number in that log, or 0.

kinds="exceptions frame instructions memcheck symbols vectors warnings"
compared=${COMPARE-$kinds}
for kind in $compared; do
  [[ " $kinds " == *" $kind "* ]] || die "COMPARE takes any of: $kinds"
done
command -v valgrind >/dev/null || die "install valgrind"

# For a long block glibc uses a `rep' prefix, which callgrind counts as an
# instruction for each byte.
never=0x10000000
export GLIBC_TUNABLES=glibc.cpu.x86_rep_stosb_threshold=$never
GLIBC_TUNABLES+=:glibc.cpu.x86_rep_movsb_threshold=$never

# Valgrind knows no AVX in 32-bit code.
runs_under_valgrind() {
  [[ ! $emulator && ($flags != *-m32* || $flags != *-mavx*) ]]
}

# Without its cost model the plugin is meant to make changes that do not pay,
# and a check of a promise costs time and calls the C library.
is_compared() {
  case $1 in
  instructions) [[ $flags != *-fplugin-arg-* ]] && runs_under_valgrind ;;
  vectors) [[ $flags != *-fplugin-arg-* ]] ;;
  memcheck) runs_under_valgrind ;;
  symbols) [[ $flags != *-loopwise-check* ]] ;;
  esac && [[ " $compared " == *" $1 "* ]]
}

# compare_files KIND FILE...
compare_files() {
  awk -f "$generator/stock/$1.awk" "${@:2}"
}

compare_objects() {
  local side
  for side in stock plugin; do
    objdump -s $side/nests.o >$side/contents
    readelf -rW $side/nests.o >$side/relocations
    cat $side/*.su >$side/frames
  done
  compare_files changes {stock,plugin}/contents >changed

  # What the source names, such as the runner's functions, is no new need.
  nm -uj plugin/nests.o |
    grep -vxFf <(nm -j --defined-only "$objects"/*.o) >undefined
  compare_files symbols undefined {stock,plugin}/relocations
  compare_files warnings {stock,plugin}/messages
  compare_files frames {stock,plugin}/frames
  compare_files vectors "plain.$suffix" {stock,plugin}/remarks
}

# Valgrind needs symbols of the 32-bit dynamic loader that Debian leaves out,
# and may not know the compiler's DWARF.
link_rerun() {
  nm -gj --defined-only stock/nests.o | sed -n 's/^nest_.*/& stock_&/p' >names
  $objcopy --redefine-syms=names stock/nests.o stock/renamed.o &&
    $cc $link_flags stock/renamed.o plugin/nests.o checked.o \
      "$objects"/{memory,system,trial,world,rerun}.o -lm -Wl,--strip-debug \
      $([[ $flags != *-m32* ]] || echo -static) -o rerun
}

# start_rerun COMMAND...: a static i386 program can fault while glibc reads its
# tunables.
start_rerun() {
  [[ $flags != *-m32* ]] || set -- env -u GLIBC_TUNABLES "$@"
  timeout 300 "$@"
}

# rerun MODE [VALGRIND-OPTION...]
rerun() {
  local tool=$emulator
  [[ $1 == native ]] || tool="valgrind --tool=$1 --log-file=$1.log ${*:2}"
  start_rerun $tool ./rerun "$1" calls $(<changed)
}

compare_runs() {
  link_rerun && rerun native | tee verdicts && ((PIPESTATUS[0] == 0)) || return
  sed -n 's/^faults //p' verdicts | sort -u >faulting
  count "$(wc -l <faulting)" "nests that fault only without the plugin"
  sort changed | comm -23 - faulting >sound && mv sound changed
  if is_compared memcheck; then
    rerun memcheck --error-limit=no --leak-check=no --read-inline-info=no ||
      return
  fi
  if is_compared instructions; then
    rerun callgrind --collect-atstart=no --combine-dumps=yes \
      --compress-strings=no --compress-pos=no --callgrind-out-file=costs &&
      compare_files instructions costs
  fi
}

# Prints the first difference of each kind in each nest.  Fails if a program
# cannot be built or run.
differences_from_stock() {
  local kind wanted=
  compile stock $(without_plugin $flags) && compare_objects >findings || return
  count "$(wc -l <changed)" "nests whose code the plugin changed $mode"
  [[ ! -s changed || $board ]] || compare_runs >>findings || return

  for kind in $kinds; do
    ! is_compared "$kind" || wanted+=" $kind:"
  done
  is_compared vectors || sed -i '/^count .* vectorises$/d' findings
  grep '^count ' findings >>"$work/tally"
  awk -v wanted="$wanted" -f "$generator/stock/select.awk" "plain.$suffix" findings
}

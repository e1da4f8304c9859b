# Compiles the builds that are compared, and keeps their objects for next time.
# shellcheck shell=bash disable=SC2034,SC2154

cross_compiling() {
  [[ $triple != "$(uname -m)"-* ]]
}

# Leaves out what this machine cannot do, and says so.
set_up_compilers() {
  triple=$("$gcc" -dumpmachine)
  if cross_compiling; then
    # qemu's times mean nothing.
    measures=instructions wanted_builds=${wanted_builds/clang/}
    emulator=qemu-${triple%%-*}
    type "$emulator" &>/dev/null || die "no $emulator; install qemu-user"
    linker=("$gcc" -static)
  else
    linker=(gcc -no-pie -z now)
    if measuring instructions && ! type valgrind &>/dev/null; then
      echo "bench: no valgrind, so no instruction counts" >&2
      measures=${measures/instructions/}
    fi
  fi
  if [[ $wanted_builds == *clang* ]] && ! type "$clang" &>/dev/null; then
    echo "bench: no $clang, so no column for it" >&2
    wanted_builds=${wanted_builds/clang/}
  fi
  cc -O1 "$here/cost.c" -o "$scratch/cost"
  cc -O1 "$here/race.c" -o "$scratch/race"
  compiler_stamp=$("$gcc" --version | cksum)
  plugin_stamp=$(cksum <"$plugin")
}

build_stopwatch() {
  [[ -f $scratch/stopwatch.so ]] ||
    g++ -shared -fPIC -fno-rtti -fno-exceptions "$here/stopwatch.cc" \
      -isystem "$("$gcc" -print-file-name=plugin)/include" \
      -o "$scratch/stopwatch.so"
}

# choose_builds BUILD...: sets `builds' to stock and the wanted ones of these.
choose_builds() {
  local build
  builds=(stock)
  for build; do
    if [[ ,$wanted_builds, == *,$build,* ]]; then builds+=("$build"); fi
  done
}

# Where objects go that are compiled with the current flags.
object_directory() {
  echo "$results/objects/${flags// /}"
}

# compile BUILD OBJECT SOURCE FLAG...: leaves OBJECT.cost too.  The plugin's
# build leaves OBJECT.remarks unless `recompile' or `held_out' is set.  The
# build `passes' is the same with a stopwatch, which leaves OBJECT.passes.
compile() {
  local build=$1 object=$2 source=$3 command stamp=$compiler_stamp
  local flags=$flags
  shift 3
  # shellcheck disable=SC2206
  case $build in
  stock) command=("$gcc") ;;
  plugin)
    command=("$gcc" "-fplugin=$plugin" $plugin_flags)
    stamp+=$plugin_stamp
    ;;
  passes)
    command=("$gcc" "-fplugin=$plugin" $plugin_flags
      "-fplugin=$scratch/stopwatch.so" "-fplugin-arg-stopwatch-file=$object.passes")
    ;;
  observe)
    command=("$gcc" "-fplugin=$plugin" -fplugin-arg-loopwise-observe)
    stamp+=$plugin_stamp
    ;;
  use)
    command=("$gcc" "-fplugin=$plugin" $plugin_flags
      "-fplugin-arg-loopwise-use=$directory/training/record")
    stamp+=$plugin_stamp$(cksum <"$directory/training/record")
    ;;
  generate) command=("$gcc" -fprofile-generate) ;;&
  profile) command=("$gcc" -fprofile-use) ;;&
  both) command=("$gcc" "-fplugin=$plugin" -fprofile-use) stamp+=$plugin_stamp ;;&
  generate | profile | both)
    command+=(-dumpdir "$directory/training/" -dumpbase "${source##*/}")
    ;;
  by-hand) command=("$gcc" -DBY_HAND -fvect-cost-model=dynamic) ;;
  dynamic) command=("$gcc" -fvect-cost-model=dynamic) ;;
  O3) command=("$gcc") flags=${flags//-O2/-O3} ;;
  clang) command=("$clang" -mllvm -enable-loop-flatten) ;;
  esac
  # shellcheck disable=SC2206
  command+=($flags -w -ffp-contract=off "$@" -c -x "${language:-c}" "$source"
    -o "$object")
  stamp+="${command[*]} $(cat "$source" "$here"/*.h | cksum)"

  if [[ -f $object.stamp && $(<"$object.stamp") == "$stamp" ]] &&
    [[ -z ${recompile-} ]]; then
    return
  fi
  mkdir -p "${object%/*}"
  rm -f "$object".*
  if [[ $build =~ ^(plugin|use)$ && -z ${recompile-}${held_out-} ]]; then
    command+=("-fopt-info-loop-optimized-missed=$object.remarks")
  fi
  "$scratch/cost" "$object.cost" "${command[@]}"
  [[ -n ${recompile-} && $build == plugin ]] || echo "$stamp" >"$object.stamp"
}

# compile_driver SOURCE FLAG...: into `drivers', the same for every build.
compile_driver() {
  local object driver_gcc=${linker[0]}
  object=$results/objects/drivers/$(basename "$1" .c).o
  drivers+=("$object")
  gcc=$driver_gcc flags=-O1 compile stock "$object" "$@" -I"$here"
}

# link PROGRAM OBJECT...: at an address that depends on its name.  Programs that
# take turns with different code at one address can confuse the processor's
# branch prediction, and on an AMD EPYC that made a loop 30 times slower.
link() {
  local hash address
  read -r hash _ < <(cksum <<<"${1#"$results"}")
  printf -v address %#x $((0x400000 + hash % 4096 * 0x10000))
  "${linker[@]}" -Wl,--gc-sections,-Ttext-segment="$address" -o "$@" \
    "${drivers[@]}" -lm
}

# spawn COMMAND...: runs it in the background once a processor is free.
spawn() {
  while (($(jobs -pr | wc -l) >= ${LW_JOBS:-$(nproc)})); do
    wait -n || true
  done
  (
    trap '(($? == 0)) || touch "$scratch/failed"' EXIT
    "$@"
  ) &
}

# Waits for all that was spawned, and stops if any of it failed.
finish() {
  wait
  [[ ! -e $scratch/failed ]] || exit 1
}

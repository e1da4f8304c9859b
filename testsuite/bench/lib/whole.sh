# How whole programs are built, and what is measured of them.
#
# Each has a recipe, whole/GROUP/NAME.sh, that is read in its source directory:
#
#   packages    Debian's source packages; further ones unpack inside the first
#   prepare     a function that configures the source, if that is needed
#   driver      a file in whole/ to add to the source, if it has no tool
#   language    c, unless it says c++
#   options     compiler flags; they turn off hand-written vector code
#   files       what to compile; no two may have the same base name
#   skip        a regular expression for those of the files to leave out
#   workloads   for each, its name and then a command line
#
# A command is named for the file that has its `main'.  It runs in an empty
# directory, and what it leaves there is its result.  It finds the inputs in
# ../in, with stock's results of the workloads before it.
# shellcheck shell=bash disable=SC2034,SC2154

# read_recipe RECIPE: with `options' and `files' as compile_library needs them.
read_recipe() {
  language=c skip='^$'
  cd "$sources" || exit
  # shellcheck source=/dev/null
  . "$1"
  cd "$OLDPWD" || exit
  mapfile -t files < <(printf '%s\n' "${files[@]}" | grep -Ev "$skip")
  # Compilers differ in their default, and some of this code is older than C23.
  options=("-std=gnu${language#c}17" "${options[@]/#-I/-I$sources/}")
}

# Objects are stamped with their source file, but not with its headers.
discard_stale_objects() {
  cmp -s "$sources/fetched" "$directory/fetched" && return
  rm -rf "$directory"
  mkdir -p "$directory"
  cp "$sources/fetched" "$directory"
}

# link_tools BUILD: each takes what it needs from an archive of all objects.
link_tools() {
  local workload tool archive=$work/$1.a drivers=()
  # The library must be as new as the headers that TARGET_GCC has used.
  if [[ $language == c++ ]]; then
    drivers=("$("$gcc" -print-file-name=libstdc++.a)")
  fi
  [[ $1 != generate ]] || drivers+=("$("$gcc" -print-file-name=libgcov.a)")
  ar rcs "$archive" "$directory/$1"/*.o
  for workload in "${workloads[@]}"; do
    read -r _ tool _ <<<"$workload"
    link "$directory/$1/$tool" "$directory/$1/$tool".c*.o "$archive"
  done
}

# run_command BUILD WRAPPER...: runs `command' in the directory $work/BUILD.
run_command() (
  tools=$directory/$1
  rm -rf "${work:?}/$1"
  mkdir "$work/$1"
  cd "$work/$1" || exit
  export LOOPWISE_OBSERVED=$work/observed
  shift
  eval 'execute "$@" "$tools"/'"$command" </dev/null >/dev/null
)

# check_command NAME
check_command() {
  local build checksum stock
  for build in "${builds[@]}"; do
    run_command "$build"
    checksum=$(cd "$work/$build" && cksum -- *)
    agree "$1" "$build" "$checksum" "${stock:=$checksum}"
  done
}

# time_command NAME: in a turn, each build runs once.  Every other turn goes
# backwards, so that no build gains by its place.
time_command() (
  pin
  for ((turn = 0; turn < 4 * rounds; turn++)); do
    for place in "${!builds[@]}"; do
      build=${builds[turn % 2 ? -1 - place : place]}
      run_command "$build" "$scratch/cost" "$work/cost"
      read -r milliseconds _ <"$work/cost"
      record "$1" time "$build" "${milliseconds}e6"
    done
  done
)

# count_once BUILD FILE: writes the count of instructions to FILE, unless that
# is of the same tool and inputs.  Leaves the profile in FILE.callgrind.
count_once() {
  local stamp profile=$2.callgrind
  stamp=$(cat "$directory/$1/${command%% *}" "$work"/in/*.* | cksum)
  [[ ! -f $2 || $(<"$2") != *" $stamp" ]] || return 0
  [[ -z $held_out ]] || profile=$work/$1.callgrind
  run_command "$1" valgrind --tool=callgrind --callgrind-out-file="$profile"
  echo "$(sed -n 's/^totals: //p' "$profile") $stamp" >"$2"
}

# count_command NAME
count_command() {
  local build count
  for build in "${builds[@]}"; do
    spawn count_once "$build" "$directory/$build/${1#*/}.count"
  done
  finish
  for build in "${builds[@]}"; do
    read -r count _ <"$directory/$build/${1#*/}.count"
    record "$1" instructions "$build" "$count"
  done
}

# bench_whole_program RECIPE SUBJECT: SUBJECT is for the tables' titles.
bench_whole_program() {
  local program family title directory work build workload name command
  local packages driver language options files skip workloads implementation=
  program=$(basename "$1" .sh)
  local inputs=$sources/whole/inputs sources=$sources/whole/$program
  family=$program title="${2^}, $flags"
  directory=$(object_directory)/whole/$program work=$scratch/$program
  read_recipe "$1"
  discard_stale_objects
  train_builds
  measure_costs "$program" "$directory" "Cost of the $2"
  measuring time || measuring instructions || return 0

  mkdir "$work"
  cp -r "$inputs" "$work/in"
  for build in "${builds[@]}"; do
    link_tools "$build"
  done
  for workload in "${workloads[@]}"; do
    name=$program/${workload%% *} command=${workload#* }
    check_command "$name"
    if measuring time; then time_command "$name"; fi
    if measuring instructions; then count_command "$name"; fi
    cp "$work"/stock/* "$work/in"
  done
  rm -r "$work"
}

# bench_whole GROUP: held-out programs leave no remarks and no profiles, so
# that nothing is tuned on them.
bench_whole() {
  local recipe recipes=() held_out=
  [[ $1 != held-out ]] || held_out=yes
  for recipe in "$here/whole/$1"/*.sh; do
    if selected "$1" "$(basename "$recipe" .sh)"; then recipes+=("$recipe"); fi
  done
  ((${#recipes[@]} > 0)) || return 0
  cross_compiling && die "the real programs need a native compiler"
  if [[ $flags == *-O2* ]]; then
    choose_builds plugin observe use profile both O3 clang
  else
    choose_builds plugin observe use profile both clang
  fi
  "$here/fetch" "$sources" "${recipes[@]}"
  for recipe in "${recipes[@]}"; do
    bench_whole_program "$recipe" "$1 programs (hand-written vector code off)"
  done
}

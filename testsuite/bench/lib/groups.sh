# How each group of workloads is built, and what is measured of it.
# shellcheck shell=bash disable=SC2034,SC2154

# build_kernel SOURCE PROGRAM BUILD FLAG...
build_kernel() {
  local language=c options=() runtime=()
  if [[ $1 == *.cc ]]; then
    language=c++ options=(-std=c++17 -fno-math-errno) runtime=(-lstdc++)
  fi
  compile "$3" "$2.$3.o" "$1" -I"$here" "${options[@]}" "${@:4}"
  link "$2.$3" "$2.$3.o" "${runtime[@]}"
}

# The same, aligned so that where a loop happens to lie does not decide its
# time.  The padding would count as instructions.
build_timed_kernel() {
  local jumps=-mbranches-within-32B-boundaries
  [[ $3 == clang ]] || jumps=-Wa,$jumps
  [[ $triple == x86_64-* ]] || jumps=
  build_kernel "$@" -falign-functions=64 -falign-loops=32 ${jumps:+"$jumps"}
}

# bench_kernels GROUP TITLE
bench_kernels() {
  local source name build program drivers=() title="$2, $flags"
  if cross_compiling; then title+=", ${triple%%-*}"; fi
  if [[ $flags == *-O2* ]]; then
    choose_builds plugin by-hand O3 clang
  else
    choose_builds plugin by-hand clang
  fi
  compile_driver "$here/workload.c"
  compile_driver "$here/kernel.c"
  for source in "$here/$1"/*.c*; do
    name=$(basename "${source%.*}")
    selected "$1" "$name" || continue
    program=$(object_directory)/$1/$name
    for build in "${builds[@]}"; do
      if measuring time; then
        spawn build_timed_kernel "$source" "$program.timed" "$build"
      fi
      if measuring instructions; then
        spawn build_kernel "$source" "$program" "$build"
      fi
    done
    finish
    if measuring time; then
      measure_time "$name" "$program.timed" kernel
    fi
    if measuring instructions; then
      measure_instructions "$name" "$program" kernel
    fi
  done
}

# describe_library NAME: sets `files' and `options'.
describe_library() {
  local name
  files=() options=(-I"$sources/stb")
  case $1 in
  stb-image) files=(stb/stb_image.h) name=STB_IMAGE ;;
  stb-write) files=(stb/stb_image_write.h) name=STB_IMAGE_WRITE ;;
  stb-resize) files=(stb/stb_image_resize.h) name=STB_IMAGE_RESIZE ;;
  stb-truetype) files=(stb/stb_truetype.h) name=STB_TRUETYPE ;;
  stb-vorbis) files=(stb/stb_vorbis.h) ;;
  lodepng) files=(lodepng/lodepng.cpp) options=(-I"$sources/lodepng") ;;
  zlib)
    files=(zlib/{adler32,compress,crc32,deflate,inffast,inflate,inftrees}.c
      zlib/{trees,uncompr,zutil}.c)
    options=(-I"$sources/zlib")
    ;;
  darknet)
    files=(darknet/src/{activations,blas,col2im,gemm,im2col,utils}.c
      darknet/src/{avgpool,batchnorm,connected,convolutional}_layer.c
      darknet/src/{maxpool,shortcut,softmax,upsample}_layer.c)
    options=(-I"$sources"/darknet/{include,src})
    ;;
  esac
  implementation=${name:+-D${name}_IMPLEMENTATION}
}

# compile_file BUILD OBJECT FILE FLAG...: with a section to each function, so
# that aligning them adds nothing to their size.
compile_file() {
  compile "$1" "$2" "$sources/$3" "${options[@]}" \
    ${implementation:+"$implementation"} \
    -ffunction-sections -falign-functions=64 "${@:4}"
}

# build_timed_library DIRECTORY: with loops aligned too, as the kernels' are.
build_timed_library() {
  local file build
  for build in "${builds[@]}"; do
    for file in "${files[@]}"; do
      spawn compile_file "$build" "$1/timed/$build/${file##*/}.o" "$file" \
        -falign-loops=64
    done
  done
  finish
  for build in "${builds[@]}"; do
    link "$1/timed/run.$build" "$1/timed/$build"/*.o
  done
}

# race_compilers DIRECTORY FILE: all builds share one processor at one time.
race_compilers() {
  local build
  pin
  for build in "${builds[@]}"; do
    LW_JOBS=${#builds[@]} spawn compile_file "$build" "$1/$build/${2##*/}.o" "$2"
  done
  finish
}

# compile_library DIRECTORY: the objects of each build go in DIRECTORY/BUILD.
compile_library() {
  local file build recompile=
  if measuring compile; then
    recompile=yes
    build_stopwatch
  fi
  for file in "${files[@]}"; do
    if measuring compile; then spawn race_compilers "$1" "$file"; fi
    for build in "${builds[@]}"; do
      if ! measuring compile; then
        spawn compile_file "$build" "$1/$build/${file##*/}.o" "$file"
      elif [[ $build == plugin ]]; then
        spawn compile_file passes "$1/passes/${file##*/}.o" "$file"
      fi
    done
  done
  finish
}

# total FILE...: the sum of their first columns.
total() {
  awk '{ sum += $1 } END { print sum }' "$@"
}

# record_costs LIBRARY DIRECTORY
record_costs() {
  local build time memory
  for build in "${builds[@]}"; do
    if measuring size; then
      record "$1" size "$build" "$(text_size "$2/$build"/*.o)"
    fi
    if measuring compile; then
      read -r time memory < <(awk '{ time += $1; if ($2 > peak) peak = $2 }
        END { print time, peak }' "$2/$build"/*.cost)
      record "$1" compile "$build" "$time"
      record "$1" memory "$build" "$memory"
    fi
    if measuring compile && [[ $build == plugin ]]; then
      record "$1" passes all "$(total "$2"/passes/*.cost)"
      record "$1" passes own "$(total "$2"/passes/*.passes)"
    fi
  done
}

# measure_costs LIBRARY DIRECTORY TITLE: compiles it, and records what it takes.
measure_costs() {
  local title="$3, $flags" round
  for ((round = 0; round < rounds; round += 10)); do
    compile_library "$2"
    record_costs "$1" "$2"
    measuring compile || break
  done
}

bench_library() {
  local title="Programs, $flags" build workload directory drivers=()
  directory=$(object_directory)/$1
  describe_library "$1"
  measure_costs "$1" "$directory" Cost
  measuring time || measuring instructions || return 0

  compile_driver "$here/workload.c"
  compile_driver "$here/programs/$1.c" "${options[@]}"
  for build in "${builds[@]}"; do
    link "$directory/run.$build" "$directory/$build"/*.o
  done
  if measuring time; then build_timed_library "$directory"; fi
  cd "$sources/inputs" || exit
  for workload in $("$directory/run.stock"); do
    selected "$1" "$workload" || continue
    if measuring time; then
      measure_time "$1/$workload" "$directory/timed/run" "$workload"
    fi
    if measuring instructions; then
      measure_instructions "$1/$workload" "$directory/run" "$workload"
    fi
  done
  cd "$OLDPWD" || exit
}

bench_programs() {
  local library
  # -O3 has this cost model already.
  if [[ $flags == *-O3* ]]; then
    choose_builds plugin clang
  else
    choose_builds plugin dynamic clang
  fi
  for library in "${libraries[@]}"; do
    selected "$library" || continue
    cross_compiling && die "the real programs need a native compiler"
    "$here/fetch" "$sources"
    bench_library "$library"
  done
}

# Compiles an empty file again and again.
bench_load() {
  local title=Loading round time build option
  for ((round = 0; round < 5 * rounds; round++)); do
    for build in stock plugin; do
      [[ $build == stock ]] && option=() || option=("-fplugin=$plugin")
      "$scratch/cost" "$scratch/load" "$gcc" "${option[@]}" -O2 -S -xc \
        /dev/null -o "$scratch/empty.s"
      read -r time _ <"$scratch/load"
      record "empty file" load "$build" "$time"
    done
  done
}

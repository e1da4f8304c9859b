# Takes the measurements.  Each becomes a row, for table.awk and chart.awk.
# shellcheck shell=bash disable=SC2154

# record NAME MEASURE BUILD VALUE: in the table called `title'.  rows.awk says
# what `family' is for.
record() {
  printf '%s\t%s\t%s\t%s\t%s\t%s\n' "$title" "$@" "${family-}" >>"$rows"
}

describe_machine() {
  local cpu
  cpu=$(sed -n '/^model name/{s/.*: //p;q}' /proc/cpuinfo)
  echo "GCC $("$gcc" -dumpfullversion) for $triple," \
    "on ${cpu:-$(uname -m)} with $(nproc) processors."
  [[ -z $plugin_flags ]] || echo "The plugin has $plugin_flags"
  echo
}

# execute COMMAND...: shows the messages of a workload only if it fails.
execute() {
  local messages=$scratch/messages.$BASHPID
  timeout 120 "$@" 2>"$messages" || {
    cat "$messages" >&2
    die "WRONG RESULT: $* failed"
  }
}

# agree NAME BUILD CHECKSUM STOCK-CHECKSUM
agree() {
  [[ $3 == "$4" ]] || die "WRONG RESULT: $1, $flags: $2 differs from stock"
}

# Keeps this subshell, and all that it starts, on the processor that it is on.
# Whatever slows that one then slows all builds alike.
pin() {
  local self=$BASHPID
  taskset -pc "$(cut -d' ' -f39 "/proc/$self/stat")" "$self" >/dev/null
}

# measure_time NAME PROGRAM WORKLOAD: races PROGRAM.BUILD for all builds.
measure_time() {
  local round build checksum time stock
  for ((round = 0; round < rounds; round++)); do
    (pin && execute "$scratch/race" "$3" "${builds[@]/#/$2.}") >"$scratch/times" ||
      exit 1
    for build in "${builds[@]}"; do
      read -r checksum time
      agree "$1" "$build" "$checksum" "${stock:=$checksum}"
      record "$1" time "$build" "$time"
    done <"$scratch/times"
  done
}

# count_natively FILE PROGRAM WORKLOAD: writes the checksum and then the count.
count_natively() {
  execute valgrind --tool=callgrind --toggle-collect=counted_calls \
    --callgrind-out-file="$2.$3.callgrind" "$2" "$3" 1 >"$1"
  sed -n 's/^totals: //p' "$2.$3.callgrind" >>"$1"
}

# The same for another target, from a trace with a line for each instruction.
count_emulated() {
  local text step=-singlestep calls traced=()
  if [[ $("$emulator" -h) == *one-insn-per-tb* ]]; then
    step=-one-insn-per-tb
  fi
  text=$(size -A "$2" | awk '$1 == ".text" { print $3 "+" $2 }')
  for calls in 0 1; do
    execute "$emulator" $step -d exec,nochain -dfilter "$text" -D "$1.trace" \
      "$2" "$3" $calls >"$1"
    traced+=("$(grep -c ^Trace "$1.trace")")
  done
  rm "$1.trace"
  echo $((traced[1] - traced[0])) >>"$1"
}

# measure_instructions NAME PROGRAM WORKLOAD
measure_instructions() {
  local build checksum count stock counter=count_natively
  if cross_compiling; then counter=count_emulated; fi
  for build in "${builds[@]}"; do
    spawn $counter "$scratch/count.$build" "$2.$build" "$3"
  done
  finish
  for build in "${builds[@]}"; do
    { read -r checksum && read -r count; } <"$scratch/count.$build"
    agree "$1" "$build" "$checksum" "${stock:=$checksum}"
    record "$1" instructions "$build" "$count"
  done
}

# The bytes of code in OBJECT...
text_size() {
  size -A "$@" | awk '$1 ~ /^\.text/ { sum += $2 } END { print sum }'
}

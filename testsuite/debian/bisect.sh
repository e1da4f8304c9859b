# Finds the change that breaks a package: first its compilation, then its
# number there.  Each step builds the package again.
# shellcheck shell=bash disable=SC2154

# passes_with COUNT LIMIT: whether the package passes when the first COUNT of
# `changed' make all their changes, the next makes LIMIT, and the rest none.
passes_with() {
  local i
  for ((i = 0; i < $1; i++)); do
    echo "2147483647 ${changed[i]}"
  done >"$trial/limits"
  echo "$2 ${changed[$1]:-}" >>"$trial/limits"
  build "$trial" "$plugin_flags"
}

# first_failing GOOD BAD COMMAND: the least number above GOOD for which COMMAND
# fails, given that it does for BAD.
first_failing() {
  local good=$1 bad=$2 middle
  while ((bad - good > 1)); do
    middle=$(((good + bad) / 2))
    if "$3" $middle; then good=$middle; else bad=$middle; fi
  done
  echo "$bad"
}

passes_with_units() { passes_with "$1" 0; }
passes_with_changes() { passes_with "$unit" "$1"; }

# bisect RESULTS: prints the remark that names the loop.
bisect() {
  local trial=$1/bisect changed unit good=0 bad=1
  mapfile -t changed < <(find "$1/remarks" -type f -exec cut -f 2 {} + | sort -u)
  mkdir -p "$trial"
  if ! passes_with 0 0; then
    echo "it fails with limit=0 too"
    return
  elif passes_with ${#changed[@]} 0; then
    echo "it passes at a second try"
    return
  fi

  unit=$(($(first_failing 0 ${#changed[@]} passes_with_units) - 1))
  while ((bad < 65536)) && passes_with_changes $bad; do
    good=$bad bad=$((2 * bad))
  done
  passes_with_changes "$(first_failing $good $bad passes_with_changes)"
  grep -rhF "	${changed[unit]}" "$trial/remarks" | grep -m 1 'loopwise: limit' |
    cut -f 1 | grep . || echo "a change in ${changed[unit]}"
}

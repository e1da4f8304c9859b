# Runs a whole program on other inputs than those that are measured, for the
# builds that learn from a run: `use' from loopwise's record, `profile' from
# GCC's own, and `both' from GCC's with the plugin.
# shellcheck shell=bash disable=SC2034,SC2154

# train BUILD: compiles and runs `observe' or `generate'.
train() {
  local builds=("$1") measures='' workload command
  compile_library "$directory"
  mkdir "$work"
  cp -r "$inputs/training" "$work/in"
  link_tools "$1"
  for workload in "${workloads[@]}"; do
    command=${workload#* }
    run_command "$1" env LOOPWISE_OBSERVED="$directory/training/record"
    cp "$work/$1"/* "$work/in"
  done
  rm -r "$work"
}

train_builds() {
  rm -rf "$directory/training"
  mkdir -p "$directory/training"
  if [[ " ${builds[*]} " == *" use "* ]]; then train observe; fi
  if [[ " ${builds[*]} " =~ \ (profile|both)\  ]]; then train generate; fi
}

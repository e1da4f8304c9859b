# Usage: awk -f warnings.awk STOCK PLUGIN
# Reports the warnings in the messages PLUGIN that are not in STOCK.

/(In function|inlined from) .*(nest|helper)_[0-9]/ {
  match ($0, /(nest|helper)_[0-9]+/)
  seed = substr ($0, RSTART, RLENGTH)
  sub (/.*_/, "", seed)
}

# A refused `#pragma loopwise flatten' is meant to warn, and so is a promise
# that the loop's constant count breaks.
/: warning: / && !/: not flattened:|which contradicts/ {
  text = substr ($0, index ($0, ": warning: ") + 11)
  # Which use of an uninitialised value GCC names, and which index of an
  # unrolled loop, turn on any change to the code.
  split ($0, place, ":")
  key = text ~ /uninitialized]$/ ? seed " " $3 : place[1] place[2] $NF
  if (FILENAME == ARGV[1])
    known[key]
  else if (!(key in known))
    print "differs", seed, 0, "warnings:", text
}

# Usage: awk -f frames.awk STOCK PLUGIN
# Reports the nests whose frame has grown by more than spills and saved
# registers explain.  The inputs are from -fstack-usage.

BEGIN {
  FS = "\t"
  margin = 768 # Well below LARGE_LOCAL.
}

match ($1, /nest_[0-9]+/) {
  seed = substr ($1, RSTART + 5, RLENGTH - 5)
  if (FILENAME == ARGV[1])
    stock[seed] = $2
  else if ($2 > stock[seed] + margin)
    print "differs", seed, 0, "frame:", $2, "bytes for", stock[seed]
}

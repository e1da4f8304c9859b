# Usage: awk -v wanted=KINDS -f select.awk SOURCE DIFFERENCES
# Prints the first difference of each wanted kind in each nest.

# The inputs take no notice of an `avg' hint, and a false one may cost speed.
FILENAME == ARGV[1] {
  if (/^nest_[0-9]+ /)
    seed = substr ($1, 6)
  if (/^#pragma.* avg\(/)
    hinted[seed]
  next
}

$2 in hinted && $4 ~ /^(instructions|vectors):/ { next }

# Where a hint makes code cold, GCC divides by a call.
$2 in hinted && $4 == "symbols:" && $NF ~ /^__(u?(div|mod)di3|aeabi_u?ldivmod)$/ { next }

$1 == "differs" && index (wanted, $4) && !seen[$2, $4]++

# Usage: awk -f changes.awk STOCK PLUGIN
# Prints the seeds of the nests whose code differs.  The inputs are from
# `objdump -s', of objects with a section for each function.

/^Contents of section/ {
  seed = match ($0, /\.text.*(nest|helper)_[0-9]+/) ? $0 : ""
  sub (/.*(nest|helper)_/, "", seed)
  sub (/[^0-9].*/, "", seed)
  if (seed != "")
    seeds[seed]
  next
}

seed != "" { code[FILENAME, seed] = code[FILENAME, seed] $0 }

END {
  for (seed in seeds)
    if (code[ARGV[1], seed] != code[ARGV[2], seed])
      print seed
}

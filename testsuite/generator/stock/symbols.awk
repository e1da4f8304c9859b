# Usage: awk -f symbols.awk UNDEFINED STOCK PLUGIN
# Reports the symbols of the list UNDEFINED that a nest needs only with the
# plugin.  The other inputs are from `readelf -rW', of objects with a section
# for each function.

FILENAME == ARGV[1] {
  # GCC requires these three of every environment, and the linker defines the
  # others.
  if ($1 !~ /^(memcpy|memmove|memset|_GLOBAL_OFFSET_TABLE_|_gp_disp)$/)
    undefined[$1]
  next
}

/^Relocation section/ {
  seed = match ($3, /^.\.rela?\.text.*(nest|helper)_[0-9]+/) ? $3 : ""
  sub (/.*(nest|helper)_/, "", seed)
  sub (/[^0-9].*/, "", seed)
}

seed != "" && $5 in undefined {
  if (FILENAME == ARGV[2])
    known[seed, $5]
  else if (!((seed, $5) in known))
    print "differs", seed, 0, "symbols: it needs", $5
}

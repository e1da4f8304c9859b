# Makes Markdown of the rows that `measure' prints: the totals, and the
# functions in which a promise loses.  With `each' set, every function instead.

BEGIN { FS = "\t" }

{
  group = $1 " | `" $2 "`"
  if (!(group in functions))
    groups[++group_count] = group
  if ($4 == "stock")
    names[group, ++functions[group]] = $3
  for (i = 0; i < 2; i++) {
    name = i ? $3 : "all"
    instructions[group, name, $4] += $5
    bytes[group, name, $4] += $6
  }
}

function cell(group, name, build) {
  return instructions[group, name, build] " / " bytes[group, name, build]
}

function row(group, name) {
  print "| " group " | " name " | " cell(group, name, "stock") " | " \
    cell(group, name, "promises") " | " cell(group, name, "unreachable") " |"
}

# How NAME compares with the other builds: "slower" than either; "larger" than
# with __builtin_unreachable; "traded" if that saves over a fifth of the
# instructions; or "".
function verdict(group, name,    own, line) {
  own = instructions[group, name, "promises"]
  line = instructions[group, name, "unreachable"]
  if (own > line || own > instructions[group, name, "stock"])
    return "slower"
  if (bytes[group, name, "promises"] <= bytes[group, name, "unreachable"])
    return ""
  return 5 * own < 4 * line ? "traded" : "larger"
}

function heading(title) {
  print "### " title "\n"
  print "| Target | Level | Function | Stock | Promises | `__builtin_unreachable` |"
  print "|---|---|---|--:|--:|--:|"
}

function table(title, wanted,    g, f) {
  heading(title)
  for (g = 1; g <= group_count; g++)
    for (f = 1; f <= functions[groups[g]]; f++)
      if (verdict(groups[g], names[groups[g], f]) ~ wanted)
        row(groups[g], names[groups[g], f])
  print ""
}

END {
  if (each) {
    table("Block functions: instructions / bytes", "^")
    exit
  }
  heading("Block functions: instructions / bytes")
  for (g = 1; g <= group_count; g++)
    row(groups[g], "all")
  print ""
  table("Block functions in which a promise loses", "slower|larger")
  table("Block functions that a promise makes larger and much faster", "traded")
}

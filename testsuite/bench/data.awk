# Turns what figures.awk gives into the lines of docs/performance.csv.  Takes
# `compiler' for their first field.

BEGIN {
  units["time"] = "ns"
  units["instructions"] = "instructions"
  units["size"] = "bytes"
  units["compile"] = units["passes"] = units["load"] = "ms"
  units["memory"] = "KiB"
}

function print_line(row, measure, build,    name, value, ratio) {
  name = row <= names ? lists[title " names", row] \
         : is_averaged(measure) ? "geometric mean" : "all"
  value = figure(row, measure, build)
  if (build != "stock" && measure != "passes")
    ratio = sprintf("%.3f", value / figure(row, measure, "stock"))
  printf "%s,\"%s\",%s,%s,%s,%." (units[measure] == "ms" ? 2 : 0) "f,%s,%s,%s\n",
         compiler, title, name, measure, build, value, units[measure], ratio,
         measure == "time" && build == "plugin" ? noise(name) : ""
}

END {
  for (t = 1; t <= lengths["titles"]; t++) {
    title = lists["titles", t]
    names = lengths[title " names"]
    for (row = 1; row <= names + (names > 1); row++)
      for (m = 1; m <= lengths[title " measures"]; m++) {
        measure = lists[title " measures", m]
        for (b = 1; b <= lengths[title " " measure]; b++)
          print_line(row, measure, lists[title " " measure, b])
      }
  }
}

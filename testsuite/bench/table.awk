# Turns what figures.awk gives into Markdown tables.  Each measure has a
# column for stock's figure, and one for each other build that compares it with
# that.

BEGIN {
  # The heading, unit and format of the figure that the others are held to.
  base("time", "stock, us", 1000, "%.3f")
  base("instructions", "stock, instructions", 1, "%.0f")
  base("size", "stock, .text bytes", 1, "%.0f")
  base("compile", "stock, compile s", 1000, "%.2f")
  base("memory", "stock, MiB", 1024, "%.0f")
  base("load", "stock, ms", 1, "%.2f")
}

function base(measure, heading, divisor, format) {
  headings[measure] = heading
  divisors[measure] = divisor
  formats[measure] = format
}

function cell(row, measure, build,    value, stock) {
  value = figure(row, measure, build)
  if (measure == "passes")
    return sprintf("%.1f%%", 100 * value / figure(row, measure, "all"))
  if (build == "stock")
    return sprintf(formats[measure], value / divisors[measure])
  stock = figure(row, measure, "stock")
  if (is_speed(measure))
    return sprintf("%.2f", stock / value)
  if (measure == "load")
    return sprintf("%+.2f", value - stock)
  return value == stock ? "0" : sprintf("%+.1f%%", 100 * (value / stock - 1))
}

function put(row, text) {
  cells[row, columns] = text
  if (row == 0 || length(text) > widths[columns])
    widths[columns] = length(text)
}

function add_columns(measure,    b, build, row) {
  for (b = 1; b <= lengths[title " " measure]; b++) {
    build = lists[title " " measure, b]
    if (build == "all")
      continue
    columns++
    put(0, build == "stock" ? headings[measure] \
           : build == "own" ? "own passes" : build)
    for (row = 1; row <= rows; row++)
      put(row, cell(row, measure, build))
  }
  if (measure == "time") {
    columns++
    put(0, "noise")
    for (row = 1; row <= rows; row++)
      put(row, row > names ? "" : noise(lists[title " names", row]))
  }
}

function print_row(row,    c, rule) {
  for (c = 1; c <= columns; c++)
    printf "| %" (c == 1 ? "-" : "") widths[c] "s ", cells[row, c]
  print "|"
  if (row > 0)
    return
  for (c = 1; c <= columns; c++) {
    rule = sprintf("%" widths[c] "s", "")
    gsub(/ /, "-", rule)
    printf "|-%s%s", rule, c == 1 ? "-" : ":"
  }
  print "|"
}

function print_table(    m, row) {
  names = lengths[title " names"]
  rows = names + (names > 1)
  columns = 1
  put(0, "")
  for (row = 1; row <= names; row++)
    put(row, lists[title " names", row])
  put(row, is_averaged(lists[title " measures", 1]) ? "geometric mean" : "all")
  for (m = 1; m <= lengths[title " measures"]; m++)
    add_columns(lists[title " measures", m])

  print "### " title "\n"
  for (row = 0; row <= rows; row++)
    print_row(row)
  print ""
}

END {
  for (t = 1; t <= lengths["titles"]; t++) {
    title = lists["titles", t]
    print_table()
  }
}

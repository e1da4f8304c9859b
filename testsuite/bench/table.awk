# Turns what rows.awk reads into Markdown tables.  Each measure has a column
# for stock's figure, and one for each other build that compares it with that.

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

# Adds ITEM to the list KEY, unless it is there.
function remember(key, item) {
  if (!((key, item) in seen))
    lists[key, ++lengths[key]] = item
  seen[key, item]
}

{
  remember("titles", $1)
  remember($1 " names", $2)
  remember($1 " measures", $3)
  remember($1 " " $3, $4)
}

$6 != "" {
  has_families[$1]
  family[$1, $2] = $6
  remember($1 " family " $6, $2)
}

function is_speed(measure) {
  return measure == "time" || measure == "instructions"
}

function is_averaged(measure) {
  return is_speed(measure) || title in has_families
}

function weight(name) {
  if (!(title in has_families))
    return 1
  return 1 / lengths[title " family " family[title, name]]
}

function geometric_mean(measure, build,    i, share, sum, shares) {
  for (i = 1; i <= names; i++) {
    shares += share = weight(lists[title " names", i])
    sum += share * log(figure(i, measure, build))
  }
  return exp(sum / shares)
}

# The last row: a geometric mean, or else the peak of memory or a sum.
function overall(measure, build,    i, value, sum, peak) {
  if (is_averaged(measure))
    return geometric_mean(measure, build)
  for (i = 1; i <= names; i++) {
    value = figure(i, measure, build)
    sum += value
    peak = value > peak ? value : peak
  }
  return measure == "memory" ? peak : sum
}

function figure(row, measure, build) {
  if (row > names)
    return overall(measure, build)
  return typical(title SUBSEP lists[title " names", row] SUBSEP measure, build)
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

# The middle half of the rounds lies within so much of the plugin's gain.
function noise(name,    plugin, stock, high, low) {
  plugin = title SUBSEP name SUBSEP "time" SUBSEP "plugin"
  stock = title SUBSEP name SUBSEP "time" SUBSEP "stock"
  if (!((plugin, 1) in values))
    return ""
  high = quantile(0.75, plugin, stock)
  low = quantile(0.25, plugin, stock)
  return sprintf("%.1f%%", 100 * (high - low) / (high + low))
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

# Orders what rows.awk reads into tables, and gives their figures, for
# table.awk and data.awk.  The functions take `title' for the table, and
# `names' for the number of its rows.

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

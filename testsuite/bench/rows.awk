# Reads rows of TITLE, NAME, MEASURE, BUILD, VALUE and FAMILY, for figures.awk
# and chart.awk.  A measure has a value for each round and build, and only
# values of one round can be compared.  FAMILY may be empty; the names of one
# family, such as a program's workloads, together count once in a mean.

BEGIN {
  FS = "\t"
}

{
  key = $1 SUBSEP $2 SUBSEP $3 SUBSEP $4
  values[key, ++rounds[key]] = $5 + 0
}

# The value at SHARE, from 0 to 1, among the rounds of KEY in rising order; with
# BASE, among their ratios to the same rounds of BASE.
function quantile(share, key, base,    sorted, i, j, value, at) {
  for (i = 1; i <= rounds[key]; i++) {
    value = values[key, i] / (base == "" ? 1 : values[base, i])
    for (j = i; j > 1 && sorted[j - 1] > value; j--)
      sorted[j] = sorted[j - 1]
    sorted[j] = value
  }
  at = 1 + share * (rounds[key] - 1)
  i = int(at)
  return sorted[i] + (at - i) * (sorted[i + 1] - sorted[i])
}

# The median of BUILD in ROW, which is a title, a name and a measure.  It is
# taken over the ratios to stock, where stock is measured.
function typical(row, build,    stock) {
  stock = row SUBSEP "stock"
  if (!((stock, 1) in values))
    return quantile(0.5, row SUBSEP build)
  return quantile(0.5, stock) * quantile(0.5, row SUBSEP build, stock)
}

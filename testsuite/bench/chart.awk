# Draws the speed-ups that rows.awk reads as an SVG chart, on a logarithmic
# axis.  It shows the flags that come first, and time unless there is none.

BEGIN {
  LEFT = 190; WIDTH = 520; ROW = 16; TOP = 50
  split("plugin by-hand dynamic O3 clang", builds, " ")
  split("#0072b2 #333333 #009e73 #cc79a7 #d55e00", colours, " ")
}

$3 == "time" || $3 == "instructions" {
  if (measure == "") {
    measure = $3
    flags = substr($1, index($1, ", "))
  }
  if ($3 != measure || substr($1, index($1, ", ")) != flags)
    next
  if (!(($1, $2) in row_of)) {
    if ($1 != title)
      headings[++rows] = title = $1
    names[row_of[$1, $2] = ++rows] = $2
  }
  drawn[row_of[$1, $2], $4] = $1 SUBSEP $2 SUBSEP $3
  present[$4]
}

function doublings(row, build,    of) {
  of = drawn[row, build]
  return log(typical(of, "stock") / typical(of, build)) / log(2)
}

function x_of(power) {
  return LEFT + WIDTH * (power - low) / (high - low)
}

function text(x, y, words, attributes) {
  printf "<text x=\"%.1f\" y=\"%d\"%s>%s</text>\n", x, y + 4, attributes, words
}

# The plugin's mark is a bar from FROM; the others are rings.
function mark(b, from, x, y) {
  if (b == 1)
    printf "<path d=\"M%.1f %dH%.1f\" stroke=\"%s\" stroke-width=\"9\"/>\n",
           from, y, x, colours[b]
  else
    printf "<circle cx=\"%.1f\" cy=\"%d\" r=\"3.5\" fill=\"white\" " \
           "stroke=\"%s\" stroke-width=\"2\"/>\n", x, y, colours[b]
}

function draw_axis(bottom,    power) {
  for (power = low; power <= high; power++) {
    printf "<path d=\"M%.1f %dV%d\" stroke=\"%s\"/>\n", x_of(power), TOP,
           bottom, power ? "#dddddd" : "#333333"
    text(x_of(power), TOP - 8, 2 ^ power "x", " text-anchor=\"middle\"")
    text(x_of(power), bottom + 8, 2 ^ power "x", " text-anchor=\"middle\"")
  }
}

function draw_legend(    b, x) {
  text(8, 16, "Gain over stock GCC in " measure, " font-weight=\"bold\"")
  x = LEFT + 120
  for (b = 1; b in builds; b++)
    if (builds[b] in present) {
      mark(b, x - 14, x, 16)
      text(x + 8, 16, builds[b])
      x += 85
    }
}

function draw_row(row,    y, b) {
  y = TOP + ROW * row - ROW / 2
  if (row in headings) {
    text(8, y, headings[row], " font-weight=\"bold\"")
    return
  }
  text(LEFT - 10, y, names[row], " text-anchor=\"end\"")
  for (b = 1; b in builds; b++)
    if ((row, builds[b]) in drawn)
      mark(b, x_of(0), x_of(doublings(row, builds[b])), y)
}

END {
  low = 0; high = 1
  for (key in drawn) {
    split(key, part, SUBSEP)
    while (doublings(part[1], part[2]) > high) high++
    while (doublings(part[1], part[2]) < low) low--
  }
  printf "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" " \
         "height=\"%d\" font-family=\"sans-serif\" font-size=\"12\">\n",
         LEFT + WIDTH + 30, TOP + ROW * rows + 24
  print "<rect width=\"100%\" height=\"100%\" fill=\"white\"/>"
  draw_legend()
  draw_axis(TOP + ROW * rows)
  for (row = 1; row <= rows; row++)
    draw_row(row)
  print "</svg>"
}

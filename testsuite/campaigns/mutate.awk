# Copies a source file with a switch on each refusal and each term of a guard,
# and appends "NUMBER FILE:LINE WHAT" for each to the file `sites'.
#
#   if (c) return REFUSAL;     falls through
#   any other REFUSAL          becomes LW_ACCEPTED
#   lw_demand (...)            is taken as proved
#   a function in `legality'   gives the answer that is listed there
#
# A check under a comment that starts "Backstop:" is left as it is, up to the end
# of its statement: the comment says what other check comes first.  So is one
# under "Other targets:", which x86 cannot reach.
#
# `refusals' and `demands' are names joined by "|"; `number' sites came before;
# `legality' is the path of that list.

function site(line, what) {
  print ++number, FILENAME ":" line, what >>sites
  return number
}

# The first of NAMES that is a word of TEXT, or "".  It starts at RSTART + 1.
function find(text, names) {
  if (!match(text, "[^A-Za-z_](" names ")[^A-Za-z_]"))
    return ""
  return substr(text, RSTART + 1, RLENGTH - 2)
}

function switch_refusals(text, line,    done, name, before) {
  while ((name = find(text " ", refusals)) != "") {
    before = substr(text, 1, RSTART)
    text = substr(text, RSTART + 1 + length(name))
    if (before !~ /([=!]=|case) $/)
      name = "(is_mutant (" site(line, name) ") ? LW_ACCEPTED : " name ")"
    done = done before name
  }
  return done text
}

function switch_demands(text, line,    done, name) {
  while ((name = find(text, demands)) != "") {
    done = done substr(text, 1, RSTART)
    text = substr(text, RSTART + 1 + length(name))
    if (sub(/^ \(/, "", text))
      name = "MUTATED_DEMAND (" site(line, name) ", " name ", "
    done = done name
  }
  return done text
}

{ lines[NR] = $0 }

END {
  while ((getline <legality) > 0)
    for (i = 3; i <= NF && $1 == FILENAME; i++)
      answers[$i] = $2

  for (i = 1; i <= NR; i++) {
    if (match(lines[i], /^[a-z_:]+ \(/))
      defined = substr(lines[i], 1, RLENGTH - 2)
    if (lines[i] == "{" && defined in answers) {
      print "{ if (is_mutant (" site(i, defined) ")) return " answers[defined] ";"
      delete answers[defined]
      continue
    }
    backstop = backstop || lines[i] ~ /\/\* (Backstop|Other targets):/
    if (backstop) {
      print lines[i]
      backstop = lines[i] !~ /;$/
      continue
    }
    statement = lines[i]
    last = i
    if (statement ~ /^ +return / && lines[i - 1] ~ /\)$/)
      while (statement !~ /;$/)
        statement = statement "\n" lines[++last]
    else
      statement = ""
    name = find(statement, refusals)
    if (name != "" && statement !~ /LW_ACCEPTED|accepted/) {
      print "if (is_mutant (" site(i, name) ")) {} else " statement
      i = last
    } else
      print switch_demands(switch_refusals(lines[i], i), i)
  }
  for (name in answers) {
    print FILENAME " has no function " name >"/dev/stderr"
    exit 1
  }
}

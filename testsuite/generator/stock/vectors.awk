# Usage: awk -f vectors.awk SOURCE STOCK PLUGIN
# Reports the loops of SOURCE that stock GCC vectorises and the plugin leaves
# scalar.  The other inputs are from -fopt-info-loop-optimized.

# GCC may name any line of a loop, so a line stands for the loop around it.
# The generator puts every body in braces.
FILENAME == ARGV[1] {
  if (match ($0, /^(helper|.* nest)_[0-9]+ \(|^nest_[0-9]+ \(/)) {
    seed = $0
    sub (/ \(.*/, "", seed)
    sub (/.*_/, "", seed)
  }
  seed_of[FNR] = seed
  loop_of[FNR] = around[depth]
  if (/^ *}/)
    depth--
  if (/{$/) {
    around[depth + 1] = around[depth]
    if (/^ *(for|do) / || previous ~ /^ *again_/) {
      outer[FNR] = around[depth]
      around[depth + 1] = loop_of[FNR] = FNR
    }
    depth++
  }
  previous = $0
  next
}

{
  split ($1, place, ":")
  loop = place[1] ~ /plain/ ? loop_of[place[2]] : ""
}

loop == "" { next }

FILENAME == ARGV[2] {
  if (/loop vectorized/)
    wanted[loop]
  next
}

# A loop that has become a library call, a formula or straight code needs no
# vectors, and nor does a remainder of a few trips.
/loop vectorized|split to 0 loops|loopwise: folded the sum/ { served[loop] }
/loopwise: assumed.*max/ { served[loop] }
/loopwise: folded the bound.* at most (once|[2-7] times)/ { served[loop] }
/loopwise: flattened by unrolling all/ { merged[loop]; next }
/loopwise: flattened by unrolling/ { next }
/loopwise: flattened/ { flattened[loop] }
/loopwise: .* within a trip/ { grouped[loop] }
/loopwise: .* rows at once/ { merged[loop]; grouped[outer[loop]] }

# Vectors in straight code go by the line of any of their statements.
/basic block part vectorized/ {
  for (above = loop; above != ""; above = outer[above])
    packed[above]
}

# A loop that is unrolled, or whose rows run at once, has its vectors in the loop
# around it.  What the plugin says it meant to get is not enough.
function has_other_vectors (loop) {
  if (loop in packed && (loop in merged || loop in grouped))
    return 1
  return loop in merged && outer[loop] != "" &&
    (outer[loop] in packed || is_served(outer[loop]))
}

# A flattened nest may go by the line of any of its loops.
function is_served (loop,   above) {
  for (above = loop; above != ""; above = outer[above])
    if (above in served && (above == loop || above in flattened))
      return 1
  return has_other_vectors(loop)
}

END {
  for (loop in wanted) {
    count++
    if (!is_served(loop))
      print "differs", seed_of[loop], 0, "vectors: a loop stays scalar"
  }
  print "count", count + 0, "loops that stock GCC vectorises"
}

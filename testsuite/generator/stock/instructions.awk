# Usage: awk -f instructions.awk DUMPS
# Reports the calls that run too many more instructions with the plugin.  DUMPS
# is what callgrind writes for rerun.c, without compression.

BEGIN {
  per_entry = 100 # For the guard of a loop, each time that it is entered.
  factor = 1.10   # For another choice of registers and addressing modes.
}

/^desc: Trigger: Client Request: / {
  version = $5; seed = $6; call = $7; trips = $8; entries = $9
  cost[version] = 0
}

# A nest answers for the library calls that stand in for its code, but not for
# the runner or the unwinder.
/^fn=/ { counts = /nest_|helper_|mem(cpy|move|set)|=__[a-z]+[dt]i[34]$/ }

# The line after this one repeats the cost of the callee.
/^calls=/ { getline; next }

counts && /^[0-9]/ { cost[version] += $2 }

/^totals:/ && version == "plugin" {
  version = ""
  # A call that reaches no loop still saves the registers that a guard needs.
  if (cost["plugin"] > factor * cost["stock"] + per_entry * (entries + !entries))
    printf "differs %d %d instructions: %d for %d, in %d trips of %d loops\n",
      seed, call, cost["plugin"], cost["stock"], trips, entries
}

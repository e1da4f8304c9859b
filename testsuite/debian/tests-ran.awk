# Prints how many tests passed in the log of a package's build, from the
# summaries of Automake, Autotest, CTest and Meson.  For any other harness,
# the environment's EVIDENCE is a pattern, and each line that matches counts.

{ gsub (/\033\[[0-9;]*m/, "") }

ENVIRON["EVIDENCE"] != "" { passed += $0 ~ ENVIRON["EVIDENCE"]; next }

/^# PASS: +[0-9]+$/ { passed += $3 }
/^All [0-9]+ tests (passed|behaved as expected|were successful)/ { passed += $2 }
/^[0-9]+ tests? (passed|behaved as expected|were successful|was successful)/ { passed += $1 }
/^100% tests passed, 0 tests failed out of [0-9]+$/ { passed += $NF }
/^Ok: +[0-9]+ *$/ { passed += $2 }

END { print passed + 0 }

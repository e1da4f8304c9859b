# What the tests of `observe', `use', `skip' and `limit' share.

set observe -fplugin-arg-loopwise-observe
set sources $srcdir/$subdir

# Adds up the lines of the record PATH.  Returns a dictionary from "FUNCTION
# NUMBER" to entries, trips, least, greatest and divisor.
proc loops_in { path } {
    set loops {}
    foreach line [split [lw_read $path] \n] {
	lassign [split $line \t] kind - - - function number - - entries trips \
	    least greatest divisor
	if { $kind ne "loop" } {
	    continue
	}
	set key "$function $number"
	if { [dict exists $loops $key] } {
	    lassign [dict get $loops $key] e t l g d
	    incr entries $e
	    incr trips $t
	    set least [expr {min($least, $l)}]
	    set greatest [expr {max($greatest, $g)}]
	    while { $d } {
		lassign [list $d [expr {$divisor % $d}]] divisor d
	    }
	}
	dict set loops $key [list $entries $trips $least $greatest $divisor]
    }
    return $loops
}

proc expect_counts { name path expected } {
    set loops [expr {[file exists $path] ? [loops_in $path] : {}}]
    dict for { loop counts } $expected {
	set seen [expr {[dict exists $loops $loop] ? [dict get $loops $loop] : ""}]
	lw_check "$name: $loop has counts $counts" {$seen eq $counts}
    }
}

# Runs PROGRAM with a new record, PROGRAM.observed.
proc record { name program args } {
    file delete $program.observed
    lw_succeeds "$name runs" \
	[lw_exec env LOOPWISE_OBSERVED=$program.observed $program {*}$args]
    return $program.observed
}

# Checks that a line of REMARKS matches PATTERN, which spells out its reason.
proc expect_remark { name remarks pattern } {
    set line [lsearch -inline -regexp [split $remarks \n] $pattern]
    lw_check $name {$line ne ""}
    lw_note_expected $pattern $line
}

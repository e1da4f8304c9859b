# What the tests of loopwise-report share.  Each works in the folder $here.

set report $env(LW_REPORT)
set heading "loopwise-observed\t1\n"

proc start { name } {
    set ::here [file normalize [lw_scratch $name]]
}

# Texts are bytes, with their line ends as they are.
proc put { name bytes } {
    file mkdir [file dirname $::here/$name]
    set channel [open $::here/$name wb]
    puts -nonewline $channel $bytes
    close $channel
}

proc get { name } {
    set channel [open $::here/$name rb]
    set bytes [read $channel]
    close $channel
    return $bytes
}

# Runs the shell commands SCRIPT, in which "report" is the program and "cc" and
# "cxx" are the compilers with the plugin.  Sets $status and $output.
proc run { script } {
    set flags "[board_info target target_flags] -fplugin=$::lw_plugin"
    lassign [lw_exec env -C $::here sh -ec "
	report() { '$::report' \"\$@\"; }
	cc() { [lw_driver gcc] $flags \"\$@\"; }
	cxx() { [lw_driver g++] $flags \"\$@\"; }
	$script"] ::status ::output
}

proc has { text args } {
    foreach part $args {
	if { [string first $part $text] < 0 } {
	    return 0
	}
    }
    return 1
}

# Checks that SCRIPT succeeds, and prints each of ARGS.
proc prints { name script args } {
    run $script
    lw_check $name {$::status == 0 && [has $::output {*}$args]}
}

# Checks that SCRIPT ends with STATUS, and prints MESSAGE.
proc refuses { name script message {status 1} } {
    run $script
    lw_check "refuses $name" {$::status == $status && [has $::output $message]}
}

# The paragraph of $output that starts with a line that has PLACE.
proc row { place } {
    foreach paragraph [split [string map {\n\n \0} $::output] \0] {
	if { [has [lindex [split $paragraph \n] 0] $place] } {
	    return $paragraph
	}
    }
}

# The 22 numbers for SEEN, which has each value and how often it was seen.
proc tally { seen } {
    lassign {0 0 0} samples sum divisor
    set small [lrepeat 17 0]
    foreach { value times } $seen {
	incr samples $times
	set sum [expr {min($sum + $value * $times, 2**64 - 1)}]
	for { set rest $value } { $rest } {} {
	    lassign [list $rest [expr {$divisor % $rest}]] divisor rest
	}
	if { $value <= 16 } {
	    lset small $value $times
	}
    }
    set values [dict keys $seen]
    list $samples $sum [tcl::mathfunc::min {*}$values] \
	[tcl::mathfunc::max {*}$values] $divisor {*}$small
}

proc line { args } {
    return [join $args \t]\n
}

proc loop_line { file line column function seen } {
    line loop $file $line $column $function 0 1 5 {*}[tally $seen]
}

# The line and column of the first CONDITION in the file NAME.
proc place { name condition } {
    set text [get $name]
    set lines [split [string range $text 0 [string first $condition $text]] \n]
    list [llength $lines] [string length [lindex $lines end]]
}

# The record's line for the loop with CONDITION in the file NAME.
proc seen { name condition seen } {
    loop_line $::here/$name {*}[place $name $condition] f $seen
}

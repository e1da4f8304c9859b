/* What is known of whether a value was ever given one.  */

#ifndef LW_DEFINEDNESS_H
#define LW_DEFINEDNESS_H

/* Ordered: a value is as doubtful as the worst that it is made from.  */
typedef enum lw_definedness
{
  LW_INITIALISED,
  LW_FROM_MEMORY, /* It is stable, but the memory may never have been set.  */
  LW_MAYBE_UNSET  /* On some path it is a variable with no value.  */
} lw_definedness;

#endif

/* Turns a function into a pass of GCC's.  */

#ifndef LOOPWISE_PASS_H
#define LOOPWISE_PASS_H

#include "plugin/gcc.h"

namespace loopwise
{

/* A step of the pipeline and its place among GCC's passes.  */
struct step
{
  const char *name; /* Ends the name of its dump file.  */
  pass_positioning_ops position;
  const char *reference; /* As -fdump-passes prints it: "tree-loopinit".  */
  bool (*gate) (function *);
  unsigned (*execute) (function *); /* Returns TODO flags.  */
};

}

#endif

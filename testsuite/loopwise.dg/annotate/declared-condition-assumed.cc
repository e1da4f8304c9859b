// As declared-condition.cc, with the promises relied on.
// { dg-do run }
// { dg-additional-options "-O3" }
#include "declared-condition.cc"

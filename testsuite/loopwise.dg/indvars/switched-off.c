/* { dg-do compile } */
/* { dg-options "-O2 -fplugin-arg-loopwise-disable=indvars" } */

unsigned sum (unsigned n) { unsigned s = 0; for (unsigned k = 0; k < n; k++) s += k; return s; }

/* { dg-final { scan-remarks-not "folded" } } */

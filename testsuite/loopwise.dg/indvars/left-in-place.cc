/* Statements that could be simplified, but have another purpose.  */
/* { dg-do compile } */
/* { dg-options "-O2 -fnon-call-exceptions" } */

bool stop ();
void use (unsigned) noexcept;

/* The division ends a block, with an edge to the handler.  */
void may_throw (unsigned n) {
  for (unsigned i = 0; i != n; i++)
    try { use (i % n); } catch (...) { stop (); }
}

/* { dg-final { scan-remarks-not "loopwise: folded" } } */

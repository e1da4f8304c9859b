/* A loop that needs nothing of the plugin, and still gets no vectors, is put
   down to the vectoriser.  */
/* { dg-do compile { target { x86_64 && gcc12+ } } } */
/* { dg-options "--param=loop-max-datarefs-for-datadeps=0" } */

void toggle (int *a) {
  for (int i = 0; i < 1024; i++) /* { dg-missed "not versioned: GCC's vectoriser turned the loop down" } */
    a[i] ^= 1;
}

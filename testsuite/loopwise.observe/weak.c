/* Has a weak reference to a function that an observed program calls.  */

extern int pthread_atfork (void (*) (void), void (*) (void), void (*) (void))
    __attribute__ ((weak));
static void
child (void)
{
}
int
main (int c, char **v)
{
  int s = 0;
  if (pthread_atfork)
    pthread_atfork (0, 0, child);
  for (int i = 0; i < c; i++)
    s += !v[i];
  return s;
}

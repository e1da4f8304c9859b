#pragma GCC system_header

void __emit (int);

static inline void
emit (int value)
{
  __emit (value);
}

static inline void
__add_each (int *__sum, const char *__first, const char *__last)
{
  for (; __first != __last; ++__first)
    *__sum += *__first;
}

static inline void
add_each (int *sum, const char *first, const char *last)
{
  __add_each (sum, first, last);
}

static __attribute__ ((noinline, noclone)) void
emit_each (const int *values, int n)
{
  for (int i = 0; i < n; i++)
    emit (values[i]);
}

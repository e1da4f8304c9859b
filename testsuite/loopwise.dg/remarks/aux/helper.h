void report (int);

static inline void
helper (int value)
{
  report (value);
}

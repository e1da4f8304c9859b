/* A check that alone keeps a loop inside its object stays.  GCC would warn of
   the copy without it.  */
/* { dg-do compile } */
/* { dg-options "-O3 -Wall" } */

void use (void *);
char global[100];

int on_stack (int size) {
  char name[20], *to = name;
  for (int i = 0; i < 64; i++) { if (i >= size) /* { dg-missed "not versioned: without its check the loop could run past" } */
      return -1;
    to[i] = 0;
  }
  use (name);
  return 0;
}

int on_heap (int size) {
  char *to = __builtin_malloc (100);
  use (to);
  for (int i = 0; i < 256; i++) { if (i >= size) /* { dg-missed "not versioned: without its check the loop could run past" } */
      return -1;
    to[i] = i;
  }
  return 0;
}

int near_the_end (int size) {
  char *to = global + 60;
  for (int i = 0; i < 64; i++) { if (i >= size) /* { dg-missed "not versioned: without its check the loop could run past" } */
      return -1;
    to[i] = i;
  }
  return 0;
}

int downwards (int size) {
  char *to = global + 40;
  for (int i = 0; i < 64; i++) { if (i >= size) /* { dg-missed "not versioned: without its check the loop could run past" } */
      return -1;
    to[-i] = i;
  }
  return 0;
}

int tiny (const char *from, int n, int size) {
  static char code[6];
  char *to = code;
  use (code);
  for (int i = 0; i < n; i++) { if (i >= size) /* { dg-missed "not versioned: the loop runs too few times" } */
      return -1;
    to[i] = from[i];
  }
  return 0;
}

int little_ahead (const char *from, int n, int size) {
  char line[100], *to = line + 88;
  for (int i = 0; i < n; i++) { if (i >= size) /* { dg-missed "not versioned: the loop runs too few times" } */
      return -1;
    to[i] = from[i] ^ 32;
  }
  use (line);
  return 0;
}

int just_fits (int size) {
  char *to = global + 36;
  for (int i = 0; i < 64; i++) { if (i >= size) /* { dg-optimized "versioned to drop 1 check" } */
      return -1;
    to[i] = i;
  }
  return 0;
}

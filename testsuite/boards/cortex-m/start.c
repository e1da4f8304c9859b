/* What a Cortex-M needs ahead of newlib's start-up code for semihosting.  */

#include <signal.h>
#include <stddef.h>
#include <stdint.h>

/* NOLINTBEGIN(bugprone-reserved-identifier): the C library's names.  */
void _start (void);
void _exit (int status);
void *_sbrk (ptrdiff_t more);
/* NOLINTEND(bugprone-reserved-identifier) */

/* Serves until newlib has asked the emulator for a stack.  */
static uint64_t first_stack[32];

static void
reset (void)
{
  /* Allows the coprocessors 10 and 11, which are floating point and Helium. */
  /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
  *(volatile uint32_t *) 0xe000ed88 |= 0xf << 20;
  __sync_synchronize ();
  _start ();
}

/* The library's own takes the stack to lie above the heap.  */
void *
_sbrk (ptrdiff_t more)
{
  extern char end[], board_heap_end[];
  static char *top = end;
  if (more > (ptrdiff_t) ((uintptr_t) board_heap_end - (uintptr_t) top))
    return (void *) -1; /* NOLINT(performance-no-int-to-ptr) */
  top += more;
  return top - more;
}

/* Ends the program with the status that a shell gives for a signal, unless the
   program catches it.  */
static __attribute__ ((used)) void
raise_fault (void)
{
  /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
  volatile uint32_t *status = (volatile uint32_t *) 0xe000ed28;
  uint32_t causes = *status;
  *status = causes;
  int number = causes >> 16 ? SIGILL : SIGSEGV;
  void (*handler) (int) = signal (number, SIG_DFL);
  if (handler != SIG_DFL && handler != SIG_ERR)
    handler (number);
  _exit (128 + number);
}

/* Returns from the exception into raise_fault, by changing the saved program
   counter and status.  A jump out of the handler itself would leave the
   processor unable to take the next fault.  */
static __attribute__ ((naked)) void
fault (void)
{
  __asm__("ldr r0, =raise_fault\n\t"
          "bic r0, r0, #1\n\t"
          "str r0, [sp, #24]\n\t"
          "ldr r0, [sp, #28]\n\t"
          "and r0, r0, #0x200\n\t"
          "orr r0, r0, #0x1000000\n\t"
          "str r0, [sp, #28]\n\t"
          "bx lr\n\t"
          ".ltorg");
}

__attribute__ ((used, section (".vectors"))) const struct
{
  void *stack;
  void (*handlers[6]) (void);
} board_vectors
    = { first_stack + 32, { reset, fault, fault, fault, fault, fault } };

/* What the runner needs of POSIX.  On a board with no operating system,
   system.c stands in for it: there a page cannot be protected, and a nest that
   does not finish is not stopped.  */

#ifndef GENERATOR_SYSTEM_H
#define GENERATOR_SYSTEM_H

#include <setjmp.h>
#include <signal.h>
#include <stddef.h>

#ifndef BOARD_FREE_MEMORY
#include <sys/mman.h>
#else
#define PROT_NONE 0
#define PROT_READ 1
#define PROT_WRITE 2
#define MAP_PRIVATE 0
#define MAP_ANONYMOUS 0
#define MAP_POPULATE 0
#define MAP_FIXED 0
#define sigjmp_buf jmp_buf
#define sigsetjmp(buffer, saves_mask) setjmp (buffer)
#define siglongjmp longjmp

void *mmap (void *address, size_t size, int protection, int flags, int file,
            long offset);
int munmap (void *address, size_t size);
int mprotect (void *address, size_t size, int protection);
#endif

/* Makes every later signal NUMBER call HANDLER, which may leave by a jump.  */
void catch_signal (int number, void (*handler) (int));

/* Raises SIGVTALRM after that much more work.  */
void limit_time (int seconds);

/* Whether a page has SIZE bytes.  */
int has_page_size (long size);

#endif

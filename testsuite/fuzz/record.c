/* A libFuzzer target for the record of a run.  The input is its text.  */

#include "testsuite/fuzz/round-trip.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  /* Most inputs would otherwise be refused for want of a heading.  */
  lw_record record = { .version = size % 8 ? LW_RECORD_VERSION : 0 };
  read_lines (&record, (const char *) data, size);
  check_record (&record);
  lw_free_record (&record);
  return 0;
}

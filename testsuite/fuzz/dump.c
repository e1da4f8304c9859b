/* A libFuzzer target for loopwise-report's reader of memory dumps.  */

#include "testsuite/fuzz/round-trip.h"
#include "tools/dump.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  lw_record record = { 0 };
  size_t offset;
  const char *fault = read_dump (&record, data, size, &offset);
  assert (fault ? offset <= size : offset == size && may_start_dump (*data));
  check_record (&record);
  lw_free_record (&record);
  return 0;
}

/* Compresses C source text and expands it again.  */

#include "workload.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

static struct bytes text, packed, unpacked;

static void
read_text (void)
{
  text = read_input ("text");
  packed.data = malloc (compressBound (text.size));
  unpacked.data = malloc (text.size);
}

static void
pack (void)
{
  uLongf size = compressBound (text.size);
  REQUIRE (compress (packed.data, &size, text.data, text.size) == Z_OK);
  packed.size = size;
}

static void
pack_text (void)
{
  read_text ();
  pack ();
}

static void
unpack (void)
{
  uLongf size = text.size;
  REQUIRE (uncompress (unpacked.data, &size, packed.data, packed.size)
           == Z_OK);
  unpacked.size = size;
}

static uint64_t
check (void)
{
  unpack ();
  REQUIRE (unpacked.size == text.size && packed.size < text.size / 2);
  REQUIRE (memcmp (unpacked.data, text.data, text.size) == 0);
  return checksum (packed.data, packed.size);
}

const struct workload workloads[] = {
  { "deflate", read_text, pack, check },
  { "inflate", pack_text, unpack, check },
  { 0 },
};

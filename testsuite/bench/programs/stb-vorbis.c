/* Decodes a short stereo sound.  */

#include "workload.h"

#include <stdlib.h>

#define STB_VORBIS_HEADER_ONLY
#include <stb_vorbis.h>

static struct bytes file;
static short *samples;
static int frames, channels;

static void
prepare (void)
{
  file = read_input ("sound.ogg");
}

static void
decode (void)
{
  int rate;
  free (samples);
  frames = stb_vorbis_decode_memory (file.data, file.size, &channels, &rate,
                                     &samples);
}

/* The sound is audible, and as long as the last page of the file says.  */
static uint64_t
check (void)
{
  stb_vorbis *stream
      = stb_vorbis_open_memory (file.data, file.size, NULL, NULL);
  REQUIRE (stream && channels == 2);
  REQUIRE (frames == (int) stb_vorbis_stream_length_in_samples (stream));
  stb_vorbis_close (stream);
  int loud = 0;
  for (int i = 0; i < 2 * frames; i++)
    loud += abs (samples[i]) > 1000;
  REQUIRE (loud > 100);
  return checksum (samples, 2 * sizeof *samples * frames);
}

const struct workload workloads[]
    = { { "decode", prepare, decode, check }, { 0 } };

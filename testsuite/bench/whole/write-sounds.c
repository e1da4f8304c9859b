/* Usage: write-sounds TUNE SPEECH...

   Writes these into the current directory, for `fetch', from 16-bit WAV files
   of a stereo TUNE and of mono SPEECH at 48 kHz:

     mix.wav, mix.raw     three seconds of the tune, with a voice on each side
     speech8k.raw         all the speech, at 8 kHz
     speech16k.raw        four seconds of it, at 16 kHz  */

#include <err.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>

enum
{
  HEADER_BYTES = 44,
  MOST_SAMPLES = 1 << 20,
  RATE = 44100,
  MIX_SAMPLES = 3 * 2 * RATE,
  SECOND_VOICE_AT = 70000,
  FOUR_SECONDS = 4 * 48000
};

struct sound
{
  int length;
  int16_t sample[MOST_SAMPLES];
};

static struct sound tune, speech;

static void
append (struct sound *to, const char *name)
{
  FILE *file = fopen (name, "rb");
  if (!file || fseek (file, HEADER_BYTES, SEEK_SET) != 0)
    err (1, "%s", name);
  unsigned char pair[2];
  while (to->length < MOST_SAMPLES && fread (pair, 2, 1, file) == 1)
    to->sample[to->length++] = (int16_t) (pair[0] | pair[1] << 8);
  fclose (file);
}

/* Sends standard output to the file NAME.  */
static void
start (const char *name)
{
  if (fflush (stdout) != 0 || !freopen (name, "wb", stdout))
    err (1, "%s", name);
}

/* Writes the low BYTES of VALUE, the lowest first.  */
static void
put (unsigned value, int bytes)
{
  for (; bytes--; value >>= 8)
    putchar (value & 0xff);
}

static void
write_header (void)
{
  fputs ("RIFF", stdout);
  put (HEADER_BYTES - 8 + 2 * MIX_SAMPLES, 4);
  fputs ("WAVEfmt ", stdout);
  put (16, 4);       /* Bytes that follow.  */
  put (1, 2);        /* PCM.  */
  put (2, 2);        /* Channels.  */
  put (RATE, 4);     /* Frames a second.  */
  put (4 * RATE, 4); /* Bytes a second.  */
  put (4, 2);        /* Bytes a frame.  */
  put (16, 2);       /* Bits a sample.  */
  fputs ("data", stdout);
  put (2 * MIX_SAMPLES, 4);
}

static void
write_mix (void)
{
  for (int i = 0; i < MIX_SAMPLES; i++)
    {
      int voice = speech.sample[i / 2 + i % 2 * SECOND_VOICE_AT];
      put ((int) (tune.sample[i % tune.length] * 0.6 + voice * 0.35), 2);
    }
}

/* Writes the mean of every FACTOR among the first LENGTH samples of speech. */
static void
write_decimated (int length, int factor)
{
  for (int i = 0; i + factor < length; i += factor)
    {
      double sum = 0;
      for (int j = 0; j < factor; j++)
        sum += speech.sample[i + j];
      put ((int) floor (sum / factor), 2);
    }
}

int
main (int argc, char **argv)
{
  for (int i = 1; i < argc; i++)
    append (i == 1 ? &tune : &speech, argv[i]);
  if (tune.length == 0 || speech.length < SECOND_VOICE_AT + MIX_SAMPLES / 2)
    errx (2, "usage: write-sounds TUNE SPEECH..., with 5 seconds of speech");

  start ("mix.wav");
  write_header ();
  write_mix ();
  start ("mix.raw");
  write_mix ();
  start ("speech8k.raw");
  write_decimated (speech.length, 6);
  start ("speech16k.raw");
  write_decimated (FOUR_SECONDS, 3);
  return fclose (stdout) != 0;
}

/* Usage: speexdsp resample       stereo, from 44.1 to 48 kHz
          speexdsp echo           cancels an echo of mono at 16 kHz

   Both filter 16-bit samples from standard input to standard output.  */

#include <speex/speex_echo.h>
#include <speex/speex_preprocess.h>
#include <speex/speex_resampler.h>
#include <stdio.h>
#include <string.h>

static void
resample (const short *in, int samples)
{
  enum
  {
    FRAMES = 1024
  };
  static short out[4 * FRAMES];
  SpeexResamplerState *state = speex_resampler_init (2, 44100, 48000, 5, NULL);
  for (int i = 0; i + 2 * FRAMES <= samples; i += 2 * FRAMES)
    {
      spx_uint32_t taken = FRAMES, made = 2 * FRAMES;
      speex_resampler_process_interleaved_int (state, in + i, &taken, out,
                                               &made);
      fwrite (out, 2 * sizeof *out, made, stdout);
    }
}

/* The microphone hears IN, delayed, and a second voice: IN backwards.  */
static void
cancel_echo (const short *in, int samples)
{
  enum
  {
    FRAME = 256,
    DELAY = 200
  };
  int rate = 16000;
  SpeexEchoState *echo = speex_echo_state_init (FRAME, 8 * FRAME);
  SpeexPreprocessState *filter = speex_preprocess_state_init (FRAME, rate);
  speex_echo_ctl (echo, SPEEX_ECHO_SET_SAMPLING_RATE, &rate);
  speex_preprocess_ctl (filter, SPEEX_PREPROCESS_SET_ECHO_STATE, echo);
  for (int i = 2 * FRAME; i + FRAME <= samples; i += FRAME)
    {
      short heard[FRAME], out[FRAME];
      for (int j = 0; j < FRAME; j++)
        heard[j] = in[i + j - DELAY] / 3 + in[samples - 1 - i - j] / 8;
      speex_echo_cancellation (echo, heard, in + i, out);
      speex_preprocess_run (filter, out);
      fwrite (out, sizeof *out, FRAME, stdout);
    }
}

int
main (int argc, char **argv)
{
  static short in[400000];
  if (argc != 2)
    return 2;
  int samples = fread (in, sizeof *in, sizeof in / sizeof *in, stdin);
  (strcmp (argv[1], "resample") == 0 ? resample : cancel_echo) (in, samples);
  return samples == 0;
}

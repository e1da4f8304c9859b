/* Usage: flac encode FILE        from 16-bit stereo on standard input
          flac decode FILE        to standard output, a channel at a time  */

#include <FLAC/stream_decoder.h>
#include <FLAC/stream_encoder.h>
#include <stdio.h>
#include <string.h>

enum
{
  CHANNELS = 2,
  FRAMES = 2048
};

static FLAC__bool
encode (const char *name)
{
  static FLAC__int16 narrow[CHANNELS * FRAMES];
  static FLAC__int32 wide[CHANNELS * FRAMES];
  FLAC__StreamEncoder *encoder = FLAC__stream_encoder_new ();
  FLAC__stream_encoder_set_compression_level (encoder, 5);
  FLAC__stream_encoder_set_channels (encoder, CHANNELS);
  FLAC__stream_encoder_set_bits_per_sample (encoder, 16);
  FLAC__stream_encoder_set_sample_rate (encoder, 44100);
  if (FLAC__stream_encoder_init_file (encoder, name, NULL, NULL) != 0)
    return false;

  int frames;
  while ((frames = fread (narrow, CHANNELS * sizeof *narrow, FRAMES, stdin)))
    {
      for (int i = 0; i < CHANNELS * frames; i++)
        wide[i] = narrow[i];
      if (!FLAC__stream_encoder_process_interleaved (encoder, wide, frames))
        return false;
    }
  return FLAC__stream_encoder_finish (encoder);
}

static FLAC__StreamDecoderWriteStatus
write_frame (const FLAC__StreamDecoder *decoder, const FLAC__Frame *frame,
             const FLAC__int32 *const channel[], void *data)
{
  for (int c = 0; c < CHANNELS; c++)
    fwrite (channel[c], sizeof **channel, frame->header.blocksize, stdout);
  return FLAC__STREAM_DECODER_WRITE_STATUS_CONTINUE;
}

/* A damaged frame fails the MD5 check at the end.  */
static void
ignore_error (const FLAC__StreamDecoder *decoder,
              FLAC__StreamDecoderErrorStatus status, void *data)
{
}

static FLAC__bool
decode (const char *name)
{
  FLAC__StreamDecoder *decoder = FLAC__stream_decoder_new ();
  FLAC__stream_decoder_set_md5_checking (decoder, true);
  if (FLAC__stream_decoder_init_file (decoder, name, write_frame, NULL,
                                      ignore_error, NULL))
    return false;
  return FLAC__stream_decoder_process_until_end_of_stream (decoder)
         && FLAC__stream_decoder_finish (decoder);
}

int
main (int argc, char **argv)
{
  if (argc != 3)
    return 2;
  return !(strcmp (argv[1], "encode") == 0 ? encode : decode) (argv[2]);
}

/* Usage: write-picture ppm|dng PNG

   Writes a photograph to standard output, for `fetch'.  The DNG is what a
   12-bit sensor behind a Bayer filter would have seen of it.  */

#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PNG
#include <stb_image.h>

#include <err.h>
#include <math.h>

/* TIFF's types.  */
enum
{
  BYTE = 1,
  ASCII = 2,
  SHORT = 3,
  LONG = 4,
  SRATIONAL = 10
};

enum
{
  MATRIX_AT = 512,
  PIXELS_AT = 1024,
  WHITE = 4095
};

static int written;

/* Writes the low BYTES of VALUE, the lowest first.  */
static void
put (unsigned value, int bytes)
{
  for (; bytes--; value >>= 8, written++)
    putchar (value & 0xff);
}

static void
pad_to (int offset)
{
  while (written < offset)
    put (0, 1);
}

static void
write_tags (unsigned width, unsigned height)
{
  const struct
  {
    unsigned tag, type, count, value;
  } tags[] = {
    { 254, LONG, 1, 0 },                  /* NewSubfileType */
    { 256, LONG, 1, width },              /* ImageWidth */
    { 257, LONG, 1, height },             /* ImageLength */
    { 258, SHORT, 1, 16 },                /* BitsPerSample */
    { 259, SHORT, 1, 1 },                 /* Compression: none */
    { 262, SHORT, 1, 32803 },             /* PhotometricInterpretation: CFA */
    { 271, ASCII, 4, 0x747354 },          /* Make: "Tst" */
    { 272, ASCII, 4, 0x6d6143 },          /* Model: "Cam" */
    { 273, LONG, 1, PIXELS_AT },          /* StripOffsets */
    { 277, SHORT, 1, 1 },                 /* SamplesPerPixel */
    { 278, LONG, 1, height },             /* RowsPerStrip */
    { 279, LONG, 1, 2 * width * height }, /* StripByteCounts */
    { 33421, SHORT, 2, 0x20002 },         /* CFARepeatPatternDim */
    { 33422, BYTE, 4, 0x02010100 },       /* CFAPattern: RGGB */
    { 50706, BYTE, 4, 0x101 },            /* DNGVersion */
    { 50717, LONG, 1, WHITE },            /* WhiteLevel */
    { 50721, SRATIONAL, 9, MATRIX_AT },   /* ColorMatrix1 */
  };
  int count = sizeof tags / sizeof *tags;
  put (count, 2);
  for (int i = 0; i < count; i++)
    {
      put (tags[i].tag, 2);
      put (tags[i].type, 2);
      put (tags[i].count, 4);
      put (tags[i].value, 4);
    }
}

static void
write_dng (const unsigned char *pixels, int width, int height)
{
  static const int matrix[9]
      = { 6722, -635, -963, -4287, 12460, 2028, -908, 2162, 5668 };
  put (0x2a4949, 4); /* A little-endian TIFF, whose tags follow.  */
  put (8, 4);
  write_tags (width, height);
  pad_to (MATRIX_AT);
  for (int i = 0; i < 9; i++)
    {
      put (matrix[i], 4);
      put (10000, 4);
    }
  pad_to (PIXELS_AT);
  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++, pixels += 3)
      put (pow (pixels[y % 2 + x % 2] / 255.0, 2.2) * WHITE, 2);
}

int
main (int argc, char **argv)
{
  if (argc != 3)
    errx (2, "usage: write-picture ppm|dng PNG");
  int width, height, channels;
  unsigned char *pixels = stbi_load (argv[2], &width, &height, &channels, 3);
  if (!pixels)
    errx (1, "%s: %s", argv[2], stbi_failure_reason ());
  if (strcmp (argv[1], "dng") == 0)
    write_dng (pixels, width, height);
  else
    {
      printf ("P6\n%d %d\n255\n", width, height);
      fwrite (pixels, 3 * width, height, stdout);
    }
  return fclose (stdout) != 0;
}

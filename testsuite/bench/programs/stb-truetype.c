/* Renders the printable ASCII characters, for a heading and for body text.  */

#include "workload.h"

#include <stb_truetype.h>

enum
{
  FIRST = '!',
  GLYPHS = '~' - FIRST + 1
};

static stbtt_fontinfo font;
static struct
{
  unsigned char *pixels;
  int width, height;
} glyphs[GLYPHS];

static void
prepare (void)
{
  REQUIRE (stbtt_InitFont (&font, read_input ("font.ttf").data, 0));
}

static void
render (float height)
{
  float scale = stbtt_ScaleForPixelHeight (&font, height);
  for (int g = 0; g < GLYPHS; g++)
    {
      stbtt_FreeBitmap (glyphs[g].pixels, NULL);
      glyphs[g].pixels = stbtt_GetCodepointBitmap (
          &font, 0, scale, FIRST + g, &glyphs[g].width, &glyphs[g].height,
          NULL, NULL);
    }
}

static void
large (void)
{
  render (96);
}
static void
small (void)
{
  render (16);
}

/* Every glyph has ink, and none is a black box.  */
static uint64_t
check (void)
{
  uint64_t all = 0;
  for (int g = 0; g < GLYPHS; g++)
    {
      size_t size = (size_t) glyphs[g].width * glyphs[g].height, ink = 0;
      for (size_t i = 0; i < size; i++)
        ink += glyphs[g].pixels[i];
      REQUIRE (ink > 10 * size && ink < 255 * size);
      all = all * 31 + checksum (glyphs[g].pixels, size);
    }
  return all;
}

const struct workload workloads[] = {
  { "glyphs", prepare, large, check },
  { "small-glyphs", prepare, small, check },
  { 0 },
};

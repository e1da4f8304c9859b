/* Usage: write-png PPM PNG.  Converts the photograph, for `fetch'.  */

#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PNM
#include <stb_image.h>
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image_write.h>

int
main (int argc, char **argv)
{
  int width, height, channels;
  unsigned char *pixels
      = argc == 3 ? stbi_load (argv[1], &width, &height, &channels, 3) : NULL;
  return !pixels || !stbi_write_png (argv[2], width, height, 3, pixels, 0);
}

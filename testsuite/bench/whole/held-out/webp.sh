# libwebp compresses a photograph, with and without loss, and restores it.
# shellcheck shell=bash disable=SC2034

packages=(libwebp)
prepare() {
  # Given this file, libwebp uses only the instruction sets that it names.
  printf '#define HAVE_BUILTIN_BSWAP%d\n' 16 32 64 >src/webp/config.h
}
options=(-I. -Isrc -DNDEBUG -DHAVE_CONFIG_H)
files=(src/{dec,dsp,enc,utils}/*.c src/demux/demux.c {sharpyuv,imageio}/*.c
  examples/{cwebp,dwebp,example_util}.c)
skip='_(sse|neon|mips|msa)'
workloads=(
  'encode cwebp -quiet -q 90 ../in/astronaut.ppm -o lossy.webp'
  'decode dwebp -quiet ../in/lossy.webp -ppm -o lossy.ppm'
  'encode-lossless cwebp -quiet -lossless -m 2 -q 30 ../in/astronaut.ppm \
    -o lossless.webp'
  'decode-lossless dwebp -quiet ../in/lossless.webp -ppm -o lossless.ppm'
)

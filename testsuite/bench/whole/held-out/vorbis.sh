# libvorbis compresses music and restores it.
# shellcheck shell=bash disable=SC2034

packages=(libvorbis libogg)
prepare() {
  write_types libogg/include/ogg/config_types.h 1
  # The stream's serial number must not come from the clock.
  sed -i /srand/d examples/encoder_example.c
}
options=(-Iinclude -Ilib -Ilibogg/include -DHAVE_ALLOCA_H -U__SSE2_MATH__)
files=({lib,libogg/src}/*.c examples/{en,de}coder_example.c)
skip='barkmel|psytune|/tone|vorbisfile'
workloads=(
  'encode encoder_example <../in/mix.wav >coded.ogg'
  'decode decoder_example <../in/coded.ogg >decoded.raw'
)

# libFLAC compresses music and restores it.
# shellcheck shell=bash disable=SC2034

packages=(flac)
driver=flac.c
options=(-Iinclude -Isrc/libFLAC -Isrc/libFLAC/include -DFLAC__NO_ASM
  -DFLAC__HAS_OGG=0 -DNDEBUG -DHAVE_{LROUND,STDINT_H,INTTYPES_H,FSEEKO}
  -DHAVE_BSWAP{16,32} -DENABLE_64_BIT_WORDS -DCPU_IS_BIG_ENDIAN=0
  -DWORDS_BIGENDIAN=0 '-DPACKAGE_VERSION="1"')
files=(src/libFLAC/*.c "$driver")
skip='intrin|/ogg|/metadata'
workloads=(
  'encode flac encode coded.flac <../in/mix.raw'
  'decode flac decode ../in/coded.flac >decoded.raw'
)

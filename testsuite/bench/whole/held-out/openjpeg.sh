# OpenJPEG compresses a photograph, with and without loss, and restores it.
# shellcheck shell=bash disable=SC2034

packages=(openjpeg2)
prepare() {
  cmake -B build -DBUILD_CODEC=0
  echo '#include "opj_config_private.h"' >src/bin/common/opj_apps_config.h
}
options=(-Isrc/lib/openjp2 -Ibuild/src/lib/openjp2 -Isrc/bin/common -DNDEBUG
  -U__{SSE,SSE2,SSSE3,SSE4_1,AVX2}__)
files=(src/{lib/openjp2,bin/common}/*.c
  src/bin/jp2/{convert,convertbmp,index,opj_compress,opj_decompress}.c)
skip='bench_|test_|generate|_manager|opj_clock'
workloads=(
  'encode opj_compress -I -r 10 -i ../in/cat.ppm -o lossy.j2k'
  'decode opj_decompress -i ../in/lossy.j2k -o lossy.ppm'
  'encode-lossless opj_compress -i ../in/cat.ppm -o lossless.j2k'
  'decode-lossless opj_decompress -i ../in/lossless.j2k -o lossless.ppm'
)

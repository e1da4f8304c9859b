# libjpeg-turbo compresses a photograph and restores it.
# shellcheck shell=bash disable=SC2034

packages=(libjpeg-turbo)
prepare() {
  cmake -B build -DWITH_SIMD=0 -DENABLE_SHARED=0 -DWITH_TURBOJPEG=0
}
options=(-I. -Ibuild -DPPM_SUPPORTED)
files=(j[acdefimqsu]*.c {c,d,cd}jpeg.c rd{colmap,ppm,switch}.c wrppm.c)
skip='ext\.c|565|jstdhuff|jcstest'
workloads=(
  'encode cjpeg -quality 85 -outfile coded.jpg ../in/astronaut.ppm'
  'decode djpeg -outfile decoded.ppm ../in/coded.jpg'
)

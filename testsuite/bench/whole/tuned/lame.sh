# LAME compresses music.
# shellcheck shell=bash disable=SC2034

packages=(lame)
prepare() {
  ./configure --disable-{shared,decoder,gtktest,analyzer-hooks}
  sed -i '/XMMINTRIN/d; /TERMCAP/d' config.h
}
options=(-I. -Iinclude -Ilibmp3lame -Ifrontend -DHAVE_CONFIG_H)
files=(libmp3lame/*.c frontend/{brhist,console,get_audio,lame_main}.c
  frontend/{lametime,main,parse,timestatus}.c)
workloads=('encode main --quiet -b 128 ../in/mix.wav coded.mp3')

# WavPack compresses music and restores it.
# shellcheck shell=bash disable=SC2034

packages=(wavpack)
options=(-Iinclude -DENABLE_DSD -DHAVE___BUILTIN_CLZ -DHAVE_FSEEKO
  '-DPACKAGE_VERSION="5"' '-DVERSION_OS="Linux"')
files=({src,cli}/*.c)
skip='unpack3|win32|wv(gain|tag|test)'
workloads=(
  'encode wavpack -q -h ../in/mix.wav -o - >coded.wv'
  'decode wvunpack -q - -o - <../in/coded.wv >decoded.wav'
)

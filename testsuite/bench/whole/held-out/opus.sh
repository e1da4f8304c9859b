# Opus compresses music and speech, and restores them.
# shellcheck shell=bash disable=SC2034

packages=(opus)
options=(-Iinclude -Icelt -Isilk -Isilk/float -DOPUS_BUILD -DVAR_ARRAYS
  -DHAVE_LRINTF -U__SSE__)
files=({celt,silk,silk/float,src}/*.c)
skip='(custom|repacketizer)_demo|compare|multistream|projection|mapping'
workloads=(
  'encode opus_demo -e audio 48000 2 96000 ../in/mix.raw music.bit'
  'decode opus_demo -d 48000 2 ../in/music.bit music.raw'
  'encode-speech opus_demo -e voip 8000 1 12000 -complexity 5 \
    ../in/speech8k.raw speech.bit'
  'decode-speech opus_demo -d 48000 1 ../in/speech.bit speech.raw'
)

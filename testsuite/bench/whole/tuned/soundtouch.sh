# SoundTouch changes the tempo and pitch of music.
# shellcheck shell=bash disable=SC2034

packages=(soundtouch)
prepare() {
  touch include/soundtouch_config.h
}
language=c++
options=(-Iinclude -Isource/SoundTouch -DSOUNDTOUCH_DISABLE_X86_OPTIMIZATIONS
  -DSOUNDTOUCH_FLOAT_SAMPLES)
files=(source/Sound{Touch,Stretch}/*.cpp)
skip=optimized
workloads=('pitch main ../in/mix.wav changed.wav -tempo=15 -pitch=2')

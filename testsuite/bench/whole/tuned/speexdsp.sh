# SpeexDSP resamples music and cancels an echo of speech.
# shellcheck shell=bash disable=SC2034

packages=(speexdsp)
prepare() {
  write_types include/speex/speexdsp_config_types.h '#include <stdint.h>'
}
driver=speexdsp.c
options=(-Iinclude -Ilibspeexdsp -DFLOATING_POINT -DUSE_SMALLFT -DEXPORT=
  -DVAR_ARRAYS)
files=(libspeexdsp/*.c "$driver")
skip='/test|/kiss'
workloads=(
  'resample speexdsp resample <../in/mix.raw >resampled.raw'
  'echo speexdsp echo <../in/speech16k.raw >cleaned.raw'
)

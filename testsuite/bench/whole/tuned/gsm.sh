# libgsm compresses speech and restores it.
# shellcheck shell=bash disable=SC2034

packages=(libgsm)
options=(-Iinc -DSASR -DWAV49 -DNeedFunctionPrototypes=1)
files=(src/*.c)
workloads=(
  'encode toast -l -c <../in/speech8k.raw >coded.gsm'
  'decode toast -d -l -c <../in/coded.gsm >decoded.raw'
)

# dcraw develops a raw photograph.
# shellcheck shell=bash disable=SC2034

packages=(dcraw)
options=(-DNODEPS)
files=(dcraw.c)
workloads=('develop dcraw -c ../in/astronaut.dng >developed.ppm')

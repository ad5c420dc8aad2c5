#!/usr/bin/env bash
# usage: fuzzers/package.sh BUILD OUT
# Copies the built fuzz targets, their libraries, seeds and options to OUT.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
mkdir -p "$2/lib"
for target in "$1"/bin/fuzz-*; do
  name=${target##*/}
  cp "$target" "$2/"
  zip -qj "$2/${name}_seed_corpus.zip" "$root/corpus/seeds/${name#fuzz-}"/*.mlir
  printf '[libfuzzer]\nmax_len = 65536\n' >"$2/$name.options"
  # The C library has to be that of the machine that runs them.
  ldd "$target" | awk '$3 ~ /^\// && $1 !~ /^lib(c|m|dl|rt|pthread|resolv)\.so/ {print $3}' |
    xargs cp -Lu -t "$2/lib"
done

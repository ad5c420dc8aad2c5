#!/usr/bin/env bash
# Builds the fuzz targets into $OUT, as ClusterFuzz and OSS-Fuzz expect. It
# takes $CC, $CXX, $CFLAGS, $CXXFLAGS, $LIB_FUZZING_ENGINE, $WORK and $MLIR_DIR.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
: "${OUT:?set OUT to the folder for the targets}"
build=${WORK:-$root}/build-fuzzers
mkdir -p "$OUT/lib"
out=$(realpath "$OUT")

# OSS-Fuzz asks for libc++, but MLIR's interfaces hold types of the standard
# library, so we must use the one that MLIR was built with.
mlir=${MLIR_DIR:-/usr/lib/llvm-22/lib/cmake/mlir}
if [[ $(ldd "$mlir/../../libMLIR.so") == *libstdc++* ]]; then
  export CXXFLAGS=${CXXFLAGS:-} LDFLAGS=${LDFLAGS:-}
  CXXFLAGS=${CXXFLAGS//-stdlib=libc++/-stdlib=libstdc++}
  LDFLAGS=${LDFLAGS//-stdlib=libc++/-stdlib=libstdc++}
fi

# An RPATH, unlike a RUNPATH, also finds what those libraries need.
# shellcheck disable=SC2016
cmake -S "$root" -B "$build" -G Ninja -DCMAKE_BUILD_TYPE=Release \
  -DMLIR_DIR="$mlir" -DREGIONFUZZ_TESTS=OFF \
  -DREGIONFUZZ_FUZZING_ENGINE="${LIB_FUZZING_ENGINE:--fsanitize=fuzzer}" \
  -DCMAKE_EXE_LINKER_FLAGS='-Wl,--disable-new-dtags' -DCMAKE_BUILD_RPATH='$ORIGIN/lib'
cmake --build "$build" --target fuzzers
"$root/fuzzers/package.sh" "$build" "$out"

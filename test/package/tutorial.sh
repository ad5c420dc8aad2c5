#!/usr/bin/env bash
# usage: tutorial.sh BUILD CXX
# Unpacks the package, and follows docs/tutorial.md with nothing but that.
set -euxo pipefail

here=$1/test/package
rm -rf "$here/work"
mkdir -p "$here/work/prefix"
cd "$here/work"
cpack --config "$1/CPackConfig.cmake" -G TGZ -B .
tar -xf regionfuzz-*.tar.gz --strip-components=1 -C prefix
export PATH=$PWD/prefix/bin:$PATH RC_PARAMS="seed=1 max_success=2000"
exits() {
  local code=0
  "${@:2}" || code=$?
  ((code == $1))
}

# The baseline came along.
exits 0 regionfuzz check --subject mlir/scf-for-loop-range-folding --cases 50
exits 1 regionfuzz check --subject mlir/scf-for-loop-range-folding --cases 50 \
  --no-baseline --out stock

cp -r prefix/share/regionfuzz/examples/toy toy
cmake -S toy -B build -G Ninja -DCMAKE_PREFIX_PATH="$PWD/prefix" \
  -DCMAKE_CXX_COMPILER="$2" -DCMAKE_EXPORT_COMPILE_COMMANDS=ON \
  -DCMAKE_CXX_FLAGS='-Wall -Wextra -Werror'
cmake --build build
toy=(--load-pass-plugin build/toy-plugin.so --pass-pipeline toy-hoist)
exits 1 regionfuzz check "${toy[@]}" --cases 2000 --out found
grep -l toy.repeat found/findings/*/case.mlir
exits 1 build/toy-test
if [[ -e build/toy-fuzzer ]]; then
  exits 77 build/toy-fuzzer -seed=1 -runs=100000 -verbosity=0
fi

sed -i '/SetVector<Value> needs/a\  getUsedValuesDefinedAbove(op->getRegions(), needs);' \
  toy/Hoist.cpp
cmake --build build
exits 0 regionfuzz replay "${toy[@]}" found/findings
exits 0 regionfuzz check "${toy[@]}" --cases 2000
exits 0 build/toy-test

# The second bug, from the lit tests and the lowering alone.
plain=(--load-dialect-plugin build/toy-plain-plugin.so
  --load-pass-plugin build/toy-plain-plugin.so
  --corpus toy/test --lower-with toy-lower --cases 1000)
exits 1 regionfuzz check "${plain[@]}" --out folds
grep -l "fold of 'toy.twice'" folds/findings/*/finding.json
sed -i 's/\.sadd_sat(number.getValue())/.shl(1)/' toy/Toy.cpp
cmake --build build
exits 0 regionfuzz check "${plain[@]}"

# The gate passes a lowering that only reorders ops, and fails a wrong one.
cp build/toy-plain-plugin.so old.so
gate=("${plain[@]:0:4}" --against old.so --corpus toy/test --pass-pipeline toy-lower
  --cases 200 --json gate.json --junit junit.xml)
sed -i 's/^  rewriter.mergeBlocks/  loop.getStep().getDefiningOp()->moveBefore(loop.getLowerBound().getDefiningOp());\n&/' \
  toy/Lower.cpp
cmake --build build
exits 0 regionfuzz check "${gate[@]}"
grep '"comparedTests": 1' gate.json
sed -i 's/<arith::AddIOp>/<arith::SubIOp>/' toy/Lower.cpp
cmake --build build
exits 1 regionfuzz check "${gate[@]}"
grep '"regression": true' gate.json
grep '<failure' junit.xml

// Without assertions, MLIR builds a vector of no elements, and its verifier accepts it.
// RUN: not regionfuzz replay %s --pass-pipeline 'func.func(test-vector-break-down-bitcast)' \
// RUN:   --no-baseline --out %t | FileCheck %s

// CHECK: invalid-ir
// CHECK: BreakDownVectorBitCast
func.func @f(%bytes: vector<16xi8>) -> vector<2xi64> {
  %zero = arith.subi %bytes, %bytes : vector<16xi8>
  %words = vector.bitcast %zero : vector<16xi8> to vector<2xi64>
  return %words : vector<2xi64>
}

// Only the lowering gives the `tosa` op a meaning. The reducer drops that op,
// and the finding no longer suspects the lowering.
// RUN: not regionfuzz replay %s --pass-pipeline canonicalize --lower-with tosa-to-arith \
// RUN:   --no-baseline --out %t | FileCheck %s --implicit-check-not="after lowering"

// CHECK: computes something else, in IndexCastOfIndexCast, with arith.index_cast{{$}}
func.func @f(%x: index) -> (index, tensor<1xi32>) {
  %five = "tosa.const"() {values = dense<5> : tensor<1xi32>} : () -> tensor<1xi32>
  %narrow = arith.index_cast %x : index to i1
  %wide = arith.index_cast %narrow : i1 to index
  return %wide, %five : index, tensor<1xi32>
}

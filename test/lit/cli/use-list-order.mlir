// What this pass does depends on the order of the uses of %outer. It must see the
// order that it sees in mlir-opt, where it leaves the case alone.
// RUN: mlir-opt %s > %t.before
// RUN: mlir-opt %s --loop-invariant-subset-hoisting | diff %t.before -
// RUN: regionfuzz replay %s --pass-pipeline loop-invariant-subset-hoisting --no-baseline \
// RUN:   --out %t | FileCheck %s

// CHECK: loop-invariant-subset-hoisting 1 0%
func.func @f(%t: tensor<4xi8>, %n: index, %x: i8) -> tensor<4xi8> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %0 = scf.for %i = %c0 to %n step %c1 iter_args(%outer = %t) -> tensor<4xi8> {
    %1 = scf.for %j = %c0 to %n step %c1 iter_args(%inner = %outer) -> tensor<4xi8> {
      %part = tensor.extract_slice %outer[1] [2] [1] : tensor<4xi8> to tensor<2xi8>
      %new = tensor.insert %x into %part[%c0] : tensor<2xi8>
      %whole = tensor.insert_slice %new into %outer[1] [2] [1] : tensor<2xi8> into tensor<4xi8>
      scf.yield %inner : tensor<4xi8>
    }
    scf.yield %1 : tensor<4xi8>
  }
  return %0 : tensor<4xi8>
}

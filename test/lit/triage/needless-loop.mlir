// The reducer takes away a loop around an op that is dead, and keeps the op.
// RUN: regionfuzz reduce %s --pass-pipeline loop-invariant-code-motion -o %t.mlir
// RUN: FileCheck %s --implicit-check-not=scf.for --implicit-check-not=iter_args < %t.mlir

// CHECK: scf.for
// CHECK-NEXT: arith.remsi
func.func @f(%n: index, %x: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %outer = scf.for %i = %c0 to %c1 step %c1 iter_args(%a = %x) -> index {
    %inner = scf.for %j = %c0 to %n step %c1 iter_args(%b = %a) -> index {
      %rest = arith.remsi %x, %n : index
      scf.yield %rest : index
    }
    scf.yield %inner : index
  }
  return
}

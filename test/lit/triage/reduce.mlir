// RUN: regionfuzz reduce %s -o %t.mlir
// RUN: FileCheck %s --implicit-check-not=arith.muli --implicit-check-not=cse --implicit-check-not=nest. < %t.mlir
// RUN: not mlir-opt --run-reproducer %t.mlir 2>&1 | FileCheck %s --check-prefix=STOCK
// RUN: %exits 2 regionfuzz reduce %s --pass-pipeline cse -o %t.none 2>&1 | FileCheck %s --check-prefix=PASSES
//
// The pipeline of the case is in a line that lit does not run:
// RUN: true || mlir-opt %s -cse -affine-loop-invariant-code-motion

// CHECK: affine.for
// CHECK: scf.if
// CHECK: pipeline: "builtin.module(func.func(affine-loop-invariant-code-motion))"
// STOCK: does not dominate this use
// PASSES: the case does not fail
func.func @f(%m: memref<4xi32>, %x: i32, %c: i1) -> i32 {
  %square = arith.muli %x, %x : i32
  %other = nest.isolated(%square) -> i32 { ^bb0(%y: i32): nest.yield %y : i32 }
  affine.for %i = 0 to 4 {
    %v = affine.load %m[%i] : memref<4xi32>
    %r = scf.if %c -> i32 { scf.yield %v : i32 } else { scf.yield %other : i32 }
    affine.store %r, %m[%i] : memref<4xi32>
  }
  return %other : i32
}

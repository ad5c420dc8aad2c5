// RUN: mlir-opt '--pass-pipeline=builtin.module(buffer-deallocation-pipeline)' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: i32, %arg1: i32) -> i32 {
    %c8_i32 = arith.constant 8 : i32
    %c-6588122883467697005 = arith.constant -6588122883467697005 : index
    %c8656677467947541714 = arith.constant 8656677467947541714 : index
    %c5270498306774157604 = arith.constant 5270498306774157604 : index
    %c12_i32 = arith.constant 12 : i32
    %0 = arith.ori %c8_i32, %arg1 : i32
    %1 = scf.for %arg2 = %c-6588122883467697005 to %c8656677467947541714 step %c5270498306774157604 iter_args(%arg3 = %c12_i32) -> (i32) {
      %alloc = memref.alloc() : memref<2xi32>
      scf.yield %arg0 : i32
    }
    return %1 : i32
  }
  func.func @main() {
    %c1_i32 = arith.constant 1 : i32
    %0 = call @f0(%c1_i32, %c1_i32) : (i32, i32) -> i32
    vector.print %0 : i32
    return
  }
}

// CHECK: 1

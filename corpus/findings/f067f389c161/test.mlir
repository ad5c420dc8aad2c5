// RUN: mlir-opt '--pass-pipeline=builtin.module(buffer-deallocation-pipeline)' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f1(%arg0: i8, %arg1: i8) -> i8 {
    %c-1_i8 = arith.constant -1 : i8
    %c-6588122883467697005 = arith.constant -6588122883467697005 : index
    %c7822541460560103206 = arith.constant 7822541460560103206 : index
    %c5270498306774157604 = arith.constant 5270498306774157604 : index
    %0 = scf.for %arg2 = %c-6588122883467697005 to %c7822541460560103206 step %c5270498306774157604 iter_args(%arg3 = %arg0) -> (i8) {
      %alloc = memref.alloc() : memref<i8>
      scf.yield %arg1 : i8
    }
    return %0 : i8
  }
  func.func @main() {
    %c-1_i8 = arith.constant -1 : i8
    %c1_i8 = arith.constant 1 : i8
    %0 = call @f1(%c-1_i8, %c1_i8) : (i8, i8) -> i8
    vector.print %0 : i8
    return
  }
}

// CHECK: 1

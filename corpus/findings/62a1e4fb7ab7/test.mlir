// RUN: mlir-opt '--pass-pipeline=builtin.module(buffer-deallocation-pipeline)' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: index) -> index {
    %alloc = memref.alloc() : memref<i32>
    %c1_i32 = arith.constant 1 : i32
    %0 = arith.index_cast %arg0 : index to i8
    %1 = arith.extsi %0 : i8 to i32
    %2 = arith.index_cast %1 : i32 to index
    return %2 : index
  }
  func.func @main() {
    %c4294967295 = arith.constant 4294967295 : index
    %0 = call @f0(%c4294967295) : (index) -> index
    %1 = arith.index_cast %0 : index to i64
    vector.print %1 : i64
    return
  }
}

// CHECK: -1

// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-loop-unroll))' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input_0 : memref<f64> = dense<-1.500000e+00>
  memref.global "private" constant @input : memref<f64> = dense<4.000000e+00>
  func.func @f0(%arg0: memref<f64>, %arg1: memref<f64>) {
    %0:2 = affine.for %arg2 = 1 to 12 step 3 iter_args(%arg3 = %arg0, %arg4 = %arg1) -> (memref<f64>, memref<f64>) {
      %1 = arith.index_cast %arg2 : index to i32
      %2 = arith.sitofp %1 : i32 to f64
      affine.store %2, %arg4[] : memref<f64>
      affine.yield %arg4, %arg3 : memref<f64>, memref<f64>
    }
    return
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<f64>
    %0 = memref.get_global @input : memref<f64>
    memref.copy %0, %alloc : memref<f64> to memref<f64>
    %alloc_0 = memref.alloc() : memref<f64>
    %1 = memref.get_global @input_0 : memref<f64>
    memref.copy %1, %alloc_0 : memref<f64> to memref<f64>
    call @f0(%alloc, %alloc_0) : (memref<f64>, memref<f64>) -> ()
    %2 = memref.load %alloc[] : memref<f64>
    vector.print %2 : f64
    %3 = memref.load %alloc_0[] : memref<f64>
    vector.print %3 : f64
    return
  }
}

// CHECK: 10
// CHECK: 7

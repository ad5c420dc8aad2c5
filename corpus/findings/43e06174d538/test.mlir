// RUN: mlir-opt '--pass-pipeline=builtin.module(math-expand-ops)' %s \
// RUN: | mlir-opt --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input_0 : memref<f64> = dense<-0.000000e+00>
  memref.global "private" constant @input : memref<f64> = dense<0xFFF0000000000000>
  func.func @f0(%arg0: memref<f64>, %arg1: memref<f64>) {
    linalg.ceil ins(%arg0 : memref<f64>) outs(%arg1 : memref<f64>)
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

// CHECK: -inf
// CHECK: -inf

// Stock tools do not pin the fault down: the machine code happens to print the right values, as it may with poison, undefined behaviour or a leak.
// The fault: if that saturates, argument 1 is -9223372036854775808, not -inf

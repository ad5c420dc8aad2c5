// RUN: mlir-opt '--pass-pipeline=builtin.module(math-expand-ops)' %s \
// RUN: | mlir-opt --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0) -> (d0)>
module {
  memref.global "private" constant @input_1 : memref<2xf64> = dense<[1.000000e+00, 2.000000e+00]>
  memref.global "private" constant @input_0 : memref<2xf64> = dense<[1.000000e+00, 2.000000e+00]>
  memref.global "private" constant @input : memref<2xf64> = dense<[1.000000e-01, 0xFFF0000000000000]>
  func.func @f0(%arg0: memref<2xf64>, %arg1: memref<2xf64>, %arg2: memref<2xf64>, %arg3: f64) {
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel"]} ins(%arg0 : memref<2xf64>) outs(%arg1, %arg2 : memref<2xf64>, memref<2xf64>) {
    ^bb0(%in: f64, %out: f64, %out_0: f64):
      %0 = math.fma %in, %in, %in : f64
      linalg.yield %0, %arg3 : f64, f64
    }
    return
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<2xf64>
    %0 = memref.get_global @input : memref<2xf64>
    memref.copy %0, %alloc : memref<2xf64> to memref<2xf64>
    %alloc_0 = memref.alloc() : memref<2xf64>
    %1 = memref.get_global @input_0 : memref<2xf64>
    memref.copy %1, %alloc_0 : memref<2xf64> to memref<2xf64>
    %alloc_1 = memref.alloc() : memref<2xf64>
    %2 = memref.get_global @input_1 : memref<2xf64>
    memref.copy %2, %alloc_1 : memref<2xf64> to memref<2xf64>
    %cst = arith.constant 4.750000e+00 : f64
    call @f0(%alloc, %alloc_0, %alloc_1, %cst) : (memref<2xf64>, memref<2xf64>, memref<2xf64>, f64) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<2xf64>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %3 = memref.load %alloc[%arg0] : memref<2xf64>
      vector.print %3 : f64
    }
    %dim_2 = memref.dim %alloc_0, %c0 : memref<2xf64>
    scf.for %arg0 = %c0 to %dim_2 step %c1 {
      %3 = memref.load %alloc_0[%arg0] : memref<2xf64>
      vector.print %3 : f64
    }
    %dim_3 = memref.dim %alloc_1, %c0 : memref<2xf64>
    scf.for %arg0 = %c0 to %dim_3 step %c1 {
      %3 = memref.load %alloc_1[%arg0] : memref<2xf64>
      vector.print %3 : f64
    }
    return
  }
}

// CHECK: 0.1
// CHECK: -inf
// CHECK: 0.11
// CHECK: {{-?nan}}
// CHECK: 4.75
// CHECK: 4.75

// Stock tools do not pin the fault down: the machine code happens to print the right values, as it may with poison, undefined behaviour or a leak.
// The fault: element 0 of argument 1 is 0.11000000000000001, not 0.11

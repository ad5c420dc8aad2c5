// RUN: mlir-opt '--pass-pipeline=builtin.module(math-expand-ops)' %s \
// RUN: | mlir-opt --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1) -> (d1)>
#map1 = affine_map<(d0, d1) -> (d0)>
module {
  memref.global "private" constant @input : memref<2xf32> = dense<[3.250000e+00, 0x7F800000]>
  func.func @f0(%arg0: memref<2xf32>) {
    %cst = arith.constant 9.999940e-41 : f32
    %0 = math.atan %cst : f32
    %alloc = memref.alloc() : memref<2xf32>
    linalg.ceil ins(%arg0 : memref<2xf32>) outs(%alloc : memref<2xf32>)
    %1 = math.ceil %0 : f32
    linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "reduction"]} ins(%alloc : memref<2xf32>) outs(%arg0 : memref<2xf32>) {
    ^bb0(%in: f32, %out: f32):
      %2 = arith.subf %1, %in : f32
      linalg.yield %2 : f32
    }
    return
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<2xf32>
    %0 = memref.get_global @input : memref<2xf32>
    memref.copy %0, %alloc : memref<2xf32> to memref<2xf32>
    call @f0(%alloc) : (memref<2xf32>) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<2xf32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %1 = memref.load %alloc[%arg0] : memref<2xf32>
      vector.print %1 : f32
    }
    return
  }
}

// CHECK: -inf
// CHECK: -inf

// Stock tools do not pin the fault down: the machine code happens to print the right values, as it may with poison, undefined behaviour or a leak.
// The fault: if that saturates, element 0 of argument 0 is -9.223372e+18, not -inf

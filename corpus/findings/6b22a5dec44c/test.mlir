// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  memref.global "private" constant @input_1 : memref<2x2xf64> = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]>
  memref.global "private" constant @input_0 : memref<2x2xf64> = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]>
  memref.global "private" constant @input : memref<2x2xf64> = dense<[[4.000000e+00, 6.000000e+00], [4.250000e+00, 2.500000e+00]]>
  func.func @f0(%arg0: memref<2x2xf64>, %arg1: memref<2x2xf64>, %arg2: memref<2x2xf64, strided<[3, 1], offset: 3>>) {
    linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg2, %arg0 : memref<2x2xf64, strided<[3, 1], offset: 3>>, memref<2x2xf64>) outs(%arg1 : memref<2x2xf64>) attrs =  {target} {
    ^bb0(%in: f64, %in_0: f64, %out: f64):
      %0 = arith.mulf %in, %in_0 : f64
      %1 = arith.addf %out, %0 : f64
      %2 = math.floor %1 : f64
      linalg.yield %2 : f64
    }
    return
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.specialize %0 : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<2x2xf64>
    %0 = memref.get_global @input : memref<2x2xf64>
    memref.copy %0, %alloc : memref<2x2xf64> to memref<2x2xf64>
    %alloc_0 = memref.alloc() : memref<2x2xf64>
    %1 = memref.get_global @input_0 : memref<2x2xf64>
    memref.copy %1, %alloc_0 : memref<2x2xf64> to memref<2x2xf64>
    %alloc_1 = memref.alloc() : memref<8xf64>
    %reinterpret_cast = memref.reinterpret_cast %alloc_1 to offset: [3], sizes: [2, 2], strides: [3, 1] : memref<8xf64> to memref<2x2xf64, strided<[3, 1], offset: 3>>
    %2 = memref.get_global @input_1 : memref<2x2xf64>
    memref.copy %2, %reinterpret_cast : memref<2x2xf64> to memref<2x2xf64, strided<[3, 1], offset: 3>>
    call @f0(%alloc, %alloc_0, %reinterpret_cast) : (memref<2x2xf64>, memref<2x2xf64>, memref<2x2xf64, strided<[3, 1], offset: 3>>) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<2x2xf64>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_4 = memref.dim %alloc, %c1 : memref<2x2xf64>
      scf.for %arg1 = %c0 to %dim_4 step %c1 {
        %3 = memref.load %alloc[%arg0, %arg1] : memref<2x2xf64>
        vector.print %3 : f64
      }
    }
    %dim_2 = memref.dim %alloc_0, %c0 : memref<2x2xf64>
    scf.for %arg0 = %c0 to %dim_2 step %c1 {
      %dim_4 = memref.dim %alloc_0, %c1 : memref<2x2xf64>
      scf.for %arg1 = %c0 to %dim_4 step %c1 {
        %3 = memref.load %alloc_0[%arg0, %arg1] : memref<2x2xf64>
        vector.print %3 : f64
      }
    }
    %dim_3 = memref.dim %reinterpret_cast, %c0 : memref<2x2xf64, strided<[3, 1], offset: 3>>
    scf.for %arg0 = %c0 to %dim_3 step %c1 {
      %dim_4 = memref.dim %reinterpret_cast, %c1 : memref<2x2xf64, strided<[3, 1], offset: 3>>
      scf.for %arg1 = %c0 to %dim_4 step %c1 {
        %3 = memref.load %reinterpret_cast[%arg0, %arg1] : memref<2x2xf64, strided<[3, 1], offset: 3>>
        vector.print %3 : f64
      }
    }
    return
  }
}

// CHECK: 4
// CHECK: 6
// CHECK: 4.25
// CHECK: 2.5
// CHECK: 13
// CHECK: 13
// CHECK: 32
// CHECK: 32
// CHECK: 1
// CHECK: 2
// CHECK: 3
// CHECK: 4

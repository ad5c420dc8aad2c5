// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --generate-runtime-verification --convert-linalg-to-loops --lower-affine --generate-runtime-verification --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (-d0 + 3)>
#map2 = affine_map<(d0, d1, d2) -> (d1)>
module {
  memref.global "private" constant @input_2 : memref<4x4x1xf64> = dense<[[[1.000000e+00], [2.000000e+00], [3.000000e+00], [4.000000e+00]], [[5.000000e+00], [6.000000e+00], [7.000000e+00], [8.000000e+00]], [[9.000000e+00], [1.000000e+01], [1.100000e+01], [1.200000e+01]], [[1.300000e+01], [1.400000e+01], [1.500000e+01], [1.600000e+01]]]>
  memref.global "private" constant @input_1 : memref<4xf64> = dense<[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00]>
  memref.global "private" constant @input_0 : memref<4xf64> = dense<[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00]>
  memref.global "private" constant @input : memref<4x4x1xf64> = dense<[[[1.000000e+00], [2.000000e+00], [3.000000e+00], [4.000000e+00]], [[5.000000e+00], [6.000000e+00], [7.000000e+00], [8.000000e+00]], [[9.000000e+00], [1.000000e+01], [1.100000e+01], [1.200000e+01]], [[1.300000e+01], [1.400000e+01], [1.500000e+01], [1.600000e+01]]]>
  func.func @f1(%arg0: memref<4x4x1xf64>, %arg1: memref<4xf64>, %arg2: memref<4xf64>, %arg3: f64, %arg4: index, %arg5: index, %arg6: memref<4x4x1xf64>) {
    %subview = memref.subview %arg0[0, 0, 0] [%arg5, 4, %arg4] [1, 1, 1] : memref<4x4x1xf64> to memref<?x4x?xf64, strided<[4, 1, 1]>>
    linalg.generic {indexing_maps = [#map, #map1, #map2, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%subview, %arg1, %arg2 : memref<?x4x?xf64, strided<[4, 1, 1]>>, memref<4xf64>, memref<4xf64>) outs(%arg6 : memref<4x4x1xf64>) attrs =  {target} {
    ^bb0(%in: f64, %in_0: f64, %in_1: f64, %out: f64):
      linalg.yield %arg3 : f64
    }
    return
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.scalarize %0 : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<4x4x1xf64>
    %0 = memref.get_global @input : memref<4x4x1xf64>
    memref.copy %0, %alloc : memref<4x4x1xf64> to memref<4x4x1xf64>
    %alloc_0 = memref.alloc() : memref<4xf64>
    %1 = memref.get_global @input_0 : memref<4xf64>
    memref.copy %1, %alloc_0 : memref<4xf64> to memref<4xf64>
    %alloc_1 = memref.alloc() : memref<4xf64>
    %2 = memref.get_global @input_1 : memref<4xf64>
    memref.copy %2, %alloc_1 : memref<4xf64> to memref<4xf64>
    %cst = arith.constant 2.000000e+00 : f64
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    %alloc_2 = memref.alloc() : memref<4x4x1xf64>
    %3 = memref.get_global @input_2 : memref<4x4x1xf64>
    memref.copy %3, %alloc_2 : memref<4x4x1xf64> to memref<4x4x1xf64>
    call @f1(%alloc, %alloc_0, %alloc_1, %cst, %c1, %c4, %alloc_2) : (memref<4x4x1xf64>, memref<4xf64>, memref<4xf64>, f64, index, index, memref<4x4x1xf64>) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<4x4x1xf64>
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_6 = memref.dim %alloc, %c1 : memref<4x4x1xf64>
      scf.for %arg1 = %c0 to %dim_6 step %c1 {
        %c2 = arith.constant 2 : index
        %dim_7 = memref.dim %alloc, %c2 : memref<4x4x1xf64>
        scf.for %arg2 = %c0 to %dim_7 step %c1 {
          %4 = memref.load %alloc[%arg0, %arg1, %arg2] : memref<4x4x1xf64>
          vector.print %4 : f64
        }
      }
    }
    %dim_3 = memref.dim %alloc_0, %c0 : memref<4xf64>
    scf.for %arg0 = %c0 to %dim_3 step %c1 {
      %4 = memref.load %alloc_0[%arg0] : memref<4xf64>
      vector.print %4 : f64
    }
    %dim_4 = memref.dim %alloc_1, %c0 : memref<4xf64>
    scf.for %arg0 = %c0 to %dim_4 step %c1 {
      %4 = memref.load %alloc_1[%arg0] : memref<4xf64>
      vector.print %4 : f64
    }
    %dim_5 = memref.dim %alloc_2, %c0 : memref<4x4x1xf64>
    scf.for %arg0 = %c0 to %dim_5 step %c1 {
      %dim_6 = memref.dim %alloc_2, %c1 : memref<4x4x1xf64>
      scf.for %arg1 = %c0 to %dim_6 step %c1 {
        %c2 = arith.constant 2 : index
        %dim_7 = memref.dim %alloc_2, %c2 : memref<4x4x1xf64>
        scf.for %arg2 = %c0 to %dim_7 step %c1 {
          %4 = memref.load %alloc_2[%arg0, %arg1, %arg2] : memref<4x4x1xf64>
          vector.print %4 : f64
        }
      }
    }
    return
  }
}

// CHECK: 1
// CHECK: 2
// CHECK: 3
// CHECK: 4
// CHECK: 5
// CHECK: 6
// CHECK: 7
// CHECK: 8
// CHECK: 9
// CHECK: 10
// CHECK: 11
// CHECK: 12
// CHECK: 13
// CHECK: 14
// CHECK: 15
// CHECK: 16
// CHECK: 1
// CHECK: 2
// CHECK: 3
// CHECK: 4
// CHECK: 1
// CHECK: 2
// CHECK: 3
// CHECK: 4
// CHECK: 2
// CHECK: 2
// CHECK: 2
// CHECK: 2
// CHECK: 2
// CHECK: 2
// CHECK: 2
// CHECK: 2
// CHECK: 2
// CHECK: 2
// CHECK: 2
// CHECK: 2
// CHECK: 2
// CHECK: 2
// CHECK: 2
// CHECK: 2

// It takes runtime verification to see the harm.
// The fault: slice out of bounds in the 'memref.subview' made from `linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (-d0 + 3)>, affine_map<(d0, d1, d2) -> (d1)>, affine_map<(`

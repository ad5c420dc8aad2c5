// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --generate-runtime-verification --convert-linalg-to-loops --lower-affine --generate-runtime-verification --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d0, -d1 + 3)>
module {
  memref.global "private" constant @input_1 : memref<4x4xi16> = dense<0>
  memref.global "private" constant @input_0 : memref<4x4xi16> = dense<0>
  memref.global "private" constant @input : memref<4x4xf32> = dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00], [9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01], [1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01]]>
  func.func @f0(%arg0: f32, %arg1: memref<?x?xf32, strided<[4, 1]>>, %arg2: memref<?x?xi16, strided<[8, 1], offset: 8>>, %arg3: memref<?x?xi16, strided<[4, 1]>>) {
    linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%arg3, %arg2 : memref<?x?xi16, strided<[4, 1]>>, memref<?x?xi16, strided<[8, 1], offset: 8>>) outs(%arg1 : memref<?x?xf32, strided<[4, 1]>>) attrs =  {target} {
    ^bb0(%in: i16, %in_0: i16, %out: f32):
      linalg.yield %arg0 : f32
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
    %cst = arith.constant 7.500000e-01 : f32
    %alloc = memref.alloc() : memref<16xf32>
    %reinterpret_cast = memref.reinterpret_cast %alloc to offset: [0], sizes: [4, 4], strides: [4, 1] : memref<16xf32> to memref<4x4xf32, strided<[4, 1]>>
    %0 = memref.get_global @input : memref<4x4xf32>
    memref.copy %0, %reinterpret_cast : memref<4x4xf32> to memref<4x4xf32, strided<[4, 1]>>
    %cast = memref.cast %reinterpret_cast : memref<4x4xf32, strided<[4, 1]>> to memref<?x?xf32, strided<[4, 1]>>
    %alloc_0 = memref.alloc() : memref<36xi16>
    %reinterpret_cast_1 = memref.reinterpret_cast %alloc_0 to offset: [8], sizes: [4, 4], strides: [8, 1] : memref<36xi16> to memref<4x4xi16, strided<[8, 1], offset: 8>>
    %1 = memref.get_global @input_0 : memref<4x4xi16>
    memref.copy %1, %reinterpret_cast_1 : memref<4x4xi16> to memref<4x4xi16, strided<[8, 1], offset: 8>>
    %cast_2 = memref.cast %reinterpret_cast_1 : memref<4x4xi16, strided<[8, 1], offset: 8>> to memref<?x?xi16, strided<[8, 1], offset: 8>>
    %alloc_3 = memref.alloc() : memref<16xi16>
    %reinterpret_cast_4 = memref.reinterpret_cast %alloc_3 to offset: [0], sizes: [4, 4], strides: [4, 1] : memref<16xi16> to memref<4x4xi16, strided<[4, 1]>>
    %2 = memref.get_global @input_1 : memref<4x4xi16>
    memref.copy %2, %reinterpret_cast_4 : memref<4x4xi16> to memref<4x4xi16, strided<[4, 1]>>
    %cast_5 = memref.cast %reinterpret_cast_4 : memref<4x4xi16, strided<[4, 1]>> to memref<?x?xi16, strided<[4, 1]>>
    call @f0(%cst, %cast, %cast_2, %cast_5) : (f32, memref<?x?xf32, strided<[4, 1]>>, memref<?x?xi16, strided<[8, 1], offset: 8>>, memref<?x?xi16, strided<[4, 1]>>) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %cast, %c0 : memref<?x?xf32, strided<[4, 1]>>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_8 = memref.dim %cast, %c1 : memref<?x?xf32, strided<[4, 1]>>
      scf.for %arg1 = %c0 to %dim_8 step %c1 {
        %3 = memref.load %cast[%arg0, %arg1] : memref<?x?xf32, strided<[4, 1]>>
        vector.print %3 : f32
      }
    }
    %dim_6 = memref.dim %cast_2, %c0 : memref<?x?xi16, strided<[8, 1], offset: 8>>
    scf.for %arg0 = %c0 to %dim_6 step %c1 {
      %dim_8 = memref.dim %cast_2, %c1 : memref<?x?xi16, strided<[8, 1], offset: 8>>
      scf.for %arg1 = %c0 to %dim_8 step %c1 {
        %3 = memref.load %cast_2[%arg0, %arg1] : memref<?x?xi16, strided<[8, 1], offset: 8>>
        vector.print %3 : i16
      }
    }
    %dim_7 = memref.dim %cast_5, %c0 : memref<?x?xi16, strided<[4, 1]>>
    scf.for %arg0 = %c0 to %dim_7 step %c1 {
      %dim_8 = memref.dim %cast_5, %c1 : memref<?x?xi16, strided<[4, 1]>>
      scf.for %arg1 = %c0 to %dim_8 step %c1 {
        %3 = memref.load %cast_5[%arg0, %arg1] : memref<?x?xi16, strided<[4, 1]>>
        vector.print %3 : i16
      }
    }
    return
  }
}

// CHECK: 0.75
// CHECK: 0.75
// CHECK: 0.75
// CHECK: 0.75
// CHECK: 0.75
// CHECK: 0.75
// CHECK: 0.75
// CHECK: 0.75
// CHECK: 0.75
// CHECK: 0.75
// CHECK: 0.75
// CHECK: 0.75
// CHECK: 0.75
// CHECK: 0.75
// CHECK: 0.75
// CHECK: 0.75
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0

// It takes runtime verification to see the harm.
// The fault: slice out of bounds in the 'memref.subview' made from `linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, -d1 + 3)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["`

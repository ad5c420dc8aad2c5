// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --generate-runtime-verification --convert-linalg-to-loops --lower-affine --generate-runtime-verification --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input_0 : memref<2x2x2xi32> = dense<0>
  memref.global "private" constant @input : memref<2x2x1xi32> = dense<0>
  func.func @f0(%arg0: memref<2x2x1xi32>, %arg1: memref<?x?x2xi32, strided<[24, 4, 1], offset: 48>>, %arg2: memref<2x2x?xi32, strided<[40, 5, 1], offset: 1>>, %arg3: i32) {
    linalg.conv_3d {target} ins(%arg2, %arg0 : memref<2x2x?xi32, strided<[40, 5, 1], offset: 1>>, memref<2x2x1xi32>) outs(%arg1 : memref<?x?x2xi32, strided<[24, 4, 1], offset: 48>>)
    return
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.conv_3d"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [0, 0, 0, 0, 0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<2x2x1xi32>
    %0 = memref.get_global @input : memref<2x2x1xi32>
    memref.copy %0, %alloc : memref<2x2x1xi32> to memref<2x2x1xi32>
    %alloc_0 = memref.alloc() : memref<54xi32>
    %reinterpret_cast = memref.reinterpret_cast %alloc_0 to offset: [48], sizes: [0, 2, 2], strides: [24, 4, 1] : memref<54xi32> to memref<0x2x2xi32, strided<[24, 4, 1], offset: 48>>
    %cast = memref.cast %reinterpret_cast : memref<0x2x2xi32, strided<[24, 4, 1], offset: 48>> to memref<?x?x2xi32, strided<[24, 4, 1], offset: 48>>
    %alloc_1 = memref.alloc() : memref<48xi32>
    %reinterpret_cast_2 = memref.reinterpret_cast %alloc_1 to offset: [1], sizes: [2, 2, 2], strides: [40, 5, 1] : memref<48xi32> to memref<2x2x2xi32, strided<[40, 5, 1], offset: 1>>
    %1 = memref.get_global @input_0 : memref<2x2x2xi32>
    memref.copy %1, %reinterpret_cast_2 : memref<2x2x2xi32> to memref<2x2x2xi32, strided<[40, 5, 1], offset: 1>>
    %cast_3 = memref.cast %reinterpret_cast_2 : memref<2x2x2xi32, strided<[40, 5, 1], offset: 1>> to memref<2x2x?xi32, strided<[40, 5, 1], offset: 1>>
    %c4_i32 = arith.constant 4 : i32
    call @f0(%alloc, %cast, %cast_3, %c4_i32) : (memref<2x2x1xi32>, memref<?x?x2xi32, strided<[24, 4, 1], offset: 48>>, memref<2x2x?xi32, strided<[40, 5, 1], offset: 1>>, i32) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<2x2x1xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_6 = memref.dim %alloc, %c1 : memref<2x2x1xi32>
      scf.for %arg1 = %c0 to %dim_6 step %c1 {
        %c2 = arith.constant 2 : index
        %dim_7 = memref.dim %alloc, %c2 : memref<2x2x1xi32>
        scf.for %arg2 = %c0 to %dim_7 step %c1 {
          %2 = memref.load %alloc[%arg0, %arg1, %arg2] : memref<2x2x1xi32>
          vector.print %2 : i32
        }
      }
    }
    %dim_4 = memref.dim %cast, %c0 : memref<?x?x2xi32, strided<[24, 4, 1], offset: 48>>
    scf.for %arg0 = %c0 to %dim_4 step %c1 {
      %dim_6 = memref.dim %cast, %c1 : memref<?x?x2xi32, strided<[24, 4, 1], offset: 48>>
      scf.for %arg1 = %c0 to %dim_6 step %c1 {
        %c2 = arith.constant 2 : index
        %dim_7 = memref.dim %cast, %c2 : memref<?x?x2xi32, strided<[24, 4, 1], offset: 48>>
        scf.for %arg2 = %c0 to %dim_7 step %c1 {
          %2 = memref.load %cast[%arg0, %arg1, %arg2] : memref<?x?x2xi32, strided<[24, 4, 1], offset: 48>>
          vector.print %2 : i32
        }
      }
    }
    %dim_5 = memref.dim %cast_3, %c0 : memref<2x2x?xi32, strided<[40, 5, 1], offset: 1>>
    scf.for %arg0 = %c0 to %dim_5 step %c1 {
      %dim_6 = memref.dim %cast_3, %c1 : memref<2x2x?xi32, strided<[40, 5, 1], offset: 1>>
      scf.for %arg1 = %c0 to %dim_6 step %c1 {
        %c2 = arith.constant 2 : index
        %dim_7 = memref.dim %cast_3, %c2 : memref<2x2x?xi32, strided<[40, 5, 1], offset: 1>>
        scf.for %arg2 = %c0 to %dim_7 step %c1 {
          %2 = memref.load %cast_3[%arg0, %arg1, %arg2] : memref<2x2x?xi32, strided<[40, 5, 1], offset: 1>>
          vector.print %2 : i32
        }
      }
    }
    return
  }
}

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
// The fault: slice out of bounds in the 'memref.subview' made from `linalg.conv_3d ins(%arg2, %arg0 : memref<2x2x?xi32, strided<[40, 5, 1], offset: 1>>, memref<2x2x1xi32>) outs(%arg1 : memref<?x?x2xi32, strided<[24, 4, 1], offse`

// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --convert-vector-to-scf=full-unroll --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-vector-to-llvm=force-32bit-vector-indices=false --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<2x4x2xi32> = dense<0>
  func.func @f0(%arg0: memref<?x?x2xi32, strided<[16, 4, 1]>>, %arg1: vector<2x2x2xi32>) {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    vector.transfer_write %arg1, %arg0[%c1, %c0, %c0_0] {in_bounds = [false, true, true]} : vector<2x2x2xi32>, memref<?x?x2xi32, strided<[16, 4, 1]>>
    return
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %0 {
        transform.apply_patterns.vector.split_transfer_full_partial
      } : !transform.any_op
      transform.yield 
    }
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<30xi32>
    %reinterpret_cast = memref.reinterpret_cast %alloc to offset: [0], sizes: [2, 4, 2], strides: [16, 4, 1] : memref<30xi32> to memref<2x4x2xi32, strided<[16, 4, 1]>>
    %0 = memref.get_global @input : memref<2x4x2xi32>
    memref.copy %0, %reinterpret_cast : memref<2x4x2xi32> to memref<2x4x2xi32, strided<[16, 4, 1]>>
    %cast = memref.cast %reinterpret_cast : memref<2x4x2xi32, strided<[16, 4, 1]>> to memref<?x?x2xi32, strided<[16, 4, 1]>>
    %c1_i32 = arith.constant 1 : i32
    %c2_i32 = arith.constant 2 : i32
    %c3_i32 = arith.constant 3 : i32
    %c4_i32 = arith.constant 4 : i32
    %c5_i32 = arith.constant 5 : i32
    %c6_i32 = arith.constant 6 : i32
    %c7_i32 = arith.constant 7 : i32
    %c8_i32 = arith.constant 8 : i32
    %1 = vector.from_elements %c1_i32, %c2_i32, %c3_i32, %c4_i32, %c5_i32, %c6_i32, %c7_i32, %c8_i32 : vector<2x2x2xi32>
    call @f0(%cast, %1) : (memref<?x?x2xi32, strided<[16, 4, 1]>>, vector<2x2x2xi32>) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %cast, %c0 : memref<?x?x2xi32, strided<[16, 4, 1]>>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_0 = memref.dim %cast, %c1 : memref<?x?x2xi32, strided<[16, 4, 1]>>
      scf.for %arg1 = %c0 to %dim_0 step %c1 {
        %c2 = arith.constant 2 : index
        %dim_1 = memref.dim %cast, %c2 : memref<?x?x2xi32, strided<[16, 4, 1]>>
        scf.for %arg2 = %c0 to %dim_1 step %c1 {
          %2 = memref.load %cast[%arg0, %arg1, %arg2] : memref<?x?x2xi32, strided<[16, 4, 1]>>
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
// CHECK: 1
// CHECK: 2
// CHECK: 3
// CHECK: 4
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0

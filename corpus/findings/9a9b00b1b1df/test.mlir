// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --generate-runtime-verification --convert-linalg-to-loops --lower-affine --generate-runtime-verification --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input_1 : memref<1x1x1x2xi32> = dense<0>
  memref.global "private" constant @input_0 : memref<2x1x1x2xi32> = dense<0>
  memref.global "private" constant @input : memref<1x2x1x1xi32> = dense<0>
  func.func @f19(%arg0: memref<1x2x1x1xi32>, %arg1: memref<2x1x1x2xi32>, %arg2: memref<1x1x1x2xi32>, %arg3: i32) {
    linalg.conv_2d_nchw_fchw {dilations = dense<1> : tensor<2xi64>, target, strides = dense<1> : tensor<2xi64>} ins(%arg2, %arg1 : memref<1x1x1x2xi32>, memref<2x1x1x2xi32>) outs(%arg0 : memref<1x2x1x1xi32>)
    return
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.conv_2d_nchw_fchw"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_op, %forall_op = transform.structured.tile_using_forall %0 num_threads [0, 0, 0, 3, 0, 0, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<1x2x1x1xi32>
    %0 = memref.get_global @input : memref<1x2x1x1xi32>
    memref.copy %0, %alloc : memref<1x2x1x1xi32> to memref<1x2x1x1xi32>
    %alloc_0 = memref.alloc() : memref<2x1x1x2xi32>
    %1 = memref.get_global @input_0 : memref<2x1x1x2xi32>
    memref.copy %1, %alloc_0 : memref<2x1x1x2xi32> to memref<2x1x1x2xi32>
    %alloc_1 = memref.alloc() : memref<1x1x1x2xi32>
    %2 = memref.get_global @input_1 : memref<1x1x1x2xi32>
    memref.copy %2, %alloc_1 : memref<1x1x1x2xi32> to memref<1x1x1x2xi32>
    %c0_i32 = arith.constant 0 : i32
    call @f19(%alloc, %alloc_0, %alloc_1, %c0_i32) : (memref<1x2x1x1xi32>, memref<2x1x1x2xi32>, memref<1x1x1x2xi32>, i32) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<1x2x1x1xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_4 = memref.dim %alloc, %c1 : memref<1x2x1x1xi32>
      scf.for %arg1 = %c0 to %dim_4 step %c1 {
        %c2 = arith.constant 2 : index
        %dim_5 = memref.dim %alloc, %c2 : memref<1x2x1x1xi32>
        scf.for %arg2 = %c0 to %dim_5 step %c1 {
          %c3 = arith.constant 3 : index
          %dim_6 = memref.dim %alloc, %c3 : memref<1x2x1x1xi32>
          scf.for %arg3 = %c0 to %dim_6 step %c1 {
            %3 = memref.load %alloc[%arg0, %arg1, %arg2, %arg3] : memref<1x2x1x1xi32>
            vector.print %3 : i32
          }
        }
      }
    }
    %dim_2 = memref.dim %alloc_0, %c0 : memref<2x1x1x2xi32>
    scf.for %arg0 = %c0 to %dim_2 step %c1 {
      %dim_4 = memref.dim %alloc_0, %c1 : memref<2x1x1x2xi32>
      scf.for %arg1 = %c0 to %dim_4 step %c1 {
        %c2 = arith.constant 2 : index
        %dim_5 = memref.dim %alloc_0, %c2 : memref<2x1x1x2xi32>
        scf.for %arg2 = %c0 to %dim_5 step %c1 {
          %c3 = arith.constant 3 : index
          %dim_6 = memref.dim %alloc_0, %c3 : memref<2x1x1x2xi32>
          scf.for %arg3 = %c0 to %dim_6 step %c1 {
            %3 = memref.load %alloc_0[%arg0, %arg1, %arg2, %arg3] : memref<2x1x1x2xi32>
            vector.print %3 : i32
          }
        }
      }
    }
    %dim_3 = memref.dim %alloc_1, %c0 : memref<1x1x1x2xi32>
    scf.for %arg0 = %c0 to %dim_3 step %c1 {
      %dim_4 = memref.dim %alloc_1, %c1 : memref<1x1x1x2xi32>
      scf.for %arg1 = %c0 to %dim_4 step %c1 {
        %c2 = arith.constant 2 : index
        %dim_5 = memref.dim %alloc_1, %c2 : memref<1x1x1x2xi32>
        scf.for %arg2 = %c0 to %dim_5 step %c1 {
          %c3 = arith.constant 3 : index
          %dim_6 = memref.dim %alloc_1, %c3 : memref<1x1x1x2xi32>
          scf.for %arg3 = %c0 to %dim_6 step %c1 {
            %3 = memref.load %alloc_1[%arg0, %arg1, %arg2, %arg3] : memref<1x1x1x2xi32>
            vector.print %3 : i32
          }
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

// It takes runtime verification to see the harm.
// The fault: slice out of bounds in the 'memref.subview' made from `linalg.conv_2d_nchw_fchw {dilations = dense<1> : tensor<2xi64>, strides = dense<1> : tensor<2xi64>} ins(%arg2, %arg1 : memref<1x1x1x2xi32>, memref<2x1x1x2xi32>)`

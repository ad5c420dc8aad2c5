// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --convert-elementwise-to-linalg '--inline=default-pipeline='\'''\''' '--one-shot-bufferize=copy-before-write allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --memref-expand --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1, d2) -> (d1, d2, d0)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d0)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map3 = affine_map<(d0, d1, d2) -> ()>
module {
  memref.global "private" constant @input : memref<4xi32> = dense<0>
  func.func @f0(%arg0: tensor<4xi32>, %arg1: tensor<1xi32>, %arg2: memref<4xi32>, %arg3: tensor<2x3x2xi32>, %arg4: tensor<2x2xi32>, %arg5: index, %arg6: i32) {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    %from_elements = tensor.from_elements %c1, %arg5, %arg5 : tensor<3xindex>
    %reshape = tensor.reshape %arg0(%from_elements) : (tensor<4xi32>, tensor<3xindex>) -> tensor<1x2x2xi32>
    %0 = linalg.pooling_nwc_sum {dilations = dense<1> : tensor<1xi64>, strides = dense<1> : tensor<1xi64>} ins(%reshape, %arg1 : tensor<1x2x2xi32>, tensor<1xi32>) outs(%reshape : tensor<1x2x2xi32>) -> tensor<1x2x2xi32>
    %1 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%reshape : tensor<1x2x2xi32>) outs(%arg4 : tensor<2x2xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<2x2xi32>
    %inserted_slice = tensor.insert_slice %1 into %arg3[0, 1, %c0] [2, 1, 2] [1, 2, 1] : tensor<2x2xi32> into tensor<2x3x2xi32>
    %cst = arith.constant dense<0> : tensor<2x3x2xi32>
    %cst_0 = arith.constant dense<0> : tensor<i32>
    %2 = linalg.generic {indexing_maps = [#map2, #map2, #map3], iterator_types = ["reduction", "reduction", "reduction"]} ins(%inserted_slice, %cst : tensor<2x3x2xi32>, tensor<2x3x2xi32>) outs(%cst_0 : tensor<i32>) {
    ^bb0(%in: i32, %in_1: i32, %out: i32):
      %3 = arith.addi %out, %in : i32
      linalg.yield %3 : i32
    } -> tensor<i32>
    %extracted = tensor.extract %2[] : tensor<i32>
    memref.store %extracted, %arg2[%c0] : memref<4xi32>
    return
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.bufferization.one_shot_bufferize %0 {memcpy_op = "linalg.copy"} : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<4xi32>
    %cst_0 = arith.constant dense<2147483647> : tensor<1xi32>
    %alloc = memref.alloc() : memref<4xi32>
    %0 = memref.get_global @input : memref<4xi32>
    memref.copy %0, %alloc : memref<4xi32> to memref<4xi32>
    %cst_1 = arith.constant dense<0> : tensor<2x3x2xi32>
    %cst_2 = arith.constant dense<0> : tensor<2x2xi32>
    %c2 = arith.constant 2 : index
    %c1_i32 = arith.constant 1 : i32
    call @f0(%cst, %cst_0, %alloc, %cst_1, %cst_2, %c2, %c1_i32) : (tensor<4xi32>, tensor<1xi32>, memref<4xi32>, tensor<2x3x2xi32>, tensor<2x2xi32>, index, i32) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<4xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %1 = memref.load %alloc[%arg0] : memref<4xi32>
      vector.print %1 : i32
    }
    return
  }
}

// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0

// Stock tools do not pin the fault down: the machine code happens to print the right values, as it may with poison, undefined behaviour or a leak.
// The fault: in one of the runs that are possible since operands of a structured op overlap, element 0 of argument 2 is 4, not 0

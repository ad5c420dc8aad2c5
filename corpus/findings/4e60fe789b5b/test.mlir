// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(test-linalg-transform-patterns{test-fold-into-pack-and-unpack}))' %s \
// RUN: | mlir-opt --transform-interpreter=entry-point=lower --symbol-dce --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d0, d2)>
module {
  func.func @f0(%arg0: i32, %arg1: tensor<1x1x1x2x2xi32>, %arg2: tensor<1x1x1xi32>, %arg3: tensor<1x1x1xi32>, %arg4: i32) -> tensor<1x1x1x2x2xi32> {
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg2 : tensor<1x1x1xi32>) outs(%arg3 : tensor<1x1x1xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %arg4 : i32
    } -> tensor<1x1x1xi32>
    %pack = linalg.pack %0 padding_value(%arg0 : i32) inner_dims_pos = [1, 2] inner_tiles = [2, 2] into %arg1 : tensor<1x1x1xi32> -> tensor<1x1x1x2x2xi32>
    return %pack : tensor<1x1x1x2x2xi32>
  }
  func.func @main() {
    %c1_i32 = arith.constant 1 : i32
    %cst = arith.constant dense<0> : tensor<1x1x1x2x2xi32>
    %cst_0 = arith.constant dense<1> : tensor<1x1x1xi32>
    %cst_1 = arith.constant dense<0> : tensor<1x1x1xi32>
    %c0_i32 = arith.constant 0 : i32
    %0 = call @f0(%c1_i32, %cst, %cst_0, %cst_1, %c0_i32) : (i32, tensor<1x1x1x2x2xi32>, tensor<1x1x1xi32>, tensor<1x1x1xi32>, i32) -> tensor<1x1x1x2x2xi32>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<1x1x1x2x2xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_2 = tensor.dim %0, %c1 : tensor<1x1x1x2x2xi32>
      scf.for %arg1 = %c0 to %dim_2 step %c1 {
        %c2 = arith.constant 2 : index
        %dim_3 = tensor.dim %0, %c2 : tensor<1x1x1x2x2xi32>
        scf.for %arg2 = %c0 to %dim_3 step %c1 {
          %c3 = arith.constant 3 : index
          %dim_4 = tensor.dim %0, %c3 : tensor<1x1x1x2x2xi32>
          scf.for %arg3 = %c0 to %dim_4 step %c1 {
            %c4 = arith.constant 4 : index
            %dim_5 = tensor.dim %0, %c4 : tensor<1x1x1x2x2xi32>
            scf.for %arg4 = %c0 to %dim_5 step %c1 {
              %extracted = tensor.extract %0[%arg0, %arg1, %arg2, %arg3, %arg4] : tensor<1x1x1x2x2xi32>
              vector.print %extracted : i32
            }
          }
        }
      }
    }
    return
  }
  module @lowering attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @lower(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.pack"]} in %arg0 : (!transform.any_op) -> !transform.op<"linalg.pack">
      %pad_op, %expand_shape_op, %transpose_op = transform.structured.lower_pack %0 {lowerPadLikeWithInsertSlice = false} : (!transform.op<"linalg.pack">) -> (!transform.op<"tensor.pad">, !transform.op<"tensor.expand_shape">, !transform.op<"linalg.transpose">)
      %1 = transform.structured.match ops{["linalg.unpack"]} in %arg0 : (!transform.any_op) -> !transform.op<"linalg.unpack">
      %empty_op, %transpose_op_0, %collapse_shape_op, %extract_slice_op = transform.structured.lower_unpack %1 {lowerUnpadLikeWithExtractSlice = false} : (!transform.op<"linalg.unpack">) -> (!transform.op<"tensor.empty">, !transform.op<"linalg.transpose">, !transform.op<"tensor.collapse_shape">, !transform.op<"tensor.extract_slice">)
      %2 = transform.structured.match ops{["linalg.softmax"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %3 = transform.structured.decompose_interface %2 : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
}

// CHECK: 0
// CHECK: 1
// CHECK: 1
// CHECK: 1

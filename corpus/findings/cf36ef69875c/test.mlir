// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d3, d4, d6)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d2, d3, d6)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d4, d5)>
module {
  func.func @f0(%arg0: tensor<2x2x2x2x2xi32>, %arg1: tensor<2x2x2x2xi32>, %arg2: i32, %arg3: tensor<2x2x2x2x1xi32>) -> tensor<2x2x2x2x1xi32> {
    %c0_i32 = arith.constant 0 : i32
    %0 = linalg.fill ins(%c0_i32 : i32) outs(%arg3 : tensor<2x2x2x2x1xi32>) -> tensor<2x2x2x2x1xi32>
    %1 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction", "parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : tensor<2x2x2x2x2xi32>, tensor<2x2x2x2xi32>) outs(%0 : tensor<2x2x2x2x1xi32>) attrs =  {target} {
    ^bb0(%in: i32, %in_0: i32, %out: i32):
      %2 = arith.addi %out, %arg2 : i32
      linalg.yield %2 : i32
    } -> tensor<2x2x2x2x1xi32>
    return %1 : tensor<2x2x2x2x1xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops = transform.structured.fuse %0 tile_sizes [0, 0, 0, 0, 0, 0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<2x2x2x2x2xi32>
    %cst_0 = arith.constant dense<0> : tensor<2x2x2x2xi32>
    %c9_i32 = arith.constant 9 : i32
    %cst_1 = arith.constant dense<0> : tensor<2x2x2x2x1xi32>
    %0 = call @f0(%cst, %cst_0, %c9_i32, %cst_1) : (tensor<2x2x2x2x2xi32>, tensor<2x2x2x2xi32>, i32, tensor<2x2x2x2x1xi32>) -> tensor<2x2x2x2x1xi32>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<2x2x2x2x1xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_2 = tensor.dim %0, %c1 : tensor<2x2x2x2x1xi32>
      scf.for %arg1 = %c0 to %dim_2 step %c1 {
        %c2 = arith.constant 2 : index
        %dim_3 = tensor.dim %0, %c2 : tensor<2x2x2x2x1xi32>
        scf.for %arg2 = %c0 to %dim_3 step %c1 {
          %c3 = arith.constant 3 : index
          %dim_4 = tensor.dim %0, %c3 : tensor<2x2x2x2x1xi32>
          scf.for %arg3 = %c0 to %dim_4 step %c1 {
            %c4 = arith.constant 4 : index
            %dim_5 = tensor.dim %0, %c4 : tensor<2x2x2x2x1xi32>
            scf.for %arg4 = %c0 to %dim_5 step %c1 {
              %extracted = tensor.extract %0[%arg0, %arg1, %arg2, %arg3, %arg4] : tensor<2x2x2x2x1xi32>
              vector.print %extracted : i32
            }
          }
        }
      }
    }
    return
  }
}

// CHECK: 36
// CHECK: 36
// CHECK: 36
// CHECK: 36
// CHECK: 36
// CHECK: 36
// CHECK: 36
// CHECK: 36
// CHECK: 36
// CHECK: 36
// CHECK: 36
// CHECK: 36
// CHECK: 36
// CHECK: 36
// CHECK: 36
// CHECK: 36

// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --generate-runtime-verification --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --generate-runtime-verification --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3 + d5, d4)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d5)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3, d4)>
module {
  func.func @f0(%arg0: tensor<2x2x2x2x2xi16>, %arg1: tensor<2xi16>, %arg2: tensor<2x2x2x1x2xi16>, %arg3: i16) -> tensor<2x2x2x1x2xi16> {
    %cast = tensor.cast %arg0 : tensor<2x2x2x2x2xi16> to tensor<?x2x2x?x2xi16>
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "reduction"]} ins(%cast, %arg1 : tensor<?x2x2x?x2xi16>, tensor<2xi16>) outs(%arg2 : tensor<2x2x2x1x2xi16>) attrs =  {target} {
    ^bb0(%in: i16, %in_0: i16, %out: i16):
      linalg.yield %arg3 : i16
    } -> tensor<2x2x2x1x2xi16>
    return %0 : tensor<2x2x2x1x2xi16>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %padded, %pad, %copy = transform.structured.pad %0 pad_to_multiple_of [1, 2, 1] {copy_back_op = "linalg.copy", padding_dimensions = [1, 3, 4], padding_values = [0 : i16, 0 : i16, 0 : i16]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<2x2x2x2x2xi16>
    %cst_0 = arith.constant dense<0> : tensor<2xi16>
    %cst_1 = arith.constant dense<0> : tensor<2x2x2x1x2xi16>
    %c5_i16 = arith.constant 5 : i16
    %0 = call @f0(%cst, %cst_0, %cst_1, %c5_i16) : (tensor<2x2x2x2x2xi16>, tensor<2xi16>, tensor<2x2x2x1x2xi16>, i16) -> tensor<2x2x2x1x2xi16>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<2x2x2x1x2xi16>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_2 = tensor.dim %0, %c1 : tensor<2x2x2x1x2xi16>
      scf.for %arg1 = %c0 to %dim_2 step %c1 {
        %c2 = arith.constant 2 : index
        %dim_3 = tensor.dim %0, %c2 : tensor<2x2x2x1x2xi16>
        scf.for %arg2 = %c0 to %dim_3 step %c1 {
          %c3 = arith.constant 3 : index
          %dim_4 = tensor.dim %0, %c3 : tensor<2x2x2x1x2xi16>
          scf.for %arg3 = %c0 to %dim_4 step %c1 {
            %c4 = arith.constant 4 : index
            %dim_5 = tensor.dim %0, %c4 : tensor<2x2x2x1x2xi16>
            scf.for %arg4 = %c0 to %dim_5 step %c1 {
              %extracted = tensor.extract %0[%arg0, %arg1, %arg2, %arg3, %arg4] : tensor<2x2x2x1x2xi16>
              vector.print %extracted : i16
            }
          }
        }
      }
    }
    return
  }
}

// CHECK: 5
// CHECK: 5
// CHECK: 5
// CHECK: 5
// CHECK: 5
// CHECK: 5
// CHECK: 5
// CHECK: 5
// CHECK: 5
// CHECK: 5
// CHECK: 5
// CHECK: 5
// CHECK: 5
// CHECK: 5
// CHECK: 5
// CHECK: 5

// It takes runtime verification to see the harm.
// The fault: access out of bounds in `%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3 + d5, d4)>, affine_map<(d0, d1, d2, d3, d4, d5) -> (d5)>, affine_ma`

// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: tensor<1x2xi16>, %arg1: tensor<i16>, %arg2: tensor<2xi16>, %arg3: i16) -> tensor<i16> {
    %reduced = linalg.reduce ins(%arg0 : tensor<1x2xi16>) outs(%arg1 : tensor<i16>) dimensions = [0, 1] 
      (%in: i16, %init: i16) {
        linalg.yield %arg3 : i16
      }
    %reduced_0 = linalg.reduce { arith.muli {overflowFlags = #arith.overflow<none>} } ins(%arg2 : tensor<2xi16>) outs(%reduced : tensor<i16>) dimensions = [0]  {target}
    return %reduced_0 : tensor<i16>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.reduce"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %transformed, %loops = transform.structured.fuse %0 tile_sizes [1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
  func.func @main() {
    %cst = arith.constant dense<[[-32762, -13144]]> : tensor<1x2xi16>
    %cst_0 = arith.constant dense<13812> : tensor<i16>
    %cst_1 = arith.constant dense<[6, 4]> : tensor<2xi16>
    %c30452_i16 = arith.constant 30452 : i16
    %0 = call @f0(%cst, %cst_0, %cst_1, %c30452_i16) : (tensor<1x2xi16>, tensor<i16>, tensor<2xi16>, i16) -> tensor<i16>
    %extracted = tensor.extract %0[] : tensor<i16>
    vector.print %extracted : i16
    return
  }
}

// CHECK: 9952

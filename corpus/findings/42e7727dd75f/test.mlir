// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --convert-elementwise-to-linalg '--inline=default-pipeline='\'''\''' '--one-shot-bufferize=copy-before-write allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: tensor<1xi32>, %arg1: tensor<2xi32>, %arg2: index, %arg3: index) -> tensor<2xi32> {
    %0 = scf.index_switch %arg3 -> tensor<2xi32> 
    case 1 {
      %cst = arith.constant dense<0> : tensor<2xi32>
      scf.yield %cst : tensor<2xi32>
    }
    case 0 {
      %cst = arith.constant dense<0> : tensor<2xi32>
      scf.yield %cst : tensor<2xi32>
    }
    default {
      scf.yield %arg1 : tensor<2xi32>
    }
    %1 = scf.forall (%arg4) in (2) shared_outs(%arg5 = %0) -> (tensor<2xi32>) {
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %arg0 into %arg5[%arg2] [1] [1] : tensor<1xi32> into tensor<2xi32>
      }
    }
    return %1 : tensor<2xi32>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.bufferization.one_shot_bufferize %0 {memcpy_op = "linalg.copy"} : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
  func.func @main() {
    %cst = arith.constant dense<9> : tensor<1xi32>
    %cst_0 = arith.constant dense<0> : tensor<2xi32>
    %c1 = arith.constant 1 : index
    %0 = call @f0(%cst, %cst_0, %c1, %c1) : (tensor<1xi32>, tensor<2xi32>, index, index) -> tensor<2xi32>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<2xi32>
    scf.for %arg0 = %c0 to %dim step %c1 {
      %extracted = tensor.extract %0[%arg0] : tensor<2xi32>
      vector.print %extracted : i32
    }
    return
  }
}

// CHECK: 0
// CHECK: {{.+}}

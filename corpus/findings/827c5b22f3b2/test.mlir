// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: tensor<2xi16>, %arg1: tensor<?x2xi16>) -> tensor<?x2xi16> {
    %broadcasted = linalg.broadcast ins(%arg0 : tensor<2xi16>) outs(%arg1 : tensor<?x2xi16>) dimensions = [0]  {target}
    return %broadcasted : tensor<?x2xi16>
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.broadcast"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.flatten_elementwise %0 : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
  func.func @main() {
    %cst = arith.constant dense<[10109, 32767]> : tensor<2xi16>
    %cst_0 = arith.constant dense<0> : tensor<5x2xi16>
    %cast = tensor.cast %cst_0 : tensor<5x2xi16> to tensor<?x2xi16>
    %0 = call @f0(%cst, %cast) : (tensor<2xi16>, tensor<?x2xi16>) -> tensor<?x2xi16>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<?x2xi16>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_1 = tensor.dim %0, %c1 : tensor<?x2xi16>
      scf.for %arg1 = %c0 to %dim_1 step %c1 {
        %extracted = tensor.extract %0[%arg0, %arg1] : tensor<?x2xi16>
        vector.print %extracted : i16
      }
    }
    return
  }
}

// CHECK: 10109
// CHECK: 32767
// CHECK: 10109
// CHECK: 32767
// CHECK: 10109
// CHECK: 32767
// CHECK: 10109
// CHECK: 32767
// CHECK: 10109
// CHECK: 32767

// Stock tools do not pin the fault down: stock passes do not take the program to mlir-runner.
// The fault: element 1 of result 0 is 10109, not 32767

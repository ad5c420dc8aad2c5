// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --convert-elementwise-to-linalg '--inline=default-pipeline='\'''\''' '--one-shot-bufferize=copy-before-write allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: tensor<2x2x1xf64>, %arg1: tensor<2x2x1xf64>, %arg2: tensor<2x2x1xf64>, %arg3: f64, %arg4: index) {
    %0 = linalg.conv_1d_ncw_fcw {dilations = dense<1> : tensor<1xi64>, strides = dense<2> : tensor<1xi64>} ins(%arg0, %arg0 : tensor<2x2x1xf64>, tensor<2x2x1xf64>) outs(%arg1 : tensor<2x2x1xf64>) -> tensor<2x2x1xf64>
    affine.parallel (%arg5) = (symbol(%arg4)) to (4) {
      %1 = scf.forall (%arg6) = (0) to (2) step (2) shared_outs(%arg7 = %0) -> (tensor<2x2x1xf64>) {
        scf.forall.in_parallel {
          tensor.parallel_insert_slice %arg2 into %arg7[%arg6, 0, 0] [2, 2, 1] [1, 1, 1] : tensor<2x2x1xf64> into tensor<2x2x1xf64>
        }
      }
    }
    return
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.bufferization.one_shot_bufferize %0 {allow_return_allocs_from_loops = true} : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
  func.func @main() {
    %cst = arith.constant dense<[[[1.000000e+00], [2.000000e+00]], [[3.000000e+00], [4.000000e+00]]]> : tensor<2x2x1xf64>
    %cst_0 = arith.constant 5.000000e+00 : f64
    %c2 = arith.constant 2 : index
    call @f0(%cst, %cst, %cst, %cst_0, %c2) : (tensor<2x2x1xf64>, tensor<2x2x1xf64>, tensor<2x2x1xf64>, f64, index) -> ()
    return
  }
}

// CHECK-NOT: {{.}}

// Stock tools do not pin the fault down: the machine code happens to print the right values, as it may with poison, undefined behaviour or a leak.
// The fault: data race in the 'memref.copy' made from `tensor.parallel_insert_slice %arg2 into %arg7[%arg6, 0, 0] [2, 2, 1] [1, 1, 1] : tensor<2x2x1xf64> into tensor<2x2x1xf64>`

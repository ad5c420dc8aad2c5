// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(tosa-arith-const-to-tosa-const))' %s \
// RUN: | mlir-opt '-pass-pipeline=builtin.module(func.func(tosa-to-linalg-named,tosa-to-linalg,tosa-to-tensor,tosa-to-arith))' \
// RUN: | mlir-opt --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0() -> tensor<1x1xf32> {
    %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
    %1 = tosa.reduce_max %0 {axis = 1 : i32} : (tensor<1x1xf32>) -> tensor<1x1xf32>
    %2 = "tosa.const"() <{values = dense<-1.000000e+00> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
    %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
    %4 = tosa.mul %2, %1, %3 : (tensor<1x1xf32>, tensor<1x1xf32>, tensor<1xi8>) -> tensor<1x1xf32>
    return %4 : tensor<1x1xf32>
  }
  func.func @main() {
    %0 = call @f0() : () -> tensor<1x1xf32>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<1x1xf32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_0 = tensor.dim %0, %c1 : tensor<1x1xf32>
      scf.for %arg1 = %c0 to %dim_0 step %c1 {
        %extracted = tensor.extract %0[%arg0, %arg1] : tensor<1x1xf32>
        vector.print %extracted : f32
      }
    }
    return
  }
}

// CHECK: -0

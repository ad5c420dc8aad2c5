// RUN: mlir-opt '--pass-pipeline=builtin.module(canonicalize)' %s \
// RUN: | mlir-opt '-pass-pipeline=builtin.module(func.func(tosa-to-linalg-named,tosa-to-linalg,tosa-to-tensor,tosa-to-arith))' \
// RUN: | mlir-opt --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: index) -> (index, tensor<2x2xf32>) {
    %0 = "tosa.const"() <{values = dense<7.000000e+00> : tensor<2x2xf32>}> : () -> tensor<2x2xf32>
    %1 = arith.index_castui %arg0 : index to i16
    %2 = arith.index_castui %1 : i16 to index
    return %2, %0 : index, tensor<2x2xf32>
  }
  func.func @main() {
    %c-8 = arith.constant -8 : index
    %0:2 = call @f0(%c-8) : (index) -> (index, tensor<2x2xf32>)
    %1 = arith.index_cast %0#0 : index to i64
    vector.print %1 : i64
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0#1, %c0 : tensor<2x2xf32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_0 = tensor.dim %0#1, %c1 : tensor<2x2xf32>
      scf.for %arg1 = %c0 to %dim_0 step %c1 {
        %extracted = tensor.extract %0#1[%arg0, %arg1] : tensor<2x2xf32>
        vector.print %extracted : f32
      }
    }
    return
  }
}

// CHECK: 65528
// CHECK: 7
// CHECK: 7
// CHECK: 7
// CHECK: 7

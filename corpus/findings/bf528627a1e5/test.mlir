// RUN: mlir-opt '--pass-pipeline=builtin.module(canonicalize)' %s \
// RUN: | mlir-opt --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: tensor<4xi16>, %arg1: i16, %arg2: tensor<12xi16>) -> tensor<12xi16> {
    %c0 = arith.constant 0 : index
    %padded = tensor.pad %arg0 low[2] high[0] {
    ^bb0(%arg3: index):
      tensor.yield %arg1 : i16
    } : tensor<4xi16> to tensor<6xi16>
    %0 = linalg.fill ins(%arg1 : i16) outs(%arg2 : tensor<12xi16>) -> tensor<12xi16>
    %inserted_slice = tensor.insert_slice %padded into %0[%c0] [6] [2] : tensor<6xi16> into tensor<12xi16>
    return %inserted_slice : tensor<12xi16>
  }
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<4xi16>
    %c1_i16 = arith.constant 1 : i16
    %cst_0 = arith.constant dense<0> : tensor<12xi16>
    %0 = call @f0(%cst, %c1_i16, %cst_0) : (tensor<4xi16>, i16, tensor<12xi16>) -> tensor<12xi16>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<12xi16>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %extracted = tensor.extract %0[%arg0] : tensor<12xi16>
      vector.print %extracted : i16
    }
    return
  }
}

// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 0
// CHECK: 1
// CHECK: 0
// CHECK: 1
// CHECK: 0
// CHECK: 1
// CHECK: 0
// CHECK: 1

// RUN: mlir-opt '--pass-pipeline=builtin.module(arith-emulate-wide-int)' %s \
// RUN: | mlir-opt --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --convert-vector-to-scf=full-unroll --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-vector-to-llvm=force-32bit-vector-indices=false --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: index, %arg1: tensor<1xf32>) -> tensor<1xf32> {
    %cst = arith.constant dense<6.000000e+00> : tensor<1xf32>
    %0 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel"]} ins(%arg1, %cst : tensor<1xf32>, tensor<1xf32>) outs(%arg1 : tensor<1xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %1 = arith.index_cast %arg0 : index to i64
      %2 = arith.sitofp %1 : i64 to f32
      linalg.yield %2 : f32
    } -> tensor<1xf32>
    return %0 : tensor<1xf32>
  }
  func.func @main() {
    %c8051331096090883385 = arith.constant 8051331096090883385 : index
    %cst = arith.constant dense<-1.000000e-30> : tensor<1xf32>
    %0 = call @f0(%c8051331096090883385, %cst) : (index, tensor<1xf32>) -> tensor<1xf32>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<1xf32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %extracted = tensor.extract %0[%arg0] : tensor<1xf32>
      vector.print %extracted : f32
    }
    return
  }
}

// CHECK: 8.05133e+18

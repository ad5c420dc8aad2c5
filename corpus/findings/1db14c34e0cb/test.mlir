// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(test-linalg-transform-patterns{test-bubble-up-extract-slice-op-pattern}))' %s \
// RUN: | mlir-opt --generate-runtime-verification --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --generate-runtime-verification --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (-d0 + 7)>
module {
  func.func @f0(%arg0: tensor<8x8xi16>, %arg1: i16, %arg2: tensor<?xi16>, %arg3: tensor<?x?xi16>, %arg4: index, %arg5: index, %arg6: index) -> tensor<1x?xi16> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%arg3, %arg2 : tensor<?x?xi16>, tensor<?xi16>) outs(%arg0 : tensor<8x8xi16>) {
    ^bb0(%in: i16, %in_0: i16, %out: i16):
      linalg.yield %arg1 : i16
    } -> tensor<8x8xi16>
    %extracted_slice = tensor.extract_slice %0[%arg5, %arg6] [1, %arg4] [1, 1] : tensor<8x8xi16> to tensor<1x?xi16>
    return %extracted_slice : tensor<1x?xi16>
  }
  func.func @main() {
    %cst = arith.constant dense<0> : tensor<8x8xi16>
    %c1_i16 = arith.constant 1 : i16
    %cst_0 = arith.constant dense<0> : tensor<8xi16>
    %cast = tensor.cast %cst_0 : tensor<8xi16> to tensor<?xi16>
    %cast_1 = tensor.cast %cst : tensor<8x8xi16> to tensor<?x?xi16>
    %c7 = arith.constant 7 : index
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %0 = call @f0(%cst, %c1_i16, %cast, %cast_1, %c7, %c2, %c0) : (tensor<8x8xi16>, i16, tensor<?xi16>, tensor<?x?xi16>, index, index, index) -> tensor<1x?xi16>
    %dim = tensor.dim %0, %c0 : tensor<1x?xi16>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_2 = tensor.dim %0, %c1 : tensor<1x?xi16>
      scf.for %arg1 = %c0 to %dim_2 step %c1 {
        %extracted = tensor.extract %0[%arg0, %arg1] : tensor<1x?xi16>
        vector.print %extracted : i16
      }
    }
    return
  }
}

// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1
// CHECK: 1

// It takes runtime verification to see the harm.
// The fault: slice out of bounds in the 'tensor.extract_slice' made from `%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (-d0 + 7)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = [`

// RUN: mlir-opt '--pass-pipeline=builtin.module(linalg-fold-unit-extent-dims)' %s \
// RUN: | mlir-opt --generate-runtime-verification --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --generate-runtime-verification --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2 * 2 + d5)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d4, d5)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5) -> ()>
#map3 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3)>
module {
  func.func @f0(%arg0: i32, %arg1: tensor<?x?x1x?xi32>, %arg2: i32, %arg3: tensor<2x?xi8>, %arg4: tensor<?x?x?xi8>) -> tensor<?x?x1x?xi32> {
    %c1_i32 = arith.constant 1 : i32
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2, #map2, #map3], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%arg4, %arg3, %c1_i32, %arg0 : tensor<?x?x?xi8>, tensor<2x?xi8>, i32, i32) outs(%arg1 : tensor<?x?x1x?xi32>) {
    ^bb0(%in: i8, %in_0: i8, %in_1: i32, %in_2: i32, %out: i32):
      linalg.yield %arg2 : i32
    } -> tensor<?x?x1x?xi32>
    return %0 : tensor<?x?x1x?xi32>
  }
  func.func @main() {
    %c-1_i32 = arith.constant -1 : i32
    %cst = arith.constant dense<0> : tensor<4x2x1x7xi32>
    %cast = tensor.cast %cst : tensor<4x2x1x7xi32> to tensor<?x?x1x?xi32>
    %c6_i32 = arith.constant 6 : i32
    %cst_0 = arith.constant dense<0> : tensor<2x3xi8>
    %cast_1 = tensor.cast %cst_0 : tensor<2x3xi8> to tensor<2x?xi8>
    %cst_2 = arith.constant dense<0> : tensor<4x2x5xi8>
    %cast_3 = tensor.cast %cst_2 : tensor<4x2x5xi8> to tensor<?x?x?xi8>
    %0 = call @f0(%c-1_i32, %cast, %c6_i32, %cast_1, %cast_3) : (i32, tensor<?x?x1x?xi32>, i32, tensor<2x?xi8>, tensor<?x?x?xi8>) -> tensor<?x?x1x?xi32>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<?x?x1x?xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_4 = tensor.dim %0, %c1 : tensor<?x?x1x?xi32>
      scf.for %arg1 = %c0 to %dim_4 step %c1 {
        %c2 = arith.constant 2 : index
        %dim_5 = tensor.dim %0, %c2 : tensor<?x?x1x?xi32>
        scf.for %arg2 = %c0 to %dim_5 step %c1 {
          %c3 = arith.constant 3 : index
          %dim_6 = tensor.dim %0, %c3 : tensor<?x?x1x?xi32>
          scf.for %arg3 = %c0 to %dim_6 step %c1 {
            %extracted = tensor.extract %0[%arg0, %arg1, %arg2, %arg3] : tensor<?x?x1x?xi32>
            vector.print %extracted : i32
          }
        }
      }
    }
    return
  }
}

// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}

// It takes runtime verification to see the harm.
// The fault: shapes differ in `%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2 * 2 + d5)>, affine_map<(d0, d1, d2, d3, d4, d5) -> (d4, d5)>, affine_ma`

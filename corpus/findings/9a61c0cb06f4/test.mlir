// RUN: mlir-opt '--pass-pipeline=builtin.module(one-shot-bufferize{bufferize-function-boundaries})' %s \
// RUN: | mlir-opt --convert-elementwise-to-linalg '--inline=default-pipeline='\'''\''' '--one-shot-bufferize=copy-before-write allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d2, d1)>
#map2 = affine_map<(d0, d1, d2, d3) -> ()>
#map3 = affine_map<(d0, d1, d2, d3) -> (d0, d1, 1, d3)>
#map4 = affine_map<(d0, d1, d2, d3) -> (d0, d2, d3)>
module {
  func.func @f0(%arg0: tensor<2x2x2xi16>, %arg1: tensor<2x2x2xi16>, %arg2: tensor<?x2x2xi16>, %arg3: tensor<?x?x2x2xi16>, %arg4: i16) -> tensor<?x2x2xi16> {
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<2x2x2xi16>) outs(%arg1 : tensor<2x2x2xi16>) {
    ^bb0(%in: i16, %out: i16):
      linalg.yield %in : i16
    } -> tensor<2x2x2xi16>
    %1 = linalg.generic {indexing_maps = [#map1, #map2, #map3, #map4], iterator_types = ["parallel", "reduction", "parallel", "parallel"]} ins(%arg1, %arg4, %arg3 : tensor<2x2x2xi16>, i16, tensor<?x?x2x2xi16>) outs(%arg2 : tensor<?x2x2xi16>) {
    ^bb0(%in: i16, %in_0: i16, %in_1: i16, %out: i16):
      linalg.yield %in : i16
    } -> tensor<?x2x2xi16>
    return %1 : tensor<?x2x2xi16>
  }
  func.func @main() {
    %cst = arith.constant dense<[[[9, 19270], [-12172, -7062]], [[127, -2], [-31243, 128]]]> : tensor<2x2x2xi16>
    %cst_0 = arith.constant dense<0> : tensor<2x2x2xi16>
    %cast = tensor.cast %cst_0 : tensor<2x2x2xi16> to tensor<?x2x2xi16>
    %cst_1 = arith.constant dense<0> : tensor<2x2x2x2xi16>
    %cast_2 = tensor.cast %cst_1 : tensor<2x2x2x2xi16> to tensor<?x?x2x2xi16>
    %c3_i16 = arith.constant 3 : i16
    %0 = call @f0(%cst, %cst_0, %cast, %cast_2, %c3_i16) : (tensor<2x2x2xi16>, tensor<2x2x2xi16>, tensor<?x2x2xi16>, tensor<?x?x2x2xi16>, i16) -> tensor<?x2x2xi16>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %0, %c0 : tensor<?x2x2xi16>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_3 = tensor.dim %0, %c1 : tensor<?x2x2xi16>
      scf.for %arg1 = %c0 to %dim_3 step %c1 {
        %c2 = arith.constant 2 : index
        %dim_4 = tensor.dim %0, %c2 : tensor<?x2x2xi16>
        scf.for %arg2 = %c0 to %dim_4 step %c1 {
          %extracted = tensor.extract %0[%arg0, %arg1, %arg2] : tensor<?x2x2xi16>
          vector.print %extracted : i16
        }
      }
    }
    return
  }
}

// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0

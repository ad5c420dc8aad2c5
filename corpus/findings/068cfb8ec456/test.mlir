// RUN: mlir-opt '--pass-pipeline=builtin.module(one-shot-bufferize{bufferize-function-boundaries})' %s \
// RUN: | mlir-opt --convert-elementwise-to-linalg '--inline=default-pipeline='\'''\''' '--one-shot-bufferize=copy-before-write allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1) -> (d0)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
#map2 = affine_map<(d0, d1) -> ()>
module {
  func.func @f0(%arg0: i16, %arg1: tensor<2xi16>, %arg2: tensor<i32>, %arg3: i32, %arg4: tensor<?x?xi16>) -> i16 {
    %c1_i16 = arith.constant 1 : i16
    %c7_i16 = arith.constant 7 : i16
    cf.br ^bb1(%c1_i16, %arg0 : i16, i16)
  ^bb1(%0: i16, %1: i16):  // 2 preds: ^bb0, ^bb2
    %2 = arith.cmpi slt, %0, %c7_i16 : i16
    cf.cond_br %2, ^bb2, ^bb3(%1 : i16)
  ^bb2:  // pred: ^bb1
    %3 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["reduction", "reduction"]} ins(%arg1, %arg4 : tensor<2xi16>, tensor<?x?xi16>) outs(%arg2 : tensor<i32>) {
    ^bb0(%in: i16, %in_0: i16, %out: i32):
      %7 = arith.addi %out, %arg3 : i32
      linalg.yield %7 : i32
    } -> tensor<i32>
    %extracted = tensor.extract %3[] : tensor<i32>
    %4 = arith.trunci %extracted : i32 to i16
    %5 = arith.addi %0, %c1_i16 : i16
    cf.br ^bb1(%5, %4 : i16, i16)
  ^bb3(%6: i16):  // pred: ^bb1
    return %6 : i16
  }
  func.func @main() {
    %c-1_i16 = arith.constant -1 : i16
    %cst = arith.constant dense<0> : tensor<2xi16>
    %cst_0 = arith.constant dense<0> : tensor<i32>
    %c-1_i32 = arith.constant -1 : i32
    %cst_1 = arith.constant dense<0> : tensor<2x2xi16>
    %cast = tensor.cast %cst_1 : tensor<2x2xi16> to tensor<?x?xi16>
    %0 = call @f0(%c-1_i16, %cst, %cst_0, %c-1_i32, %cast) : (i16, tensor<2xi16>, tensor<i32>, i32, tensor<?x?xi16>) -> i16
    vector.print %0 : i16
    return
  }
}

// CHECK: -4

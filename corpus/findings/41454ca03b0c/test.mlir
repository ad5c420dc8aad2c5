// RUN: mlir-opt '--pass-pipeline=builtin.module(sparsification-and-bufferization)' %s \
// RUN: | mlir-opt --convert-elementwise-to-linalg '--inline=default-pipeline='\'''\''' '--one-shot-bufferize=copy-before-write allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> ()>
module {
  memref.global "private" constant @input : memref<2xf32> = dense<[1.500000e+00, 1.750000e+00]>
  func.func @f0(%arg0: tensor<2xf32>, %arg1: tensor<1x1x2x2xf32>, %arg2: memref<2xf32>, %arg3: index) {
    %c0_i8 = arith.constant 0 : i8
    %c3_i8 = arith.constant 3 : i8
    %c1_i8 = arith.constant 1 : i8
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    cf.br ^bb1(%c3_i8 : i8)
  ^bb1(%0: i8):  // 2 preds: ^bb0, ^bb1
    %1 = arith.index_castui %0 : i8 to index
    %2 = arith.remui %1, %c2 : index
    %inserted_slice = tensor.insert_slice %arg0 into %arg1[%c0, %c0, %2, 0] [1, 1, 1, 2] [%arg3, 1, 1, 1] : tensor<2xf32> into tensor<1x1x2x2xf32>
    %cst = arith.constant dense<[[[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]]]> : tensor<1x1x2x2xf32>
    %cst_0 = arith.constant dense<0.000000e+00> : tensor<f32>
    %3 = linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction", "reduction", "reduction", "reduction"]} ins(%inserted_slice, %cst : tensor<1x1x2x2xf32>, tensor<1x1x2x2xf32>) outs(%cst_0 : tensor<f32>) {
    ^bb0(%in: f32, %in_1: f32, %out: f32):
      %6 = arith.addf %out, %in : f32
      linalg.yield %6 : f32
    } -> tensor<f32>
    %extracted = tensor.extract %3[] : tensor<f32>
    memref.store %extracted, %arg2[%c1] : memref<2xf32>
    %4 = arith.subi %0, %c1_i8 : i8
    %5 = arith.cmpi sgt, %4, %c0_i8 : i8
    cf.cond_br %5, ^bb1(%4 : i8), ^bb2
  ^bb2:  // pred: ^bb1
    return
  }
  func.func @main() {
    %cst = arith.constant dense<[3.000000e+00, -1.750000e+00]> : tensor<2xf32>
    %cst_0 = arith.constant dense<[[[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]]]> : tensor<1x1x2x2xf32>
    %alloc = memref.alloc() : memref<2xf32>
    %0 = memref.get_global @input : memref<2xf32>
    memref.copy %0, %alloc : memref<2xf32> to memref<2xf32>
    %c5 = arith.constant 5 : index
    call @f0(%cst, %cst_0, %alloc, %c5) : (tensor<2xf32>, tensor<1x1x2x2xf32>, memref<2xf32>, index) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<2xf32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %1 = memref.load %alloc[%arg0] : memref<2xf32>
      vector.print %1 : f32
    }
    return
  }
}

// CHECK: 1.5
// CHECK: 4.25

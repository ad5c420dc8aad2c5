// RUN: mlir-opt '--pass-pipeline=builtin.module(sparsification-and-bufferization)' %s \
// RUN: | mlir-opt --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0) -> ()>
#map1 = affine_map<(d0) -> (d0)>
module {
  memref.global "private" constant @input : memref<7x2xi8> = dense<0>
  func.func @f0(%arg0: memref<7x2xi8>, %arg1: tensor<i8>, %arg2: tensor<2xi8>, %arg3: tensor<2xi32>, %arg4: i32, %arg5: index, %arg6: i32, %arg7: i8) {
    %c-3 = arith.constant -3 : index
    %c4 = arith.constant 4 : index
    %c3 = arith.constant 3 : index
    %c2 = arith.constant 2 : index
    scf.parallel (%arg8, %arg9) = (%c-3, %arg5) to (%c4, %c2) step (%c3, %c3) {
      %cst = arith.constant dense<0> : tensor<2xi8>
      %0:2 = linalg.generic {indexing_maps = [#map, #map1, #map1, #map1], iterator_types = ["parallel"]} ins(%arg1, %arg2 : tensor<i8>, tensor<2xi8>) outs(%cst, %arg3 : tensor<2xi8>, tensor<2xi32>) {
      ^bb0(%in: i8, %in_2: i8, %out: i8, %out_3: i32):
        linalg.yield %arg7, %arg4 : i8, i32
      } -> (tensor<2xi8>, tensor<2xi32>)
      %cst_0 = arith.constant dense<0> : tensor<2xi32>
      %cst_1 = arith.constant dense<0> : tensor<i32>
      %1 = linalg.generic {indexing_maps = [#map1, #map1, #map], iterator_types = ["reduction"]} ins(%0#1, %cst_0 : tensor<2xi32>, tensor<2xi32>) outs(%cst_1 : tensor<i32>) {
      ^bb0(%in: i32, %in_2: i32, %out: i32):
        linalg.yield %arg6 : i32
      } -> tensor<i32>
      %extracted = tensor.extract %1[] : tensor<i32>
      %2 = arith.trunci %extracted : i32 to i8
      %3 = arith.addi %arg8, %c3 : index
      memref.store %2, %arg0[%3, %arg9] : memref<7x2xi8>
      scf.reduce 
    }
    return
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<7x2xi8>
    %0 = memref.get_global @input : memref<7x2xi8>
    memref.copy %0, %alloc : memref<7x2xi8> to memref<7x2xi8>
    %cst = arith.constant dense<-1> : tensor<i8>
    %cst_0 = arith.constant dense<0> : tensor<2xi8>
    %cst_1 = arith.constant dense<0> : tensor<2xi32>
    %c1_i32 = arith.constant 1 : i32
    %c0 = arith.constant 0 : index
    %c3_i32 = arith.constant 3 : i32
    %c2_i8 = arith.constant 2 : i8
    call @f0(%alloc, %cst, %cst_0, %cst_1, %c1_i32, %c0, %c3_i32, %c2_i8) : (memref<7x2xi8>, tensor<i8>, tensor<2xi8>, tensor<2xi32>, i32, index, i32, i8) -> ()
    %dim = memref.dim %alloc, %c0 : memref<7x2xi8>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_2 = memref.dim %alloc, %c1 : memref<7x2xi8>
      scf.for %arg1 = %c0 to %dim_2 step %c1 {
        %1 = memref.load %alloc[%arg0, %arg1] : memref<7x2xi8>
        vector.print %1 : i8
      }
    }
    return
  }
}

// CHECK: 3
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 3
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 3
// CHECK: 0

// Stock tools do not pin the fault down: the machine code happens to print the right values, as it may with poison, undefined behaviour or a leak.
// The fault: data race in `%0:2 = linalg.generic {indexing_maps = [affine_map<(d0) -> ()>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = `

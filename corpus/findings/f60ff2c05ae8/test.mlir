// RUN: mlir-opt '--pass-pipeline=builtin.module(sparsification-and-bufferization)' %s \
// RUN: | mlir-opt --lower-vector-mask --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --convert-vector-to-scf=full-unroll --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-vector-to-llvm=force-32bit-vector-indices=false --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> ()>
module {
  memref.global "private" constant @input : memref<8xi8> = dense<0>
  func.func @f0(%arg0: memref<8xi8>, %arg1: vector<2x2xi8>, %arg2: tensor<2x2x2xi8>, %arg3: vector<2x2xi1>, %arg4: i8) {
    %c0 = arith.constant 0 : index
    %c5 = arith.constant 5 : index
    %c1 = arith.constant 1 : index
    scf.parallel (%arg5) = (%c0) to (%c5) step (%c1) {
      %c0_0 = arith.constant 0 : index
      %0 = vector.mask %arg3 { vector.transfer_write %arg1, %arg2[%c0_0, %c0, %c0] : vector<2x2xi8>, tensor<2x2x2xi8> } : vector<2x2xi1> -> tensor<2x2x2xi8>
      %cst = arith.constant dense<0> : tensor<2x2x2xi8>
      %cst_1 = arith.constant dense<0> : tensor<i8>
      %1 = linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction", "reduction", "reduction"]} ins(%0, %cst : tensor<2x2x2xi8>, tensor<2x2x2xi8>) outs(%cst_1 : tensor<i8>) {
      ^bb0(%in: i8, %in_2: i8, %out: i8):
        linalg.yield %arg4 : i8
      } -> tensor<i8>
      %extracted = tensor.extract %1[] : tensor<i8>
      memref.store %extracted, %arg0[%arg5] : memref<8xi8>
      scf.reduce 
    }
    return
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<8xi8>
    %0 = memref.get_global @input : memref<8xi8>
    memref.copy %0, %alloc : memref<8xi8> to memref<8xi8>
    %c0_i8 = arith.constant 0 : i8
    %1 = vector.from_elements %c0_i8, %c0_i8, %c0_i8, %c0_i8 : vector<2x2xi8>
    %cst = arith.constant dense<0> : tensor<2x2x2xi8>
    %true = arith.constant true
    %false = arith.constant false
    %2 = vector.from_elements %true, %true, %false, %true : vector<2x2xi1>
    %c4_i8 = arith.constant 4 : i8
    call @f0(%alloc, %1, %cst, %2, %c4_i8) : (memref<8xi8>, vector<2x2xi8>, tensor<2x2x2xi8>, vector<2x2xi1>, i8) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<8xi8>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %3 = memref.load %alloc[%arg0] : memref<8xi8>
      vector.print %3 : i8
    }
    return
  }
}

// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: {{.+}}
// CHECK: 0
// CHECK: 0
// CHECK: 0

// Stock tools do not pin the fault down: the machine code happens to print the right values, as it may with poison, undefined behaviour or a leak.
// The fault: data race in `%2 = vector.transfer_write %arg1, %arg2[%c0_0, %c0, %c0] : vector<2x2xi8>, tensor<2x2x2xi8>`

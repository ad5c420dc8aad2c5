// RUN: mlir-opt '--pass-pipeline=builtin.module(loop-invariant-subset-hoisting)' %s \
// RUN: | mlir-opt --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<4xi32> = dense<0>
  func.func @f0(%arg0: memref<4xi32>, %arg1: tensor<4xi32>, %arg2: tensor<1xi32>, %arg3: tensor<2xi32>, %arg4: index) {
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %c5_i32 = arith.constant 5 : i32
    %c1_i32 = arith.constant 1 : i32
    %c2 = arith.constant 2 : index
    %c6 = arith.constant 6 : index
    %c4 = arith.constant 4 : index
    %c3 = arith.constant 3 : index
    %0 = scf.for %arg5 = %c0_i32 to %c5_i32 step %c1_i32 iter_args(%arg6 = %arg1) -> (tensor<4xi32>)  : i32 {
      %1 = scf.for %arg7 = %c2 to %c6 step %c4 iter_args(%arg8 = %arg6) -> (tensor<4xi32>) {
        %inserted_slice_0 = tensor.insert_slice %arg3 into %arg6[1] [2] [1] : tensor<2xi32> into tensor<4xi32>
        %extracted = tensor.extract %inserted_slice_0[%arg4] : tensor<4xi32>
        memref.store %extracted, %arg0[%c0] : memref<4xi32>
        scf.yield %arg8 : tensor<4xi32>
      }
      %extracted_slice = tensor.extract_slice %1[%c3] [1] [1] : tensor<4xi32> to tensor<1xi32>
      %inserted_slice = tensor.insert_slice %arg2 into %1[3] [1] [1] : tensor<1xi32> into tensor<4xi32>
      scf.yield %inserted_slice : tensor<4xi32>
    }
    return
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<4xi32>
    %0 = memref.get_global @input : memref<4xi32>
    memref.copy %0, %alloc : memref<4xi32> to memref<4xi32>
    %cst = arith.constant dense<0> : tensor<4xi32>
    %cst_0 = arith.constant dense<-2> : tensor<1xi32>
    %cst_1 = arith.constant dense<0> : tensor<2xi32>
    %c3 = arith.constant 3 : index
    call @f0(%alloc, %cst, %cst_0, %cst_1, %c3) : (memref<4xi32>, tensor<4xi32>, tensor<1xi32>, tensor<2xi32>, index) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<4xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %1 = memref.load %alloc[%arg0] : memref<4xi32>
      vector.print %1 : i32
    }
    return
  }
}

// CHECK: -2
// CHECK: 0
// CHECK: 0
// CHECK: 0

// Stock tools do not pin the fault down: the machine code happens to print the right values, as it may with poison, undefined behaviour or a leak.
// The fault: element 0 of argument 0 is 0, not -2

// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-loop-invariant-code-motion))' %s \
// RUN: | mlir-opt --convert-vector-to-scf=full-unroll --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-vector-to-llvm=force-32bit-vector-indices=false --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<2x2xi32> = dense<[[5, 9], [256, 0]]>
  func.func @f0(%arg0: memref<2x2xi32>, %arg1: vector<2xi32>, %arg2: index) {
    affine.for %arg3 = 0 to %arg2 {
      %c0 = arith.constant 0 : index
      %c0_0 = arith.constant 0 : index
      affine.vector_store %arg1, %arg0[%c0, %c0_0] : memref<2x2xi32>, vector<2xi32>
    }
    return
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<2x2xi32>
    %0 = memref.get_global @input : memref<2x2xi32>
    memref.copy %0, %alloc : memref<2x2xi32> to memref<2x2xi32>
    %c9_i32 = arith.constant 9 : i32
    %c1_i32 = arith.constant 1 : i32
    %1 = vector.from_elements %c9_i32, %c1_i32 : vector<2xi32>
    %c-6648504606265196015 = arith.constant -6648504606265196015 : index
    call @f0(%alloc, %1, %c-6648504606265196015) : (memref<2x2xi32>, vector<2xi32>, index) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<2x2xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_0 = memref.dim %alloc, %c1 : memref<2x2xi32>
      scf.for %arg1 = %c0 to %dim_0 step %c1 {
        %2 = memref.load %alloc[%arg0, %arg1] : memref<2x2xi32>
        vector.print %2 : i32
      }
    }
    return
  }
}

// CHECK: 5
// CHECK: 9
// CHECK: 256
// CHECK: 0

// RUN: mlir-opt '--pass-pipeline=builtin.module(scf-parallel-loop-tiling{no-min-max-bounds=true})' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<2x2x2xi16> = dense<0>
  func.func @f0(%arg0: memref<2x2x2xi16>, %arg1: index, %arg2: i16, %arg3: index, %arg4: index) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c-1 = arith.constant -1 : index
    %c0_0 = arith.constant 0 : index
    %idx2 = index.constant 2
    %idx1 = index.constant 1
    scf.parallel (%arg5, %arg6, %arg7) = (%c0, %c-1, %c0_0) to (%arg3, %arg4, %idx2) step (%c1, %arg1, %idx1) {
      %idx1_1 = index.constant 1
      memref.store %arg2, %arg0[%arg5, %idx1_1, %arg7] : memref<2x2x2xi16>
      scf.reduce 
    }
    return
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<2x2x2xi16>
    %0 = memref.get_global @input : memref<2x2x2xi16>
    memref.copy %0, %alloc : memref<2x2x2xi16> to memref<2x2x2xi16>
    %c8 = arith.constant 8 : index
    %c-2_i16 = arith.constant -2 : i16
    %c1 = arith.constant 1 : index
    %c7 = arith.constant 7 : index
    call @f0(%alloc, %c8, %c-2_i16, %c1, %c7) : (memref<2x2x2xi16>, index, i16, index, index) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<2x2x2xi16>
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_0 = memref.dim %alloc, %c1 : memref<2x2x2xi16>
      scf.for %arg1 = %c0 to %dim_0 step %c1 {
        %c2 = arith.constant 2 : index
        %dim_1 = memref.dim %alloc, %c2 : memref<2x2x2xi16>
        scf.for %arg2 = %c0 to %dim_1 step %c1 {
          %1 = memref.load %alloc[%arg0, %arg1, %arg2] : memref<2x2x2xi16>
          vector.print %1 : i16
        }
      }
    }
    return
  }
}

// CHECK: 0
// CHECK: 0
// CHECK: -2
// CHECK: -2
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0

// RUN: mlir-opt '--pass-pipeline=builtin.module(affine-loop-fusion)' %s \
// RUN: | mlir-opt --generate-runtime-verification --lower-affine --generate-runtime-verification --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: index, %arg1: i32) {
    %alloc = memref.alloc() : memref<4x4xi32>
    affine.for %arg2 = 0 to 2 {
      affine.store %arg1, %alloc[%arg0, %arg2] : memref<4x4xi32>
    }
    affine.for %arg2 = 0 to 3 {
      affine.for %arg3 = 0 to 4 {
        %0 = affine.load %alloc[%arg2, %arg3] : memref<4x4xi32>
      }
    }
    return
  }
  func.func @main() {
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    call @f0(%c0, %c0_i32) : (index, i32) -> ()
    return
  }
}

// CHECK-NOT: {{.}}

// It takes runtime verification to see the harm.
// The fault: access out of bounds in `%0 = affine.load %alloc[%arg2, %arg3] : memref<4x4xi32>`

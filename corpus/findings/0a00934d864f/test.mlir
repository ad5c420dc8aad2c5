// RUN: mlir-opt '--pass-pipeline=builtin.module(func.func(affine-loop-unroll-jam{unroll-jam-factor=2}))' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func private @opaque1(%arg0: index) {
    %0 = arith.index_cast %arg0 : index to i64
    vector.print %0 : i64
    return
  }
  func.func @f2() {
    affine.for %arg0 = -3 to 3 step 2 {
      affine.for %arg1 = 0 to 6 {
        func.call @opaque1(%arg1) : (index) -> ()
      }
    }
    return
  }
  func.func @main() {
    call @f2() : () -> ()
    return
  }
}

// CHECK: 0
// CHECK: 1
// CHECK: 2
// CHECK: 3
// CHECK: 4
// CHECK: 5
// CHECK: 0
// CHECK: 1
// CHECK: 2
// CHECK: 3
// CHECK: 4
// CHECK: 5
// CHECK: 0
// CHECK: 1
// CHECK: 2
// CHECK: 3
// CHECK: 4
// CHECK: 5

// RUN: mlir-opt '--pass-pipeline=builtin.module(remove-dead-values)' %s \
// RUN: | mlir-opt --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: i8, %arg1: i8, %arg2: i8) -> i8 {
    %c-6588122883467697005 = arith.constant -6588122883467697005 : index
    %c8567687194187251824 = arith.constant 8567687194187251824 : index
    %c5270498306774157604 = arith.constant 5270498306774157604 : index
    cf.switch %arg2 : i8, [
      default: ^bb1]
  ^bb1:  // pred: ^bb0
    %0 = scf.for %arg3 = %c-6588122883467697005 to %c8567687194187251824 step %c5270498306774157604 iter_args(%arg4 = %arg1) -> (i8) {
      scf.yield %arg0 : i8
    }
    return %0 : i8
  }
  func.func @main() {
    %c1_i8 = arith.constant 1 : i8
    %c0_i8 = arith.constant 0 : i8
    %c3_i8 = arith.constant 3 : i8
    %0 = call @f0(%c1_i8, %c0_i8, %c3_i8) : (i8, i8, i8) -> i8
    vector.print %0 : i8
    return
  }
}

// CHECK: 1

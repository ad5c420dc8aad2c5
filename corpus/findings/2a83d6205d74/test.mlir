// RUN: mlir-opt '--pass-pipeline=builtin.module(sparsification-and-bufferization)' %s \
// RUN: | mlir-opt --generate-runtime-verification --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --convert-vector-to-scf=full-unroll --lower-affine --generate-runtime-verification --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-vector-to-llvm=force-32bit-vector-indices=false --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  func.func @f0(%arg0: i8, %arg1: vector<2x2xi8>, %arg2: vector<2x2xi8>, %arg3: index, %arg4: index) -> vector<2x2xi8> {
    %c1 = arith.constant 1 : index
    %idx0 = index.constant 0
    %splat = tensor.splat %arg0[%arg3] : tensor<?xi8>
    %c6_i8 = arith.constant 6 : i8
    %0:2 = scf.for %arg5 = %idx0 to %arg4 step %c1 iter_args(%arg6 = %arg1, %arg7 = %c6_i8) -> (vector<2x2xi8>, i8) {
      %extracted_slice = tensor.extract_slice %splat[1] [1] [1] : tensor<?xi8> to tensor<1xi8>
      %extracted = tensor.extract %extracted_slice[%idx0] : tensor<1xi8>
      %1 = arith.subi %arg7, %extracted : i8
      scf.yield %arg2, %1 : vector<2x2xi8>, i8
    }
    return %0#0 : vector<2x2xi8>
  }
  func.func @main() {
    %c6_i8 = arith.constant 6 : i8
    %c0_i8 = arith.constant 0 : i8
    %0 = vector.from_elements %c0_i8, %c0_i8, %c0_i8, %c0_i8 : vector<2x2xi8>
    %c1 = arith.constant 1 : index
    %c-6 = arith.constant -6 : index
    %1 = call @f0(%c6_i8, %0, %0, %c1, %c-6) : (i8, vector<2x2xi8>, vector<2x2xi8>, index, index) -> vector<2x2xi8>
    %2 = vector.extract %1[0, 0] : i8 from vector<2x2xi8>
    vector.print %2 : i8
    %3 = vector.extract %1[0, 1] : i8 from vector<2x2xi8>
    vector.print %3 : i8
    %4 = vector.extract %1[1, 0] : i8 from vector<2x2xi8>
    vector.print %4 : i8
    %5 = vector.extract %1[1, 1] : i8 from vector<2x2xi8>
    vector.print %5 : i8
    return
  }
}

// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0

// It takes runtime verification to see the harm.
// The fault: slice out of bounds in the 'memref.subview' made from `%extracted_slice = tensor.extract_slice %splat[1] [1] [1] : tensor<?xi8> to tensor<1xi8>`

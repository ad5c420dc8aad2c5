// RUN: mlir-opt '--pass-pipeline=builtin.module(fold-memref-alias-ops)' %s \
// RUN: | mlir-opt --convert-vector-to-scf=full-unroll --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-vector-to-llvm=force-32bit-vector-indices=false --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

module {
  memref.global "private" constant @input : memref<3x6xf32> = dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00, 9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01], [1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01, 1.700000e+01, 1.800000e+01]]>
  func.func @f2(%arg0: memref<3x6xf32>) -> vector<2x2xf32> {
    %expand_shape = memref.expand_shape %arg0 [[0], [1, 2]] output_shape [3, 2, 3] : memref<3x6xf32> into memref<3x2x3xf32>
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %c0_1 = arith.constant 0 : index
    %0 = vector.load %expand_shape[%c0, %c0_0, %c0_1] : memref<3x2x3xf32>, vector<2x2xf32>
    return %0 : vector<2x2xf32>
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<3x6xf32>
    %0 = memref.get_global @input : memref<3x6xf32>
    memref.copy %0, %alloc : memref<3x6xf32> to memref<3x6xf32>
    %1 = call @f2(%alloc) : (memref<3x6xf32>) -> vector<2x2xf32>
    %2 = vector.extract %1[0, 0] : f32 from vector<2x2xf32>
    vector.print %2 : f32
    %3 = vector.extract %1[0, 1] : f32 from vector<2x2xf32>
    vector.print %3 : f32
    %4 = vector.extract %1[1, 0] : f32 from vector<2x2xf32>
    vector.print %4 : f32
    %5 = vector.extract %1[1, 1] : f32 from vector<2x2xf32>
    vector.print %5 : f32
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<3x6xf32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_0 = memref.dim %alloc, %c1 : memref<3x6xf32>
      scf.for %arg1 = %c0 to %dim_0 step %c1 {
        %6 = memref.load %alloc[%arg0, %arg1] : memref<3x6xf32>
        vector.print %6 : f32
      }
    }
    return
  }
}

// CHECK: 1
// CHECK: 2
// CHECK: 4
// CHECK: 5
// CHECK: 1
// CHECK: 2
// CHECK: 3
// CHECK: 4
// CHECK: 5
// CHECK: 6
// CHECK: 7
// CHECK: 8
// CHECK: 9
// CHECK: 10
// CHECK: 11
// CHECK: 12
// CHECK: 13
// CHECK: 14
// CHECK: 15
// CHECK: 16
// CHECK: 17
// CHECK: 18

// Stock tools do not pin the fault down: stock passes do not take the program to mlir-runner.
// The fault: element 2 of result 0 is 7, not 4

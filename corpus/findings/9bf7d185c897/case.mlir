// regionfuzz: version=1 subject=mlir/convert-vector-to-scf seed=953750145
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0, d1, d2, d3) -> (d0, d3, d1)>
module {
  func.func @f0(%arg0: memref<1x2x1x2xi32>, %arg1: vector<2x2x2xi1>, %arg2: memref<2x2x?xi32, strided<[6, 2, 1]>>, %arg3: vector<2x2x2xi32>, %arg4: vector<1x2x2xi1>, %arg5: vector<1x2x2xi32>) {
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %c0_1 = arith.constant 0 : index
    vector.mask %arg1 { vector.transfer_write %arg3, %arg2[%c0, %c0_0, %c0_1] {in_bounds = [false, false, true]} : vector<2x2x2xi32>, memref<2x2x?xi32, strided<[6, 2, 1]>> } : vector<2x2x2xi1>
    %c0_2 = arith.constant 0 : index
    %c0_3 = arith.constant 0 : index
    %c0_4 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    vector.transfer_write %arg5, %arg0[%c0_2, %c0_3, %c0_4, %c1], %arg4 {in_bounds = [true, false, true], permutation_map = #map} : vector<1x2x2xi32>, memref<1x2x1x2xi32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-scf)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

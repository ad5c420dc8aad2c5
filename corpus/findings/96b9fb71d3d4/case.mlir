// regionfuzz: version=1 subject=mlir/convert-vector-to-scf seed=1525509867
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f2(%arg0: i32, %arg1: memref<2x2xi32>, %arg2: index, %arg3: vector<2x1xi1>) -> vector<2x1xi32> {
    %c5 = arith.constant 5 : index
    %0 = vector.mask %arg3 { vector.transfer_read %arg1[%c5, %arg2], %arg0 {in_bounds = [false, true]} : memref<2x2xi32>, vector<2x1xi32> } : vector<2x1xi1> -> vector<2x1xi32>
    return %0 : vector<2x1xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-scf{full-unroll=true})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

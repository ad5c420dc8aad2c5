// regionfuzz: version=1 subject=mlir/convert-vector-to-scf seed=3023738375
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: tensor<2x1xi32>, %arg1: i32, %arg2: vector<2x1xi1>) -> vector<2x1xi32> {
    %c0 = arith.constant 0 : index
    %0 = vector.mask %arg2 { vector.transfer_read %arg0[%c0, %c0], %arg1 {in_bounds = [true, false]} : tensor<2x1xi32>, vector<2x1xi32> } : vector<2x1xi1> -> vector<2x1xi32>
    return %0 : vector<2x1xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-scf{lower-tensors})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// regionfuzz: version=1 subject=mlir/convert-vector-to-llvm seed=114217763
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: i16, %arg1: tensor<?xi16>, %arg2: vector<2xi1>) -> vector<2xi16> {
    %c0 = arith.constant 0 : index
    %0 = vector.mask %arg2 { vector.transfer_read %arg1[%c0], %arg0 : tensor<?xi16>, vector<2xi16> } : vector<2xi1> -> vector<2xi16>
    return %0 : vector<2xi16>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

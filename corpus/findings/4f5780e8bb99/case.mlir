// regionfuzz: version=1 subject=mlir/convert-vector-to-llvm seed=4229834714
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f6(%arg0: tensor<2xi16>, %arg1: vector<2xi16>, %arg2: index) -> tensor<2xi16> {
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %c2 = arith.constant 2 : index
    %0 = scf.for %arg3 = %arg2 to %c3 step %c1 iter_args(%arg4 = %arg0) -> (tensor<2xi16>) {
      %1 = vector.create_mask %c2 : vector<2xi1>
      %2 = vector.mask %1 { vector.transfer_write %arg1, %arg4[%arg3] : vector<2xi16>, tensor<2xi16> } : vector<2xi1> -> tensor<2xi16>
      scf.yield %2 : tensor<2xi16>
    }
    return %0 : tensor<2xi16>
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

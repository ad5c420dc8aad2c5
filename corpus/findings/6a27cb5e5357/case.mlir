// regionfuzz: version=1 subject=mlir/convert-vector-to-llvm seed=288045830
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: memref<2xi32>, %arg1: vector<2xi32>, %arg2: index) {
    %c2 = arith.constant 2 : index
    %0 = vector.create_mask %c2 : vector<2xi1>
    vector.mask %0 { vector.transfer_write %arg1, %arg0[%arg2] : vector<2xi32>, memref<2xi32> } : vector<2xi1>
    return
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

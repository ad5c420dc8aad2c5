// regionfuzz: version=1 subject=mlir/convert-vector-to-llvm seed=55442054
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: memref<2xi32>, %arg1: vector<2xi32>, %arg2: i1, %arg3: index) -> vector<2xi32> {
    %c2 = arith.constant 2 : index
    %c1_i32 = arith.constant 1 : i32
    cf.cond_br %arg2, ^bb1, ^bb2(%arg1 : vector<2xi32>)
  ^bb1:  // pred: ^bb0
    %0 = vector.create_mask %c2 : vector<2xi1>
    %1 = vector.mask %0 { vector.transfer_read %arg0[%arg3], %c1_i32 : memref<2xi32>, vector<2xi32> } : vector<2xi1> -> vector<2xi32>
    cf.br ^bb2(%1 : vector<2xi32>)
  ^bb2(%2: vector<2xi32>):  // 2 preds: ^bb0, ^bb1
    return %2 : vector<2xi32>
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

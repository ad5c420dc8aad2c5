// regionfuzz-fault: version=1
// fault: The counter of an affine loop is used as a symbol in the offset of a composed subview.

// -----
// regionfuzz: version=1 subject=mlir/test-compose-subview seed=2534149071
// id: "9e4b3a028ce3"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-compose-subview"
// pass: "test-compose-subview"
// pipeline: "builtin.module(test-compose-subview)"
// blame: "ComposeSubViewOpPattern"
// function: "ComposeSubViewOpPattern::matchAndRewrite"
// source: "ComposeSubView.cpp (MLIRMemRefTransforms)"
// ops: 10
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "ComposeSubViewOpPattern"
// signature.symptom: "dimensional operand cannot be used as a symbol"
// signature.context: ["affine.for","affine.store"]
// signature.conditions: ["a view"]
// signature.exact: true
#map = affine_map<()[s0] -> (0)>
module {
  func.func @f2(%arg0: memref<2xi32>, %arg1: index, %arg2: index) {
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %c1_i32 = arith.constant 1 : i32
    affine.for %arg3 = #map()[%arg2] to %arg1 step 2 {
      %subview = memref.subview %arg0[%c0] [%c2] [1] : memref<2xi32> to memref<?xi32, strided<[1], offset: ?>>
      %subview_0 = memref.subview %subview[%arg3] [1] [1] : memref<?xi32, strided<[1], offset: ?>> to memref<i32, strided<[], offset: ?>>
      affine.store %c1_i32, %subview_0[] : memref<i32, strided<[], offset: ?>>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-compose-subview)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

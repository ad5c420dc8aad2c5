// regionfuzz: version=1 subject=mlir/test-compose-subview seed=2534149071
// RUN: mlir-opt --run-reproducer %s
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

// regionfuzz: version=1 subject=mlir/convert-linalg-to-std seed=2983171236
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: i1, %arg1: memref<2xi32, strided<[?], offset: ?>>, %arg2: memref<i32, strided<[], offset: ?>>, %arg3: i32, %arg4: i32, %arg5: memref<?xi32, strided<[?], offset: ?>>, %arg6: memref<?x?xi32, strided<[?, ?], offset: ?>>) {
    scf.if %arg0 {
      linalg.reduce ins(%arg6 : memref<?x?xi32, strided<[?, ?], offset: ?>>) outs(%arg5 : memref<?xi32, strided<[?], offset: ?>>) dimensions = [0] 
        (%in: i32, %init: i32) {
          linalg.yield %arg4 : i32
        }
    } else {
      linalg.reduce ins(%arg1 : memref<2xi32, strided<[?], offset: ?>>) outs(%arg2 : memref<i32, strided<[], offset: ?>>) dimensions = [0] 
        (%in: i32, %init: i32) {
          linalg.yield %arg3 : i32
        }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-linalg-to-std)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

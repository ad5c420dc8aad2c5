// regionfuzz: version=1 subject=mlir/convert-linalg-to-affine-loops seed=726907295
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: memref<?x?x2xi32>, %arg1: memref<?x?x2xi32>, %arg2: i32, %arg3: i1, %arg4: i1) {
    scf.if %arg3 {
      %0 = scf.if %arg4 -> (memref<?x?x2xi32>) {
        scf.yield %arg0 : memref<?x?x2xi32>
      } else {
        scf.yield %arg1 : memref<?x?x2xi32>
      }
      linalg.fill ins(%arg2 : i32) outs(%0 : memref<?x?x2xi32>)
    } else {
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-linalg-to-affine-loops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

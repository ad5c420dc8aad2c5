// regionfuzz: version=1 subject=mlir/lower-affine seed=3271227358
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0) -> (d0 floordiv 2, d0 mod 2)>
module {
  func.func @f2(%arg0: index, %arg1: index, %arg2: memref<2xi16, #map>) {
    affine.for %arg3 = %arg1 to %arg0 {
      scf.execute_region {
        cf.br ^bb2
      ^bb1:  // no predecessors
        %0 = affine.load %arg2[%arg3] : memref<2xi16, #map>
        cf.br ^bb2
      ^bb2:  // 2 preds: ^bb0, ^bb1
        scf.yield
      }
    }
    cf.br ^bb1
  ^bb1:  // 2 preds: ^bb0, ^bb1
    cf.br ^bb1
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(lower-affine)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

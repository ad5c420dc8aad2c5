// RUN: mlir-opt '--pass-pipeline=builtin.module(lower-affine)' %s \
// RUN: | mlir-opt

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

// regionfuzz: version=1 subject=mlir/lower-affine seed=3107480790
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f2(%arg0: i8) -> i8 {
    %0 = affine.parallel (%arg1) = (0) to (2) reduce ("assign") -> (i8) {
      affine.yield %arg0 : i8
    }
    return %0 : i8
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

// RUN: mlir-opt '--pass-pipeline=builtin.module(lower-affine)' %s \
// RUN: | mlir-opt

module {
  func.func @f2(%arg0: i8) -> i8 {
    %0 = affine.parallel (%arg1) = (0) to (2) reduce ("assign") -> (i8) {
      affine.yield %arg0 : i8
    }
    return %0 : i8
  }
}

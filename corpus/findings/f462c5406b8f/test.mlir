// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-arith-to-spirv)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: i1) -> i8 {
    %c1 = arith.constant 1 : index
    %0 = arith.select %arg0, %c1, %c1 : index
    %1 = arith.index_castui %0 : index to i8
    return %1 : i8
  }
}

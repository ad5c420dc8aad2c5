// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-arith-to-spirv)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: i16) -> index {
    %0 = arith.index_cast %arg0 : i16 to index
    %1 = arith.index_cast %0 : index to i8
    %splat = tensor.splat %1 : tensor<2xi8>
    return %0 : index
  }
}

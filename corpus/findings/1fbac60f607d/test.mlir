// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-func-to-spirv)' %s \
// RUN: | mlir-opt

module {
  func.func private @f1(%arg0: index) -> index {
    %alloc = memref.alloc() : memref<2xindex>
    %0 = affine.load %alloc[symbol(%arg0)] : memref<2xindex>
    return %0 : index
  }
}

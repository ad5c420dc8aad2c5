// regionfuzz: version=1 subject=mlir/convert-func-to-spirv seed=2672188733
// RUN: mlir-opt --run-reproducer %s
module {
  func.func private @f1(%arg0: index) -> index {
    %alloc = memref.alloc() : memref<2xindex>
    %0 = affine.load %alloc[symbol(%arg0)] : memref<2xindex>
    return %0 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-func-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// regionfuzz: version=1 subject=mlir/convert-func-to-spirv seed=181312661
// RUN: mlir-opt --run-reproducer %s
module {
  memref.global @g5 : memref<2xi8> = dense<0>
  func.func private @f4(%arg0: index, %arg1: i8) {
    %0 = memref.get_global @g5 : memref<2xi8>
    affine.store %arg1, %0[symbol(%arg0)] : memref<2xi8>
    return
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

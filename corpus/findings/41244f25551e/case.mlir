// regionfuzz: version=1 subject=mlir/convert-func-to-spirv seed=1789976675
// RUN: mlir-opt --run-reproducer %s
module {
  memref.global @g1 : memref<2x2xi8> = dense<0>
  func.func private @f0(%arg0: index) {
    %0 = memref.get_global @g1 : memref<2x2xi8>
    %1 = affine.load %0[%arg0, %arg0] : memref<2x2xi8>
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

// regionfuzz: version=1 subject=mlir/convert-func-to-spirv seed=2138035081
// RUN: mlir-opt --run-reproducer %s
module {
  memref.global @g1 : memref<2xi16> = dense<0>
  func.func private @f0(%arg0: index) {
    %0 = memref.get_global @g1 : memref<2xi16>
    %c1_i16 = arith.constant 1 : i16
    affine.store %c1_i16, %0[%arg0] : memref<2xi16>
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

// regionfuzz-fault: version=1
// fault: The source of a `reinterpret_cast` is converted, and the cast is not.

// -----
// regionfuzz: version=1 subject=mlir/test-emulate-narrow-int seed=243181701
// id: "6d4912082f45"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-emulate-narrow-int"
// pass: "test-emulate-narrow-int"
// pipeline: "builtin.module(func.func(test-emulate-narrow-int{memref-load-bitwidth=32}))"
// function: "ConvertMemRefReinterpretCast::matchAndRewrite"
// source: "EmulateNarrowType.cpp (MLIRMemRefTransforms)"
// ops: 3
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "test-emulate-narrow-int"
// signature.symptom: "different element types specified for source type _ and result memref type _"
// signature.conditions: ["a view"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2x2xi8>) {
    %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [2], sizes: [2], strides: [1] : memref<2x2xi8> to memref<2xi8, strided<[1], offset: 2>>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-emulate-narrow-int{memref-load-bitwidth=32}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

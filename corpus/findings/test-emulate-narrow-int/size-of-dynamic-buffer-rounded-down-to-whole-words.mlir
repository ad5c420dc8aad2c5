// regionfuzz-fault: version=1
// fault: The size of a dynamic buffer is rounded down to whole words.

// -----
// regionfuzz: version=1 subject=mlir/test-emulate-narrow-int seed=1184238445
// id: "91acedc27fa4"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-emulate-narrow-int"
// pass: "test-emulate-narrow-int"
// pipeline: "builtin.module(func.func(test-emulate-narrow-int{memref-load-bitwidth=32}))"
// function: "mlir::memref::getLinearizedMemRefOffsetAndSize"
// source: "MemRefUtils.cpp (MLIRMemRefUtils)"
// firstDifference.before: "argument 2 of 'func.func'"
// firstDifference.expected: "5"
// firstDifference.after: "`%0 = affine.max affine_map<()[s0] -> ((s0 * 7) floordiv 4, 1)>()[%arg2]`"
// firstDifference.actual: "8"
// ops: 4
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "test-emulate-narrow-int"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["memref.alloca","memref.store"]
module {
  func.func @f0(%arg0: index {regionfuzz.value = 5 : index}, %arg1: i8 {regionfuzz.value = 5 : i8}, %arg2: index {regionfuzz.value = 5 : index}, %arg3: index {regionfuzz.value = 4 : index}) {
    %alloca = memref.alloca(%arg2) : memref<?x7xi8>
    memref.store %arg1, %alloca[%arg3, %arg0] : memref<?x7xi8>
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

// -----
// regionfuzz: version=1 subject=mlir/test-emulate-narrow-int seed=2464168553
// id: "01ac22bd8182"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-emulate-narrow-int"
// pass: "test-emulate-narrow-int"
// pipeline: "builtin.module(func.func(test-emulate-narrow-int{memref-load-bitwidth=32}))"
// function: "ConvertMemRefLoad::matchAndRewrite"
// source: "EmulateNarrowType.cpp (MLIRMemRefTransforms)"
// firstDifference.before: "`%0 = memref.load %alloca[%arg0, %c4] : memref<?x?xi8>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%4 = memref.load %alloca[%3] : memref<?xi32>`"
// firstDifference.actual: "undefined behaviour (access out of bounds)"
// ops: 5
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "test-emulate-narrow-int"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["memref.alloca","memref.load"]
module {
  func.func @f0(%arg0: index {regionfuzz.value = 4 : index}, %arg1: index {regionfuzz.value = 5 : index}) -> i8 {
    %alloca = memref.alloca(%arg1, %arg1) : memref<?x?xi8>
    %c4 = arith.constant 4 : index
    %0 = memref.load %alloca[%arg0, %c4] : memref<?x?xi8>
    return %0 : i8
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

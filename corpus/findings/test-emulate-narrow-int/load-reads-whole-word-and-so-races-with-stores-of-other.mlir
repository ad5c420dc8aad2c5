// regionfuzz-fault: version=1
// fault: A load reads a whole word, and so races with the stores of other iterations to that word.
// fixable: no

// -----
// regionfuzz: version=1 subject=mlir/test-emulate-narrow-int seed=3510344675
// id: "2cc2c05dca8b"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-emulate-narrow-int"
// pass: "test-emulate-narrow-int"
// pipeline: "builtin.module(func.func(test-emulate-narrow-int{memref-load-bitwidth=64}))"
// function: "ConvertMemRefLoad::matchAndRewrite"
// source: "EmulateNarrowType.cpp (MLIRMemRefTransforms)"
// firstDifference.before: "`%0 = memref.load %alloc[%arg1] : memref<2xi8>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%1 = memref.load %alloc[%0] : memref<1xi64>`"
// firstDifference.actual: "undefined behaviour (data race)"
// ops: 10
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "test-emulate-narrow-int"
// signature.symptom: "the result is undefined: data race"
// signature.context: ["memref.alloc","memref.load","memref.store","scf.parallel"]
module {
  func.func @f0(%arg0: i8 {regionfuzz.value = 1 : i8}) {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %alloc = memref.alloc() : memref<2xi8>
    scf.parallel (%arg1) = (%c0) to (%c2) step (%c1) {
      %0 = memref.load %alloc[%arg1] : memref<2xi8>
      memref.store %arg0, %alloc[%arg1] : memref<2xi8>
      scf.reduce
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-emulate-narrow-int{memref-load-bitwidth=64}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-emulate-narrow-int seed=1436872043
// id: "8f4448f66bd3"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-emulate-narrow-int"
// pass: "test-emulate-narrow-int"
// pipeline: "builtin.module(func.func(test-emulate-narrow-int{memref-load-bitwidth=32}))"
// function: "ConvertMemRefLoad::matchAndRewrite"
// source: "EmulateNarrowType.cpp (MLIRMemRefTransforms)"
// firstDifference.before: "`%0 = memref.load %alloca[%arg1, %arg2] : memref<2x8xi8>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%2 = memref.load %alloca[%1] : memref<4xi32>`"
// firstDifference.actual: "undefined behaviour (data race)"
// ops: 12
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "test-emulate-narrow-int"
// signature.symptom: "the result is undefined: data race"
// signature.context: ["memref.alloca","memref.load","memref.store","scf.parallel"]
module {
  func.func @f0(%arg0: i8 {regionfuzz.value = 4 : i8}) {
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c2_0 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %c5 = arith.constant 5 : index
    %alloca = memref.alloca() : memref<2x8xi8>
    scf.parallel (%arg1, %arg2) = (%c1, %c0) to (%c2, %c5) step (%c2_0, %c1) {
      %0 = memref.load %alloca[%arg1, %arg2] : memref<2x8xi8>
      memref.store %arg0, %alloca[%arg1, %arg2] : memref<2x8xi8>
      scf.reduce
    }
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

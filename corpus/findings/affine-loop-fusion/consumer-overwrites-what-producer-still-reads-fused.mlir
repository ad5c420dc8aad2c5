// regionfuzz-fault: version=1
// fault: A consumer that overwrites what its producer still reads is fused with it.
// upstream: 212032 212045
// regressions: fusion-consumer-overwrites-input

// -----
// regionfuzz: version=1 subject=pipeline seed=0
// id: "e01e6b36c584"
// kind: "miscompile"
// property: "refinement"
// subject: "pipeline"
// pass: "affine-loop-fusion"
// pipeline: "builtin.module(affine-loop-fusion)"
// function: "mlir::affine::fuseLoops"
// source: "LoopFusionUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`%0 = affine.load %arg0[1] : memref<3xi32>`"
// firstDifference.expected: "1"
// firstDifference.after: "`%0 = affine.load %arg0[1] : memref<3xi32>`"
// firstDifference.actual: "-2147483647"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-fusion"
// signature.symptom: "the result computes something else"
// signature.context: ["a read and a later loop's write of one buffer","a write and a later loop's read of one buffer","affine.for","affine.load","affine.store"]
module {
  func.func @kernel(%arg0: memref<3xi32> {regionfuzz.value = dense<[-2146876081, 1, 3]> : tensor<3xi32>}, %arg1: memref<3xi32> {regionfuzz.value = dense<[5, 2147483647, 231354218]> : tensor<3xi32>}, %arg2: i32 {regionfuzz.value = -2147483647 : i32}) attributes {regionfuzz.environment = 1 : i64} {
    affine.for %arg3 = 1 to 3 {
      %0 = affine.load %arg0[1] : memref<3xi32>
      %1 = arith.muli %0, %arg2 : i32
      affine.store %1, %arg1[%arg3] : memref<3xi32>
    }
    affine.for %arg3 = 1 to 3 {
      %0 = affine.load %arg1[%arg3] : memref<3xi32>
      affine.store %0, %arg0[%arg3] : memref<3xi32>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(affine-loop-fusion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-fusion seed=443153250
// id: "2e088cf54ba8"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-fusion"
// pass: "affine-loop-fusion"
// pipeline: "builtin.module(affine-loop-fusion)"
// function: "mlir::affine::fuseLoops"
// source: "LoopFusionUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`affine.store %0, %arg0[(%arg2 * 2) mod 8] : memref<8xi16>`"
// firstDifference.expected: "5 in element 0"
// firstDifference.after: "`affine.store %1, %arg0[(%arg2 * 2) mod 8] : memref<8xi16>`"
// firstDifference.actual: "2 in element 0"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-fusion"
// signature.symptom: "the result computes something else"
// signature.context: ["a read and a later loop's write of one buffer","a write and a later loop's read of one buffer","affine.for","affine.load","affine.store"]
// signature.conditions: ["a scaled subscript"]
module {
  func.func @f0(%arg0: memref<8xi16> {regionfuzz.value = dense<[1, 2, 3, 4, 5, 6, 7, 8]> : tensor<8xi16>}, %arg1: memref<8xi16> {regionfuzz.value = dense<0> : tensor<8xi16>}) {
    affine.for %arg2 = 0 to 8 {
      %0 = affine.load %arg0[%arg2] : memref<8xi16>
      affine.store %0, %arg1[%arg2] : memref<8xi16>
    }
    affine.for %arg2 = 0 to 8 {
      %0 = affine.load %arg1[%arg2] : memref<8xi16>
      affine.store %0, %arg0[(%arg2 * 2) mod 8] : memref<8xi16>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(affine-loop-fusion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-fusion seed=627653485
// id: "0778ca740554"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-fusion"
// pass: "affine-loop-fusion"
// pipeline: "builtin.module(affine-loop-fusion)"
// function: "mlir::affine::fuseLoops"
// source: "LoopFusionUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`affine.store %0, %arg0[3] : memref<4xi8>`"
// firstDifference.expected: "127 in element 3"
// firstDifference.after: "`affine.store %1, %arg0[3] : memref<4xi8>`"
// firstDifference.actual: "-128 in element 3"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-fusion"
// signature.symptom: "the result computes something else"
// signature.context: ["a read and a later loop's write of one buffer","a write and a later loop's read of one buffer","affine.for","affine.load","affine.store"]
// signature.conditions: ["a large number"]
module {
  func.func @f0(%arg0: memref<4xi8> {regionfuzz.value = dense<[81, -128, -128, 127]> : tensor<4xi8>}, %arg1: memref<4xi8> {regionfuzz.value = dense<0> : tensor<4xi8>}) {
    affine.for %arg2 = 0 to 4 {
      %0 = affine.load %arg0[%arg2] : memref<4xi8>
      affine.store %0, %arg1[%arg2] : memref<4xi8>
    }
    affine.for %arg2 = 0 to 4 {
      %0 = affine.load %arg1[%arg2] : memref<4xi8>
      affine.store %0, %arg0[3] : memref<4xi8>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(affine-loop-fusion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-fusion seed=4064246756
// id: "258c1af796ee"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-fusion"
// pass: "affine-loop-fusion"
// pipeline: "builtin.module(affine-loop-fusion)"
// function: "mlir::affine::fuseLoops"
// source: "LoopFusionUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`affine.store %0, %arg1[0] : memref<4xi8>`"
// firstDifference.expected: "-128 in element 0"
// firstDifference.after: "`affine.store %0, %arg1[0] : memref<4xi8>`"
// firstDifference.actual: "-82 in element 0"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-fusion"
// signature.symptom: "the result computes something else"
// signature.context: ["a read and a later loop's read of one buffer","affine.for","affine.load","affine.store","memref.load"]
// signature.conditions: ["a large number"]
module {
  func.func @f1(%arg0: memref<4xi8> {regionfuzz.value = dense<[-82, -128, 1, -122]> : tensor<4xi8>}, %arg1: memref<4xi8> {regionfuzz.value = dense<0> : tensor<4xi8>}, %arg2: i8 {regionfuzz.value = 8 : i8}) {
    affine.for %arg3 = 0 to 2 {
      affine.store %arg2, %arg0[%arg3 + 2] : memref<4xi8>
      %0 = memref.load %arg0[%arg3] : memref<4xi8>
      affine.store %0, %arg1[0] : memref<4xi8>
    }
    affine.for %arg3 = 1 to 3 {
      %0 = affine.load %arg0[%arg3] : memref<4xi8>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(affine-loop-fusion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

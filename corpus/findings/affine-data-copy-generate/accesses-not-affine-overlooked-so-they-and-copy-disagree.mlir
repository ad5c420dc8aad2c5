// regionfuzz-fault: version=1
// fault: Accesses that are not affine are overlooked, so they and the copy disagree.
// upstream: 217538

// -----
// regionfuzz: version=1 subject=mlir/affine-data-copy-generate seed=1718444658
// id: "ed3cb6505722"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-data-copy-generate"
// pass: "affine-data-copy-generate"
// pipeline: "builtin.module(func.func(affine-data-copy-generate))"
// function: "generateCopy"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "argument 3 of 'func.func'"
// firstDifference.expected: "0"
// firstDifference.after: "`%4 = affine.load %alloc[0, 0] : memref<1x1xi8, 1>`"
// firstDifference.actual: "poison"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-data-copy-generate"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.store"]
// signature.conditions: ["another access"]
module {
  func.func private @f0(%arg0: memref<2x2xi8>) {
    return
  }
  func.func @f2(%arg0: memref<2x2xi8> {regionfuzz.value = dense<0> : tensor<2x2xi8>}, %arg1: index {regionfuzz.value = 0 : index}, %arg2: index {regionfuzz.value = 0 : index}, %arg3: i8 {regionfuzz.value = 0 : i8}) {
    affine.store %arg3, %arg0[%arg1, %arg2] : memref<2x2xi8>
    call @f0(%arg0) : (memref<2x2xi8>) -> ()
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-data-copy-generate))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-data-copy-generate seed=144810937
// id: "078bc450a2cd"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-data-copy-generate"
// pass: "affine-data-copy-generate"
// pipeline: "builtin.module(func.func(affine-data-copy-generate))"
// function: "generateCopy"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "argument 4 of 'func.func'"
// firstDifference.expected: "0"
// firstDifference.after: "`%2 = affine.load %alloc[0] : memref<1xi8, 1>`"
// firstDifference.actual: "poison"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-data-copy-generate"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.store","memref.store"]
module {
  func.func @f0(%arg0: memref<2xi8> {regionfuzz.value = dense<0> : tensor<2xi8>}, %arg1: i8 {regionfuzz.value = 0 : i8}, %arg2: index {regionfuzz.value = 0 : index}, %arg3: index {regionfuzz.value = 0 : index}, %arg4: i8 {regionfuzz.value = 0 : i8}) {
    affine.store %arg4, %arg0[%arg2] : memref<2xi8>
    memref.store %arg1, %arg0[%arg3] : memref<2xi8>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-data-copy-generate))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-data-copy-generate seed=613196150
// id: "718938c4ea35"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-data-copy-generate"
// pass: "affine-data-copy-generate"
// pipeline: "builtin.module(func.func(affine-data-copy-generate))"
// function: "generatePointWiseCopy"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`%0 = memref.load %arg0[%arg1] : memref<4xi16>`"
// firstDifference.expected: "0"
// firstDifference.after: "`%0 = affine.load %alloc[%arg2] : memref<3xi16, 1>`"
// firstDifference.actual: "poison"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-data-copy-generate"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.store","memref.load"]
module {
  func.func @f0(%arg0: memref<4xi16> {regionfuzz.value = dense<0> : tensor<4xi16>}, %arg1: index {regionfuzz.value = 0 : index}) {
    affine.for %arg2 = 0 to 3 {
      %0 = memref.load %arg0[%arg1] : memref<4xi16>
      affine.store %0, %arg0[%arg2] : memref<4xi16>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-data-copy-generate))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-data-copy-generate seed=4080443548
// id: "844212cfb015"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-data-copy-generate"
// pass: "affine-data-copy-generate"
// pipeline: "builtin.module(func.func(affine-data-copy-generate))"
// function: "mlir::affine::createCanonicalizedAffineForOp"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`memref.store %arg0, %arg2[%arg1] : memref<6xi32, strided<[1]>>`"
// firstDifference.expected: "-2 in element 2"
// firstDifference.after: "`affine.store %2, %expand_shape[0, 2] : memref<2x3xi32>`"
// firstDifference.actual: "2 in element 2"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-data-copy-generate"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.store","memref.store"]
// signature.conditions: ["a view"]
module {
  func.func @f1(%arg0: i32 {regionfuzz.value = -2 : i32}, %arg1: index {regionfuzz.value = 2 : index}, %arg2: memref<6xi32, strided<[1]>> {regionfuzz.value = dense<0> : tensor<6xi32>}, %arg3: i32 {regionfuzz.value = 2 : i32}) {
    %expand_shape = memref.expand_shape %arg2 [[0, 1]] output_shape [2, 3] : memref<6xi32, strided<[1]>> into memref<2x3xi32>
    affine.store %arg3, %expand_shape[0, 2] : memref<2x3xi32>
    memref.store %arg0, %arg2[%arg1] : memref<6xi32, strided<[1]>>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-data-copy-generate))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-data-copy-generate seed=3138534726
// id: "16965fe3ebae"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-data-copy-generate"
// pass: "affine-data-copy-generate"
// pipeline: "builtin.module(func.func(affine-data-copy-generate))"
// function: "generateCopy"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "argument 3 of 'func.func'"
// firstDifference.expected: "1"
// firstDifference.after: "`%6 = affine.load %alloc[0] : memref<1xi8, 1>`"
// firstDifference.actual: "0"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-data-copy-generate"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.load","affine.store"]
// signature.conditions: ["another access"]
module {
  func.func @f0(%arg0: memref<2xi8> {regionfuzz.value = dense<0> : tensor<2xi8>}, %arg1: memref<2xi8> {regionfuzz.value = dense<0> : tensor<2xi8>}, %arg2: index {regionfuzz.value = 1 : index}, %arg3: i8 {regionfuzz.value = 1 : i8}) {
    %0 = affine.load %arg0[%arg2] : memref<2xi8>
    memref.copy %arg1, %arg0 : memref<2xi8> to memref<2xi8>
    affine.store %arg3, %arg0[%arg2] : memref<2xi8>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-data-copy-generate))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-data-copy-generate seed=4006733829
// id: "85f510125245"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-data-copy-generate"
// pass: "affine-data-copy-generate"
// pipeline: "builtin.module(func.func(affine-data-copy-generate))"
// function: "generateCopy"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "argument 2 of 'func.func'"
// firstDifference.expected: "-2"
// firstDifference.after: "`%7 = affine.load %alloc[0] : memref<1xi16, 1>`"
// firstDifference.actual: "0"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-data-copy-generate"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.load","affine.store"]
module {
  func.func @f1(%arg0: memref<2xi16> {regionfuzz.value = dense<0> : tensor<2xi16>}, %arg1: index {regionfuzz.value = 0 : index}, %arg2: i16 {regionfuzz.value = -2 : i16}) {
    %0 = affine.load %arg0[%arg1] : memref<2xi16>
    %1 = memref.load %arg0[%arg1] : memref<2xi16>
    affine.store %arg2, %arg0[%arg1] : memref<2xi16>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-data-copy-generate))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-data-copy-generate seed=3113013776
// id: "f3f1d76423fb"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-data-copy-generate"
// pass: "affine-data-copy-generate"
// pipeline: "builtin.module(func.func(affine-data-copy-generate))"
// function: "mlir::affine::createCanonicalizedAffineForOp"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`affine.store %arg1, %arg0[0, 1, 0] : memref<1x3x2xi32>`"
// firstDifference.expected: "1 in element 2"
// firstDifference.after: "`affine.store %1, %arg0[0, 1, %arg2] : memref<1x3x2xi32>`"
// firstDifference.actual: "0 in element 2"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-data-copy-generate"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.load","affine.store","memref.store"]
module {
  func.func @f1(%arg0: memref<1x3x2xi32> {regionfuzz.value = dense<0> : tensor<1x3x2xi32>}, %arg1: i32 {regionfuzz.value = 1 : i32}) {
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %c1_i32 = arith.constant 1 : i32
    %0 = affine.load %arg0[0, 1, 1] : memref<1x3x2xi32>
    memref.store %c1_i32, %arg0[%c0, %c2, %c0] : memref<1x3x2xi32>
    affine.store %arg1, %arg0[0, 1, 0] : memref<1x3x2xi32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-data-copy-generate))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-data-copy-generate seed=2835561710
// id: "3b026541fcbf"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-data-copy-generate"
// pass: "affine-data-copy-generate"
// pipeline: "builtin.module(func.func(affine-data-copy-generate))"
// function: "generateCopy"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-data-copy-generate"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.store","memref.store"]
module {
  func.func @f0(%arg0: memref<2x2xi8> {regionfuzz.value = dense<0> : tensor<2x2xi8>}, %arg1: index {regionfuzz.value = 0 : index}, %arg2: index {regionfuzz.value = 0 : index}, %arg3: i8 {regionfuzz.value = 0 : i8}) {
    %c1_i8 = arith.constant 1 : i8
    affine.for %arg4 = 1 to 4 step 8 {
      memref.store %c1_i8, %arg0[%arg1, %arg2] : memref<2x2xi8>
      affine.store %arg3, %arg0[%arg1, %arg2] : memref<2x2xi8>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-data-copy-generate))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

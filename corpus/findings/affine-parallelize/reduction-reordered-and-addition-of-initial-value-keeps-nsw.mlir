// regionfuzz-fault: version=1
// fault: A reduction is reordered, and the addition of its initial value keeps `nsw`.

// -----
// regionfuzz: version=1 subject=mlir/affine-parallelize seed=1922899577
// id: "46f4fcb1da37"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-parallelize"
// pass: "affine-parallelize"
// pipeline: "builtin.module(func.func(affine-parallelize{parallel-reductions=true}))"
// function: "mlir::affine::affineParallelize"
// source: "Utils.cpp (MLIRAffineUtils)"
// firstDifference.before: "argument 1 of 'func.func'"
// firstDifference.expected: "-26"
// firstDifference.after: "`%0 = affine.parallel (%arg2) = (0) to (5) reduce (\"addi\") -> (i8) {...}`"
// firstDifference.actual: "126"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-parallelize"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","arith.addi","option parallel-reductions=true"]
// signature.conditions: ["a negative number","attribute overflowFlags"]
module {
  func.func @f1(%arg0: i8 {regionfuzz.value = 6 : i8}, %arg1: i8 {regionfuzz.value = -26 : i8}) -> i8 {
    %0 = affine.for %arg2 = 0 to 5 iter_args(%arg3 = %arg0) -> (i8) {
      %1 = arith.addi %arg3, %arg1 overflow<nsw> : i8
      affine.yield %1 : i8
    }
    return %0 : i8
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-parallelize{parallel-reductions=true}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-parallelize seed=1922899577
// id: "9d2d6e2ea45a"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-parallelize"
// pass: "affine-parallelize"
// pipeline: "builtin.module(func.func(affine-parallelize{parallel-reductions=true}))"
// function: "mlir::affine::affineParallelize"
// source: "Utils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`%1 = affine.load %arg0[%arg2] : memref<5xi8>`"
// firstDifference.expected: "2"
// firstDifference.after: "`%0 = affine.parallel (%arg2) = (0) to (5) reduce (\"addi\") -> (i8) {...}`"
// firstDifference.actual: "-121"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-parallelize"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.load","arith.addi","option parallel-reductions=true"]
// signature.conditions: ["a large number","attribute overflowFlags"]
module {
  func.func @f1(%arg0: memref<5xi8> {regionfuzz.value = dense<[2, 33, 9, 5, 86]> : tensor<5xi8>}, %arg1: i8 {regionfuzz.value = -122 : i8}) -> i8 {
    %0 = affine.for %arg2 = 0 to 5 iter_args(%arg3 = %arg1) -> (i8) {
      %1 = affine.load %arg0[%arg2] : memref<5xi8>
      %2 = arith.addi %arg3, %1 overflow<nsw> : i8
      affine.yield %2 : i8
    }
    return %0 : i8
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-parallelize{parallel-reductions=true}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

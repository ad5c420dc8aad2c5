// regionfuzz-fault: version=1
// fault: The added iterations of an unrolled `scf.parallel` do not enter its reductions.

// -----
// regionfuzz: version=1 subject=mlir/test-parallel-loop-unrolling seed=1964597830
// id: "86c17ceffaa6"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-parallel-loop-unrolling"
// pass: "test-parallel-loop-unrolling"
// pipeline: "builtin.module(test-parallel-loop-unrolling{unroll-factors=2})"
// function: "mlir::generateUnrolledLoop"
// source: "Utils.cpp (MLIRSCFUtils)"
// firstDifference.before: "`%0 = scf.parallel (%arg1, %arg2, %arg3) = (%c1, %c2, %c0) to (%c2, %c7, %c2) step (%c1, %c3, %c1) init (%arg0) -> index {...}`"
// firstDifference.expected: "9"
// firstDifference.after: "`%0 = scf.parallel (%arg1, %arg2, %arg3) = (%c1, %c2, %c0) to (%c2, %c7, %c2) step (%c1, %c3, %c2_0) init (%arg0) -> index {...}`"
// firstDifference.actual: "7"
// ops: 12
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "test-parallel-loop-unrolling"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.addi","scf.parallel"]
module {
  func.func @f0(%arg0: index {regionfuzz.value = 5 : index}) -> index {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %c2 = arith.constant 2 : index
    %c7 = arith.constant 7 : index
    %0 = scf.parallel (%arg1, %arg2, %arg3) = (%c1, %c2, %c0) to (%c2, %c7, %c2) step (%c1, %c3, %c1) init (%arg0) -> index {
      %c1_0 = arith.constant 1 : index
      scf.reduce(%c1_0 : index) {
      ^bb0(%arg4: index, %arg5: index):
        %1 = arith.addi %arg4, %arg5 : index
        scf.reduce.return %1 : index
      }
    }
    return %0 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-parallel-loop-unrolling{unroll-factors=2})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-parallel-loop-unrolling seed=791494292
// id: "3ff8aa76146a"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-parallel-loop-unrolling"
// pass: "test-parallel-loop-unrolling"
// pipeline: "builtin.module(test-parallel-loop-unrolling{unroll-factors=2,1})"
// function: "mlir::generateUnrolledLoop"
// source: "Utils.cpp (MLIRSCFUtils)"
// firstDifference.before: "`%0 = scf.parallel (%arg1, %arg2) = (%c0, %c1) to (%c4, %c3) step (%c1_0, %c1_0) init (%c-3) -> index {...}`"
// firstDifference.expected: "-196608"
// firstDifference.after: "`%0 = scf.parallel (%arg1, %arg2) = (%c0, %c1) to (%c4, %c3) step (%c2, %c1_0) init (%c-3) -> index {...}`"
// firstDifference.actual: "-768"
// ops: 13
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "test-parallel-loop-unrolling"
// signature.symptom: "the result computes something else"
// signature.context: ["scf.parallel"]
module {
  func.func @f0(%arg0: index {regionfuzz.value = 4 : index}) -> index {
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %c1_0 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    %c-3 = arith.constant -3 : index
    %c0 = arith.constant 0 : index
    %0 = scf.parallel (%arg1, %arg2) = (%c0, %c1) to (%c4, %c3) step (%c1_0, %c1_0) init (%c-3) -> index {
      %c1_1 = arith.constant 1 : index
      scf.reduce(%arg0 : index) {
      ^bb0(%arg3: index, %arg4: index):
        %1 = arith.muli %arg3, %arg4 : index
        scf.reduce.return %1 : index
      }
    }
    return %0 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-parallel-loop-unrolling{unroll-factors=2,1})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-parallel-loop-unrolling seed=442037319
// id: "81fdf88cf451"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-parallel-loop-unrolling"
// pass: "test-parallel-loop-unrolling"
// pipeline: "builtin.module(test-parallel-loop-unrolling{unroll-factors=2})"
// function: "mlir::generateUnrolledLoop"
// source: "Utils.cpp (MLIRSCFUtils)"
// firstDifference.before: "`%0 = scf.parallel (%arg2) = (%c0) to (%c2) step (%c1) init (%arg0) -> i8 {...}`"
// firstDifference.expected: "1"
// firstDifference.after: "`%0 = scf.parallel (%arg2) = (%c0) to (%c2) step (%c2_0) init (%arg0) -> i8 {...}`"
// firstDifference.actual: "2"
// ops: 10
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "test-parallel-loop-unrolling"
// signature.symptom: "the result computes something else"
// signature.context: ["memref.load","scf.parallel"]
module {
  func.func @f2(%arg0: i8 {regionfuzz.value = 2 : i8}, %arg1: memref<2xi8> {regionfuzz.value = dense<[1, 2]> : tensor<2xi8>}) -> i8 {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %0 = scf.parallel (%arg2) = (%c0) to (%c2) step (%c1) init (%arg0) -> i8 {
      %1 = memref.load %arg1[%arg2] : memref<2xi8>
      scf.reduce(%1 : i8) {
      ^bb0(%arg3: i8, %arg4: i8):
        %2 = arith.minsi %arg3, %arg4 : i8
        scf.reduce.return %2 : i8
      }
    }
    return %0 : i8
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-parallel-loop-unrolling{unroll-factors=2})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-parallel-loop-unrolling seed=169784417
// id: "1ef186b9e0bb"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-parallel-loop-unrolling"
// pass: "test-parallel-loop-unrolling"
// pipeline: "builtin.module(test-parallel-loop-unrolling{unroll-factors=2,1})"
// function: "mlir::generateUnrolledLoop"
// source: "Utils.cpp (MLIRSCFUtils)"
// firstDifference.before: "argument 0 of 'scf.reduce'"
// firstDifference.expected: "0"
// firstDifference.after: "argument 0 of 'scf.reduce'"
// firstDifference.actual: "4"
// ops: 14
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "test-parallel-loop-unrolling"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.minui","scf.parallel"]
module {
  func.func @f0(%arg0: index {regionfuzz.value = 9 : index}) -> index {
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c2 = arith.constant 2 : index
    %c-1 = arith.constant -1 : index
    %c6 = arith.constant 6 : index
    %0 = scf.parallel (%arg1, %arg2, %arg3) = (%c1, %c0, %c-1) to (%c4, %c3, %c6) step (%c1, %c2, %c3) init (%arg0) -> index {
      %1 = arith.muli %arg2, %arg3 : index
      scf.reduce(%1 : index) {
      ^bb0(%arg4: index, %arg5: index):
        %2 = arith.minui %arg4, %arg5 : index
        scf.reduce.return %2 : index
      }
    }
    return %0 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-parallel-loop-unrolling{unroll-factors=2,1})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-parallel-loop-unrolling seed=2652456911
// id: "ec89e8592f2f"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-parallel-loop-unrolling"
// pass: "test-parallel-loop-unrolling"
// pipeline: "builtin.module(test-parallel-loop-unrolling{unroll-factors=3})"
// function: "mlir::generateUnrolledLoop"
// source: "Utils.cpp (MLIRSCFUtils)"
// firstDifference.before: "argument 0 of 'scf.reduce'"
// firstDifference.expected: "4"
// firstDifference.after: "argument 0 of 'scf.reduce'"
// firstDifference.actual: "-8"
// ops: 11
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "test-parallel-loop-unrolling"
// signature.symptom: "the result computes something else"
// signature.context: ["scf.parallel"]
// signature.conditions: ["a negative number"]
module {
  func.func @f1(%arg0: index {regionfuzz.value = -2 : index}) -> index {
    %c2 = arith.constant 2 : index
    %c-3 = arith.constant -3 : index
    %c8 = arith.constant 8 : index
    %c-8 = arith.constant -8 : index
    %0 = scf.parallel (%arg1) = (%c-3) to (%c8) step (%c2) init (%arg0) -> index {
      %1 = arith.xori %c-8, %arg1 : index
      scf.reduce(%1 : index) {
      ^bb0(%arg2: index, %arg3: index):
        %2 = arith.andi %arg2, %arg3 : index
        scf.reduce.return %2 : index
      }
    }
    return %0 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-parallel-loop-unrolling{unroll-factors=3})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-parallel-loop-unrolling seed=3790165929
// id: "6a210997d394"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-parallel-loop-unrolling"
// pass: "test-parallel-loop-unrolling"
// pipeline: "builtin.module(test-parallel-loop-unrolling{unroll-factors=2})"
// function: "mlir::generateUnrolledLoop"
// source: "Utils.cpp (MLIRSCFUtils)"
// firstDifference.before: "argument 0 of 'scf.reduce'"
// firstDifference.expected: "48"
// firstDifference.after: "argument 0 of 'scf.reduce'"
// firstDifference.actual: "112"
// ops: 11
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "test-parallel-loop-unrolling"
// signature.symptom: "the result computes something else"
// signature.context: ["scf.parallel"]
// signature.conditions: ["a large number"]
module {
  func.func @f0(%arg0: index {regionfuzz.value = 256 : index}) -> index attributes {regionfuzz.environment = 1 : i64} {
    %c4 = arith.constant 4 : index
    %c19 = arith.constant 19 : index
    %c3 = arith.constant 3 : index
    %c4_0 = arith.constant 4 : index
    %0 = scf.parallel (%arg1) = (%c3) to (%c19) step (%c4_0) init (%arg0) -> index {
      %1 = arith.shli %arg1, %c4 : index
      scf.reduce(%1 : index) {
      ^bb0(%arg2: index, %arg3: index):
        %2 = arith.minui %arg2, %arg3 : index
        scf.reduce.return %2 : index
      }
    }
    return %0 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-parallel-loop-unrolling{unroll-factors=2})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-parallel-loop-unrolling seed=1261434137
// id: "3e150cf0df74"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-parallel-loop-unrolling"
// pass: "test-parallel-loop-unrolling"
// pipeline: "builtin.module(test-parallel-loop-unrolling{unroll-factors=2,1})"
// function: "mlir::generateUnrolledLoop"
// source: "Utils.cpp (MLIRSCFUtils)"
// firstDifference.before: "argument 0 of 'scf.reduce'"
// firstDifference.expected: "0"
// firstDifference.after: "argument 0 of 'scf.reduce'"
// firstDifference.actual: "3"
// ops: 12
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "test-parallel-loop-unrolling"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.minsi","scf.parallel"]
module {
  func.func @f0(%arg0: index {regionfuzz.value = 9 : index}) -> index {
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %c8 = arith.constant 8 : index
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %0 = scf.parallel (%arg1, %arg2) = (%c0, %c3) to (%c2, %c8) step (%c1, %c3) init (%arg0) -> index {
      %1 = arith.muli %arg1, %arg2 : index
      scf.reduce(%1 : index) {
      ^bb0(%arg3: index, %arg4: index):
        %2 = arith.minsi %arg3, %arg4 : index
        scf.reduce.return %2 : index
      }
    }
    return %0 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-parallel-loop-unrolling{unroll-factors=2,1})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// regionfuzz-fault: version=1
// fault: The result of an `scf.parallel` reduction is taken for its first value.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/int-range-optimizations seed=437054823
// id: "aaceb488a65b"
// aliases: ["fcca4dfe4939"]
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/int-range-optimizations"
// pass: "int-range-optimizations"
// pipeline: "builtin.module(int-range-optimizations)"
// blame: "MaterializeKnownConstantValues"
// function: "MaterializeKnownConstantValues::matchAndRewrite"
// source: "IntRangeOptimizations.cpp (MLIRArithTransforms)"
// firstDifference.before: "argument 0 of 'scf.while'"
// firstDifference.expected: "1"
// firstDifference.after: "`%c0 = arith.constant 0 : index`"
// firstDifference.actual: "0"
// ops: 23
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "MaterializeKnownConstantValues"
// signature.symptom: "the result computes something else"
// signature.context: ["scf.for","scf.parallel","scf.while"]
module {
  func.func private @opaque0(index)
  func.func @f2(%arg0: index {regionfuzz.value = 1 : index}, %arg1: i32 {regionfuzz.value = 1 : i32}) {
    %c0_i32 = arith.constant 0 : i32
    %c1_i32 = arith.constant 1 : i32
    %0 = scf.while (%arg2 = %c0_i32) : (i32) -> index {
      %c0 = arith.constant 0 : index
      %c0_0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %c1_1 = arith.constant 1 : index
      %1 = scf.for %arg3 = %c0_0 to %c1 step %c1_1 iter_args(%arg4 = %c0) -> (index) {
        %c0_2 = arith.constant 0 : index
        %c1_3 = arith.constant 1 : index
        %c1_4 = arith.constant 1 : index
        %3 = scf.parallel (%arg5) = (%c0_2) to (%c1_3) step (%c1_4) init (%arg3) -> index {
          scf.reduce(%arg0 : index) {
          ^bb0(%arg6: index, %arg7: index):
            %4 = arith.addi %arg6, %arg7 : index
            scf.reduce.return %4 : index
          }
        }
        scf.yield %3 : index
      }
      %2 = arith.cmpi slt, %arg2, %c1_i32 : i32
      scf.condition(%2) %1 : index
    } do {
    ^bb0(%arg2: index):
      func.call @opaque0(%arg2) : (index) -> ()
      scf.yield %arg1 : i32
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(int-range-optimizations)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/remove-dead-values seed=571653152
// id: "a290e9de42f2"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/remove-dead-values"
// pass: "remove-dead-values"
// pipeline: "builtin.module(remove-dead-values)"
// function: "RemoveDeadValues::runOnOperation"
// source: "RemoveDeadValues.cpp (MLIRTransforms)"
// firstDifference.before: "argument 1 of 'scf.reduce'"
// firstDifference.expected: "9"
// firstDifference.after: "argument 1 of 'scf.reduce'"
// firstDifference.actual: "poison"
// ops: 16
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "remove-dead-values"
// signature.symptom: "the result computes something else"
// signature.context: ["a nested region","memref.load","scf.parallel"]
module {
  func.func @f1(%arg0: memref<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg1: index {regionfuzz.value = 5 : index}, %arg2: index {regionfuzz.value = 9 : index}, %arg3: memref<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg4: index {regionfuzz.value = 1 : index}) {
    %idx0 = index.constant 0
    %idx1 = index.constant 1
    %idx2 = index.constant 2
    scf.parallel (%arg5) = (%idx0) to (%arg4) step (%idx1) {
      %0 = scf.parallel (%arg6) = (%idx0) to (%idx2) step (%idx1) init (%arg4) -> index {
        %2 = affine.for %arg7 = 0 to 1 iter_args(%arg8 = %arg1) -> (index) {
          %3 = memref.load %arg0[%arg6] : memref<2xi32>
          affine.yield %arg2 : index
        }
        scf.reduce(%2 : index) {
        ^bb0(%arg7: index, %arg8: index):
          %3 = arith.maxui %arg7, %arg8 : index
          scf.reduce.return %3 : index
        }
      }
      %1 = arith.index_castui %0 : index to i32
      memref.store %1, %arg3[%arg5] : memref<2xi32>
      scf.reduce
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/int-range-optimizations seed=2765610681
// id: "2225ffcbc07b"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/int-range-optimizations"
// pass: "int-range-optimizations"
// pipeline: "builtin.module(int-range-optimizations)"
// blame: "MaterializeKnownConstantValues"
// function: "MaterializeKnownConstantValues::matchAndRewrite"
// source: "IntRangeOptimizations.cpp (MLIRArithTransforms)"
// firstDifference.before: "`%0 = scf.for unsigned %arg2 = %c0 to %c1 step %c1 iter_args(%arg3 = %c1_i32) -> (i32) {...}`"
// firstDifference.expected: "-2"
// firstDifference.after: "`%c1_i32 = arith.constant 1 : i32`"
// firstDifference.actual: "1"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "MaterializeKnownConstantValues"
// signature.symptom: "the result computes something else"
// signature.context: ["scf.for","scf.parallel"]
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = -1 : i32}, %arg1: i32 {regionfuzz.value = -2 : i32}) -> i32 {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c1_i32 = arith.constant 1 : i32
    %0 = scf.for unsigned %arg2 = %c0 to %c1 step %c1 iter_args(%arg3 = %c1_i32) -> (i32) {
      %1 = scf.parallel (%arg4) = (%c0) to (%c1) step (%c1) init (%arg0) -> i32 {
        scf.reduce(%arg1 : i32) {
        ^bb0(%arg5: i32, %arg6: i32):
          %2 = arith.minsi %arg5, %arg6 : i32
          scf.reduce.return %2 : i32
        }
      }
      scf.yield %1 : i32
    }
    return %0 : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(int-range-optimizations)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/int-range-optimizations seed=3406536219
// id: "5eeaaaef0e9f"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/int-range-optimizations"
// pass: "int-range-optimizations"
// pipeline: "builtin.module(int-range-optimizations)"
// blame: "MaterializeKnownConstantValues"
// function: "MaterializeKnownConstantValues::matchAndRewrite"
// source: "IntRangeOptimizations.cpp (MLIRArithTransforms)"
// firstDifference.before: "`%0 = scf.if %arg1 -> (index) {...} else {...}`"
// firstDifference.expected: "1"
// firstDifference.after: "`%c5 = arith.constant 5 : index`"
// firstDifference.actual: "5"
// ops: 15
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "MaterializeKnownConstantValues"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.index_cast","scf.if","scf.parallel"]
module {
  func.func @f1(%arg0: i32 {regionfuzz.value = 1 : i32}, %arg1: i1 {regionfuzz.value = true}) -> index {
    %idx3 = index.constant 3
    %idx5 = index.constant 5
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %0 = scf.if %arg1 -> (index) {
      %1 = scf.parallel (%arg2, %arg3) = (%idx3, %c0) to (%idx5, %c2) step (%c2, %c2) init (%c0_i32) -> i32 {
        scf.reduce(%arg0 : i32) {
        ^bb0(%arg4: i32, %arg5: i32):
          %3 = arith.addi %arg4, %arg5 : i32
          scf.reduce.return %3 : i32
        }
      }
      %2 = arith.index_cast %1 : i32 to index
      scf.yield %2 : index
    } else {
      scf.yield %idx5 : index
    }
    return %0 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(int-range-optimizations)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/int-range-optimizations seed=482990193
// id: "dbe350310678"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/int-range-optimizations"
// pass: "int-range-optimizations"
// pipeline: "builtin.module(int-range-optimizations)"
// blame: "MaterializeKnownConstantValues"
// function: "MaterializeKnownConstantValues::matchAndRewrite"
// source: "IntRangeOptimizations.cpp (MLIRArithTransforms)"
// firstDifference.before: "`%1 = arith.select %arg0, %c10, %0 : index`"
// firstDifference.expected: "1"
// firstDifference.after: "`%c10 = arith.constant 10 : index`"
// firstDifference.actual: "10"
// ops: 18
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "MaterializeKnownConstantValues"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.select","scf.parallel"]
module {
  func.func @f0(%arg0: i1 {regionfuzz.value = false}, %arg1: index {regionfuzz.value = 1 : index}) -> index {
    %idx0 = index.constant 0
    %idx1 = index.constant 1
    %idx1_0 = index.constant 1
    %c-3 = arith.constant -3 : index
    %idx0_1 = index.constant 0
    %idx3 = index.constant 3
    %idx0_2 = index.constant 0
    %c4 = arith.constant 4 : index
    %c4_3 = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    %0 = scf.parallel (%arg2, %arg3, %arg4) = (%idx0, %c-3, %idx0_2) to (%idx1, %idx0_1, %c4) step (%idx1_0, %idx3, %c4_3) init (%c1) -> index {
      scf.reduce(%arg1 : index) {
      ^bb0(%arg5: index, %arg6: index):
        %2 = arith.muli %arg5, %arg6 : index
        scf.reduce.return %2 : index
      }
    }
    %c10 = arith.constant 10 : index
    %1 = arith.select %arg0, %c10, %0 : index
    return %1 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(int-range-optimizations)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/int-range-optimizations seed=564646305
// id: "924aa170b227"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/int-range-optimizations"
// pass: "int-range-optimizations"
// pipeline: "builtin.module(int-range-optimizations)"
// blame: "MaterializeKnownConstantValues"
// function: "MaterializeKnownConstantValues::matchAndRewrite"
// source: "IntRangeOptimizations.cpp (MLIRArithTransforms)"
// firstDifference.before: "`%0 = scf.if %arg0 -> (i32) {...} else {...}`"
// firstDifference.expected: "2"
// firstDifference.after: "`%c1_i32 = arith.constant 1 : i32`"
// firstDifference.actual: "1"
// ops: 14
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "MaterializeKnownConstantValues"
// signature.symptom: "the result computes something else"
// signature.context: ["scf.if","scf.parallel"]
module {
  func.func @f2(%arg0: i1 {regionfuzz.value = true}, %arg1: i32 {regionfuzz.value = 3 : i32}) -> i32 {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c-1_i32 = arith.constant -1 : i32
    %c1_i32 = arith.constant 1 : i32
    %0 = scf.if %arg0 -> (i32) {
      %c1_0 = arith.constant 1 : index
      %1 = scf.parallel (%arg2, %arg3) = (%c0, %c0) to (%c1, %c1) step (%c1, %c1_0) init (%c-1_i32) -> i32 {
        scf.reduce(%arg1 : i32) {
        ^bb0(%arg4: i32, %arg5: i32):
          %2 = arith.addi %arg4, %arg5 : i32
          scf.reduce.return %2 : i32
        }
      }
      scf.yield %1 : i32
    } else {
      scf.yield %c1_i32 : i32
    }
    return %0 : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(int-range-optimizations)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

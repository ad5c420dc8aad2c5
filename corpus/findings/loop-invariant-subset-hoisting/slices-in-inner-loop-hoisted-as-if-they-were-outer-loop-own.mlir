// regionfuzz-fault: version=1
// fault: Slices in an inner loop are hoisted as if they were the outer loop's own.
// upstream: 188761

// -----
// regionfuzz: version=1 subject=mlir/loop-invariant-subset-hoisting seed=2794233684
// id: "75a8d17f7e38"
// aliases: ["ac967580c49d"]
// kind: "invalid-ir"
// property: "dominance"
// subject: "mlir/loop-invariant-subset-hoisting"
// pass: "loop-invariant-subset-hoisting"
// pipeline: "builtin.module(loop-invariant-subset-hoisting)"
// function: "mlir::hoistLoopInvariantSubsets"
// source: "LoopInvariantCodeMotionUtils.cpp (MLIRTransformUtils)"
// ops: 14
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "loop-invariant-subset-hoisting"
// signature.symptom: "operand #_ does not dominate this use"
// signature.context: ["scf.for","tensor.extract_slice","tensor.insert_slice"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2xi32>) {
    %c0 = arith.constant 0 : index
    %c0_i8 = arith.constant 0 : i8
    %c7_i8 = arith.constant 7 : i8
    %c1_i8 = arith.constant 1 : i8
    %c1 = arith.constant 1 : index
    %0 = scf.for %arg1 = %c0_i8 to %c7_i8 step %c1_i8 iter_args(%arg2 = %arg0) -> (tensor<2xi32>)  : i8 {
      %1 = scf.for %arg3 = %c0 to %c1 step %c1 iter_args(%arg4 = %arg2) -> (tensor<2xi32>) {
        %cst = arith.constant dense<0> : tensor<1xi32>
        %inserted_slice = tensor.insert_slice %cst into %arg4[0] [1] [1] : tensor<1xi32> into tensor<2xi32>
        %extracted_slice = tensor.extract_slice %arg2[0] [1] [1] : tensor<2xi32> to tensor<1xi32>
        scf.yield %inserted_slice : tensor<2xi32>
      }
      scf.yield %1 : tensor<2xi32>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(loop-invariant-subset-hoisting)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/loop-invariant-subset-hoisting seed=1380834053
// id: "3df292ad320f"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/loop-invariant-subset-hoisting"
// pass: "loop-invariant-subset-hoisting"
// pipeline: "builtin.module(loop-invariant-subset-hoisting)"
// function: "mlir::hoistLoopInvariantSubsets"
// source: "LoopInvariantCodeMotionUtils.cpp (MLIRTransformUtils)"
// firstDifference.before: "`%0:2 = scf.for %arg5 = %c0_i8 to %arg4 step %c1_i8 iter_args(%arg6 = %arg2, %arg7 = %c-16_i8) -> (tensor<4xi8>, i8)  : i8 {...}`"
// firstDifference.expected: "1"
// firstDifference.after: "`%0:3 = scf.for %arg5 = %c0_i8 to %arg4 step %c1_i8 iter_args(%arg6 = %arg2, %arg7 = %c-16_i8, %arg8 = %extracted_slice) -> (tensor<4xi8>, i8, tensor<1xi8>)  : i`"
// firstDifference.actual: "0"
// ops: 19
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "loop-invariant-subset-hoisting"
// signature.symptom: "the result computes something else"
// signature.context: ["scf.for","tensor.extract_slice","tensor.insert_slice"]
module {
  func.func @f1(%arg0: index {regionfuzz.value = 3 : index}, %arg1: index {regionfuzz.value = 1 : index}, %arg2: tensor<4xi8> {regionfuzz.value = dense<0> : tensor<4xi8>}, %arg3: tensor<1xi8> {regionfuzz.value = dense<1> : tensor<1xi8>}, %arg4: i8 {regionfuzz.value = 4 : i8}) -> i8 {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c1_i8 = arith.constant 1 : i8
    %c0_i8 = arith.constant 0 : i8
    %c2_i8 = arith.constant 2 : i8
    %c-16_i8 = arith.constant -16 : i8
    %0:2 = scf.for %arg5 = %c0_i8 to %arg4 step %c1_i8 iter_args(%arg6 = %arg2, %arg7 = %c-16_i8) -> (tensor<4xi8>, i8)  : i8 {
      %1 = scf.for unsigned %arg8 = %c0 to %arg1 step %c1 iter_args(%arg9 = %arg6) -> (tensor<4xi8>) {
        %extracted_slice = tensor.extract_slice %arg9[3] [1] [1] : tensor<4xi8> to tensor<1xi8>
        %inserted_slice = tensor.insert_slice %arg3 into %arg9[3] [1] [1] : tensor<1xi8> into tensor<4xi8>
        scf.yield %inserted_slice : tensor<4xi8>
      }
      %2 = scf.for %arg8 = %c0_i8 to %c2_i8 step %c1_i8 iter_args(%arg9 = %arg6) -> (tensor<4xi8>)  : i8 {
        %extracted_slice = tensor.extract_slice %arg9[2] [1] [1] : tensor<4xi8> to tensor<1xi8>
        %inserted_slice = tensor.insert_slice %extracted_slice into %arg9[2] [1] [1] : tensor<1xi8> into tensor<4xi8>
        scf.yield %inserted_slice : tensor<4xi8>
      }
      %extracted = tensor.extract %2[%arg0] : tensor<4xi8>
      scf.yield %1, %extracted : tensor<4xi8>, i8
    }
    return %0#1 : i8
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(loop-invariant-subset-hoisting)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/loop-invariant-subset-hoisting seed=1353945761
// id: "eacb7b9879ab"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/loop-invariant-subset-hoisting"
// pass: "loop-invariant-subset-hoisting"
// pipeline: "builtin.module(loop-invariant-subset-hoisting)"
// function: "mlir::hoistLoopInvariantSubsets"
// source: "LoopInvariantCodeMotionUtils.cpp (MLIRTransformUtils)"
// firstDifference.before: "`%0:2 = scf.for %arg6 = %c1 to %c7 step %c4 iter_args(%arg7 = %arg0, %arg8 = %arg1) -> (tensor<4xi32>, i32) {...}`"
// firstDifference.expected: "0"
// firstDifference.after: "`%0:3 = scf.for %arg6 = %c1 to %c7 step %c4 iter_args(%arg7 = %arg0, %arg8 = %arg1, %arg9 = %extracted_slice) -> (tensor<4xi32>, i32, tensor<2xi32>) {...}`"
// firstDifference.actual: "2"
// ops: 22
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "loop-invariant-subset-hoisting"
// signature.symptom: "the result computes something else"
// signature.context: ["scf.for","tensor.extract_slice","tensor.insert_slice"]
// signature.conditions: ["a block argument that is yielded","an empty loop"]
module {
  func.func @f0(%arg0: tensor<4xi32> {regionfuzz.value = dense<[1, 2, 3, 4]> : tensor<4xi32>}, %arg1: i32 {regionfuzz.value = -2 : i32}, %arg2: i32 {regionfuzz.value = -1 : i32}, %arg3: index {regionfuzz.value = 1 : index}, %arg4: tensor<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg5: tensor<1xi32> {regionfuzz.value = dense<0> : tensor<1xi32>}) -> i32 {
    %c1 = arith.constant 1 : index
    %c7 = arith.constant 7 : index
    %c4 = arith.constant 4 : index
    %0:2 = scf.for %arg6 = %c1 to %c7 step %c4 iter_args(%arg7 = %arg0, %arg8 = %arg1) -> (tensor<4xi32>, i32) {
      %c0 = arith.constant 0 : index
      %c1_0 = arith.constant 1 : index
      %c1_1 = arith.constant 1 : index
      %1:2 = scf.for %arg9 = %c0 to %c1_0 step %c1_1 iter_args(%arg10 = %arg7, %arg11 = %arg2) -> (tensor<4xi32>, i32) {
        %c1_i32 = arith.constant 1 : i32
        %c1_i32_2 = arith.constant 1 : i32
        %c1_i32_3 = arith.constant 1 : i32
        %2 = scf.for %arg12 = %c1_i32 to %c1_i32_2 step %c1_i32_3 iter_args(%arg13 = %arg7) -> (tensor<4xi32>)  : i32 {
          %extracted_slice_4 = tensor.extract_slice %arg13[3] [1] [1] : tensor<4xi32> to tensor<1xi32>
          %inserted_slice_5 = tensor.insert_slice %arg5 into %arg13[3] [1] [1] : tensor<1xi32> into tensor<4xi32>
          scf.yield %inserted_slice_5 : tensor<4xi32>
        }
        %extracted = tensor.extract %2[%arg3] : tensor<4xi32>
        scf.yield %arg10, %extracted : tensor<4xi32>, i32
      }
      %extracted_slice = tensor.extract_slice %1#0[1] [2] [1] : tensor<4xi32> to tensor<2xi32>
      %inserted_slice = tensor.insert_slice %arg4 into %1#0[1] [2] [1] : tensor<2xi32> into tensor<4xi32>
      scf.yield %inserted_slice, %1#1 : tensor<4xi32>, i32
    }
    return %0#1 : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(loop-invariant-subset-hoisting)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/loop-invariant-subset-hoisting seed=287925035
// id: "66a8f9c9f837"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/loop-invariant-subset-hoisting"
// pass: "loop-invariant-subset-hoisting"
// pipeline: "builtin.module(loop-invariant-subset-hoisting)"
// function: "mlir::hoistLoopInvariantSubsets"
// source: "LoopInvariantCodeMotionUtils.cpp (MLIRTransformUtils)"
// firstDifference.before: "`%0:2 = scf.for %arg3 = %c0 to %c4 step %c1 iter_args(%arg4 = %arg0, %arg5 = %cst) -> (tensor<8xi8>, tensor<8xi8>) {...}`"
// firstDifference.expected: "3 in element 7"
// firstDifference.after: "`%0:3 = scf.for %arg3 = %c0 to %c4 step %c1 iter_args(%arg4 = %arg0, %arg5 = %cst, %arg6 = %extracted_slice) -> (tensor<8xi8>, tensor<8xi8>, tensor<1xi8>) {...}`"
// firstDifference.actual: "0 in element 7"
// ops: 20
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "loop-invariant-subset-hoisting"
// signature.symptom: "the result computes something else"
// signature.context: ["scf.for","tensor.extract_slice","tensor.insert_slice"]
// signature.conditions: ["a block argument that is yielded"]
module {
  func.func @f0(%arg0: tensor<8xi8> {regionfuzz.value = dense<0> : tensor<8xi8>}, %arg1: tensor<1xi8> {regionfuzz.value = dense<3> : tensor<1xi8>}, %arg2: tensor<2xi8> {regionfuzz.value = dense<0> : tensor<2xi8>}) -> tensor<8xi8> {
    %c1 = arith.constant 1 : index
    %c0_i8 = arith.constant 0 : i8
    %c1_i8 = arith.constant 1 : i8
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %c2 = arith.constant 2 : index
    %cst = arith.constant dense<1> : tensor<8xi8>
    %0:2 = scf.for %arg3 = %c0 to %c4 step %c1 iter_args(%arg4 = %arg0, %arg5 = %cst) -> (tensor<8xi8>, tensor<8xi8>) {
      %cst_0 = arith.constant dense<0> : tensor<8xi8>
      %1:2 = scf.for %arg6 = %c0 to %c2 step %c1 iter_args(%arg7 = %arg4, %arg8 = %cst_0) -> (tensor<8xi8>, tensor<8xi8>) {
        %2 = scf.for unsigned %arg9 = %c0_i8 to %c1_i8 step %c1_i8 iter_args(%arg10 = %arg4) -> (tensor<8xi8>)  : i8 {
          %extracted_slice_1 = tensor.extract_slice %arg10[4] [2] [1] : tensor<8xi8> to tensor<2xi8>
          %inserted_slice_2 = tensor.insert_slice %arg2 into %arg10[4] [2] [1] : tensor<2xi8> into tensor<8xi8>
          scf.yield %inserted_slice_2 : tensor<8xi8>
        }
        scf.yield %arg7, %2 : tensor<8xi8>, tensor<8xi8>
      }
      %extracted_slice = tensor.extract_slice %1#0[7] [1] [1] : tensor<8xi8> to tensor<1xi8>
      %inserted_slice = tensor.insert_slice %arg1 into %1#0[7] [1] [1] : tensor<1xi8> into tensor<8xi8>
      scf.yield %inserted_slice, %1#1 : tensor<8xi8>, tensor<8xi8>
    }
    return %0#1 : tensor<8xi8>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(loop-invariant-subset-hoisting)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// regionfuzz-fault: version=1
// fault: `tensor.extract` is speculated with any index.
// upstream: none
// fixable: no

// -----
// regionfuzz: version=1 subject=mlir/loop-invariant-code-motion seed=401588581
// id: "01f339c43632"
// aliases: ["9be8e5c52319"]
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/loop-invariant-code-motion"
// pass: "loop-invariant-code-motion"
// pipeline: "builtin.module(loop-invariant-code-motion)"
// blame: "speculation of 'tensor.extract'"
// function: "mlir::moveLoopInvariantCode"
// source: "LoopInvariantCodeMotionUtils.cpp (MLIRTransformUtils)"
// firstDifference.before: "`%extracted = tensor.extract %arg1[%arg0] : tensor<2xindex>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%extracted = tensor.extract %arg1[%arg0] : tensor<2xindex>`"
// firstDifference.actual: "undefined behaviour (access out of bounds)"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "speculation of 'tensor.extract'"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["scf.for","tensor.extract"]
// signature.conditions: ["an empty loop"]
// signature.exact: true
module {
  func.func @f0(%arg0: index {regionfuzz.value = 5 : index}, %arg1: tensor<2xindex> {regionfuzz.value = dense<0> : tensor<2xindex>}, %arg2: index {regionfuzz.value = -1 : index}) {
    %c0 = arith.constant 0 : index
    %idx1 = index.constant 1
    scf.for %arg3 = %c0 to %arg2 step %idx1 {
      %extracted = tensor.extract %arg1[%arg0] : tensor<2xindex>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(loop-invariant-code-motion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/sparsification-and-bufferization seed=1770668870
// id: "d5e05d81862c"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/sparsification-and-bufferization"
// pass: "sparsification-and-bufferization"
// pipeline: "builtin.module(sparsification-and-bufferization)"
// function: "mlir::moveLoopInvariantCode"
// source: "LoopInvariantCodeMotionUtils.cpp (MLIRTransformUtils)"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "sparsification-and-bufferization"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["scf.for","tensor.extract"]
// signature.conditions: ["an empty loop"]
module {
  func.func @f0(%arg0: index {regionfuzz.value = 9 : index}, %arg1: tensor<2xindex> {regionfuzz.value = dense<0> : tensor<2xindex>}, %arg2: index {regionfuzz.value = 0 : index}) -> index {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c1_0 = arith.constant 1 : index
    %0 = scf.for %arg3 = %c0 to %arg2 step %c1 iter_args(%arg4 = %c1_0) -> (index) {
      %extracted = tensor.extract %arg1[%arg0] : tensor<2xindex>
      scf.yield %extracted : index
    }
    return %0 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(sparsification-and-bufferization)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/sparsification-and-bufferization seed=1758167736
// id: "bbb2e4ce7244"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/sparsification-and-bufferization"
// pass: "sparsification-and-bufferization"
// pipeline: "builtin.module(sparsification-and-bufferization)"
// function: "mlir::moveLoopInvariantCode"
// source: "LoopInvariantCodeMotionUtils.cpp (MLIRTransformUtils)"
// ops: 21
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "sparsification-and-bufferization"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["a branch","arith.addi","arith.cmpi","scf.for","tensor.extract"]
module {
  func.func @f0(%arg0: memref<2xindex> {regionfuzz.value = dense<0> : tensor<2xindex>}, %arg1: tensor<2xindex> {regionfuzz.value = dense<0> : tensor<2xindex>}) {
    %c0 = arith.constant 0 : index
    %c5 = arith.constant 5 : index
    %c1 = arith.constant 1 : index
    cf.br ^bb1(%c0 : index)
  ^bb1(%0: index):  // 2 preds: ^bb0, ^bb2
    %1 = arith.cmpi slt, %0, %c5 : index
    cf.cond_br %1, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    %c2 = arith.constant 2 : index
    %2 = arith.andi %0, %c2 : index
    %c1_0 = arith.constant 1 : index
    %3 = arith.subi %2, %c1_0 : index
    %c0_1 = arith.constant 0 : index
    %c1_2 = arith.constant 1 : index
    scf.for %arg2 = %c0_1 to %2 step %c1_2 {
      %extracted = tensor.extract %arg1[%3] : tensor<2xindex>
      %c0_3 = arith.constant 0 : index
      memref.store %extracted, %arg0[%c0_3] : memref<2xindex>
    }
    %4 = arith.addi %0, %c1 : index
    cf.br ^bb1(%4 : index)
  ^bb3:  // pred: ^bb1
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(sparsification-and-bufferization)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// regionfuzz-fault: version=1
// fault: The selector of `scf.index_switch` is cut to 32 bits.
// upstream: 111589 189230
// regressions: index-switch-lowering-truncates-selector

// -----
// regionfuzz: version=1 subject=mlir/convert-scf-to-cf seed=3768765472
// id: "411a67d98037"
// aliases: ["2451a70350fb"]
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/convert-scf-to-cf"
// pass: "convert-scf-to-cf"
// pipeline: "builtin.module(convert-scf-to-cf)"
// function: "SCFToControlFlowPass::runOnOperation"
// source: "SCFToControlFlow.cpp (MLIRSCFToControlFlow)"
// firstDifference.before: "no op"
// firstDifference.expected: "0 in element 0"
// firstDifference.after: "`memref.store %arg2, %arg0[%c0] : memref<2xi32>`"
// firstDifference.actual: "-1 in element 0"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-scf-to-cf"
// signature.symptom: "the result computes something else"
// signature.context: ["scf.index_switch"]
// signature.conditions: ["a large number"]
module {
  func.func @f0(%arg0: memref<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg1: index {regionfuzz.value = 4294967295 : index}, %arg2: i32 {regionfuzz.value = -1 : i32}) {
    %c0 = arith.constant 0 : index
    scf.index_switch %arg1
    case -1 {
      memref.store %arg2, %arg0[%c0] : memref<2xi32>
      scf.yield
    }
    default {
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-scf-to-cf)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-scf-to-cf seed=1996565874
// id: "872d2e40a8c8"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/convert-scf-to-cf"
// pass: "convert-scf-to-cf"
// pipeline: "builtin.module(convert-scf-to-cf)"
// function: "SCFToControlFlowPass::runOnOperation"
// source: "SCFToControlFlow.cpp (MLIRSCFToControlFlow)"
// firstDifference.before: "`memref.store %arg2, %arg0[%c0] : memref<2xi8>`"
// firstDifference.expected: "-1 in element 0"
// firstDifference.after: "no op"
// firstDifference.actual: "0 in element 0"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-scf-to-cf"
// signature.symptom: "the result computes something else"
// signature.context: ["scf.index_switch"]
module {
  func.func @f0(%arg0: memref<2xi8> {regionfuzz.value = dense<0> : tensor<2xi8>}, %arg1: index {regionfuzz.value = 1 : index}, %arg2: i8 {regionfuzz.value = -1 : i8}) {
    scf.index_switch %arg1
    case 2 {
      scf.yield
    }
    case 0 {
      scf.yield
    }
    case 4294967297 {
      scf.yield
    }
    default {
      %c0 = arith.constant 0 : index
      memref.store %arg2, %arg0[%c0] : memref<2xi8>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-scf-to-cf)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-scf-to-cf seed=2335573485
// id: "97909a70fdc3"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/convert-scf-to-cf"
// pass: "convert-scf-to-cf"
// pipeline: "builtin.module(convert-scf-to-cf)"
// function: "SCFToControlFlowPass::runOnOperation"
// source: "SCFToControlFlow.cpp (MLIRSCFToControlFlow)"
// firstDifference.before: "`%0 = scf.index_switch %arg2 -> index `"
// firstDifference.expected: "5"
// firstDifference.after: "argument 0 of 'func.func'"
// firstDifference.actual: "-1"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-scf-to-cf"
// signature.symptom: "the result computes something else"
// signature.context: ["scf.index_switch"]
// signature.conditions: ["a negative number"]
module {
  func.func @f2(%arg0: index {regionfuzz.value = -1 : index}, %arg1: index {regionfuzz.value = 5 : index}, %arg2: index {regionfuzz.value = -1 : index}) -> index {
    %0 = scf.index_switch %arg2 -> index
    case 4294967295 {
      scf.yield %arg0 : index
    }
    default {
      scf.yield %arg1 : index
    }
    return %0 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-scf-to-cf)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

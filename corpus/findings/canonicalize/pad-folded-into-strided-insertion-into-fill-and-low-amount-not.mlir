// regionfuzz-fault: version=1
// fault: A pad is folded into a strided insertion into a fill, and its low amount is not scaled by the stride.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=2398659232
// id: "bf528627a1e5"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "FoldInsertPadIntoFill"
// function: "FoldInsertPadIntoFill"
// source: "LinalgOps.cpp (MLIRLinalgDialect)"
// firstDifference.before: "`%inserted_slice = tensor.insert_slice %padded into %0[%c0] [6] [2] : tensor<6xi16> into tensor<12xi16>`"
// firstDifference.expected: "1 in element 2"
// firstDifference.after: "`%inserted_slice = tensor.insert_slice %arg0 into %0[2] [4] [2] : tensor<4xi16> into tensor<12xi16>`"
// firstDifference.actual: "0 in element 2"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "FoldInsertPadIntoFill"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.fill","tensor.insert_slice","tensor.pad"]
// signature.conditions: ["one value in two places"]
module {
  func.func @f0(%arg0: tensor<4xi16> {regionfuzz.value = dense<0> : tensor<4xi16>}, %arg1: i16 {regionfuzz.value = 1 : i16}, %arg2: tensor<12xi16> {regionfuzz.value = dense<0> : tensor<12xi16>}) -> tensor<12xi16> {
    %c0 = arith.constant 0 : index
    %padded = tensor.pad %arg0 low[2] high[0] {
    ^bb0(%arg3: index):
      tensor.yield %arg1 : i16
    } : tensor<4xi16> to tensor<6xi16>
    %0 = linalg.fill ins(%arg1 : i16) outs(%arg2 : tensor<12xi16>) -> tensor<12xi16>
    %inserted_slice = tensor.insert_slice %padded into %0[%c0] [6] [2] : tensor<6xi16> into tensor<12xi16>
    return %inserted_slice : tensor<12xi16>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

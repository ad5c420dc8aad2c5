// regionfuzz-fault: version=1
// fault: An empty tensor that a transpose reads and writes gets one buffer, on which the iterations race.
// input: degenerate
// fixable: no

// -----
// regionfuzz: version=1 subject=mlir/convert-linalg-to-parallel-loops seed=932683431
// id: "ffd0b54dd9c7"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/convert-linalg-to-parallel-loops"
// pass: "one-shot-bufferize,convert-linalg-to-parallel-loops"
// pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries},convert-linalg-to-parallel-loops)"
// function: "bufferizeDestinationStyleOpInterface"
// source: "BufferizableOpInterfaceImpl.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%transposed = linalg.transpose ins(%cast : tensor<?x2x2xi16>) outs(%cast : tensor<?x2x2xi16>) permutation = [0, 2, 1] `"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%0 = memref.load %alloc[%arg1, %arg3, %arg2] : memref<2x2x?xi16>`"
// firstDifference.actual: "undefined behaviour (data race)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize,convert-linalg-to-parallel-loops"
// signature.symptom: "the result is undefined: data race"
// signature.context: ["linalg.transpose","option bufferize-function-boundaries","tensor.cast","tensor.empty"]
module {
  func.func @f0(%arg0: index {regionfuzz.value = 2 : index}) -> tensor<?x2x2xi16> {
    %0 = tensor.empty(%arg0) : tensor<2x2x?xi16>
    %cast = tensor.cast %0 : tensor<2x2x?xi16> to tensor<?x2x2xi16>
    %transposed = linalg.transpose ins(%cast : tensor<?x2x2xi16>) outs(%cast : tensor<?x2x2xi16>) permutation = [0, 2, 1]
    return %transposed : tensor<?x2x2xi16>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries},convert-linalg-to-parallel-loops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// regionfuzz-fault: version=1
// fault: The fold of an extraction at the poison position of a `from_elements` reads before its operands.
// input: degenerate

// -----
// regionfuzz: version=1 subject=mlir/lower-vector-to-from-elements-to-shuffle-tree seed=850577954
// id: "5c52e5469a7d"
// kind: "crash"
// property: "survives"
// subject: "mlir/lower-vector-to-from-elements-to-shuffle-tree"
// pass: "lower-vector-to-from-elements-to-shuffle-tree"
// pipeline: "builtin.module(func.func(lower-vector-to-from-elements-to-shuffle-tree))"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.symptom: "Segmentation fault"
// signature.context: ["vector.extract","vector.from_elements"]
// signature.conditions: ["a negative number"]
// signature.exact: true
module {
  func.func @f1(%arg0: f32) -> f32 {
    %c-1 = arith.constant -1 : index
    %0 = vector.from_elements %arg0 : vector<1xf32>
    %1 = vector.extract %0[%c-1] : f32 from vector<1xf32>
    return %1 : f32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(lower-vector-to-from-elements-to-shuffle-tree))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

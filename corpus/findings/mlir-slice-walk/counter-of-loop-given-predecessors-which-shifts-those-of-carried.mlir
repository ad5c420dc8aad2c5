// regionfuzz-fault: version=1
// fault: The counter of a loop is given predecessors, which shifts those of the carried values.
// upstream: 175168 188758

// -----
// regionfuzz: version=1 subject=mlir/slice-walk seed=1560281642
// id: "7b29a8df1333"
// aliases: ["227e66e92777"]
// kind: "wrong-answer"
// property: "slices"
// subject: "mlir/slice-walk"
// pass: "mlir/slice-walk"
// pipeline: "builtin.module(regionfuzz-slice-walk{stock=true})"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "mlir/slice-walk"
// signature.symptom: "a list of predecessors is wrong"
// signature.context: ["affine.for"]
// signature.exact: true
module {
  func.func @f0() {
    affine.for %arg0 = 0 to 2 {
    }
    return {regionfuzz.skip}
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(regionfuzz-slice-walk{stock=true})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

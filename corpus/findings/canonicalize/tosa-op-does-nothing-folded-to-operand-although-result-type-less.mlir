// regionfuzz-fault: version=1
// fault: A tosa op that does nothing is folded to its operand, although its result type is less static.
// regressions: structured/tosa-identity-fold-changes-type

// -----
// regionfuzz: version=1 subject=pipeline seed=0
// id: "6bc4aa682c0b"
// kind: "invalid-ir"
// property: "verifier"
// subject: "pipeline"
// pass: "canonicalize"
// pipeline: "builtin.module(func.func(canonicalize))"
// blame: "fold of 'tosa.reverse'"
// ops: 3
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "fold of 'tosa.reverse'"
// signature.symptom: "type of return operand _ _ does not match function result type _ in function _"
// signature.context: ["tosa.reverse"]
// signature.exact: true
module {
  func.func @f(%arg0: tensor<1x2xi16>) -> tensor<?x2xi16> {
    %0 = tosa.reverse %arg0 {axis = 0 : i32} : (tensor<1x2xi16>) -> tensor<?x2xi16>
    return %0 : tensor<?x2xi16>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(canonicalize))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

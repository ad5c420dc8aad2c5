// regionfuzz-fault: version=1
// fault: `cf.switch` prints a negative 64-bit case that it cannot parse.
// upstream: 225658 220609

// -----
// regionfuzz: version=1 subject=mlir/round-trip seed=50018508
// id: "dc7f3d783eee"
// aliases: ["56165fdc2a12"]
// kind: "round-trip"
// property: "round-trip"
// subject: "mlir/round-trip"
// pass: "mlir/round-trip"
// pipeline: "builtin.module()"
// ops: 3
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "mlir/round-trip"
// signature.symptom: "custom syntax does not parse back: integer value too large"
// signature.context: ["a branch"]
// signature.exact: true
"builtin.module"() ({
  "func.func"() <{function_type = (i64) -> (), sym_name = "f0"}> ({
  ^bb0(%arg0: i64):
    "cf.switch"(%arg0)[^bb1, ^bb1] <{case_operand_segments = array<i32: 0>, case_values = dense<-1> : vector<1xi64>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i64) -> ()
  ^bb1:  // 2 preds: ^bb0, ^bb0
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module()",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// regionfuzz-fault: version=1
// fault: `cf.switch` cannot parse a default operand such as `%0#1`.
// regressions: switch-default-operand-does-not-reparse

// -----
// regionfuzz: version=1 subject=mlir/round-trip seed=519371568
// id: "6a825f7c9b8e"
// aliases: ["a28802901a5e"]
// kind: "round-trip"
// property: "round-trip"
// subject: "mlir/round-trip"
// pass: "mlir/round-trip"
// pipeline: "builtin.module()"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "mlir/round-trip"
// signature.symptom: "custom syntax does not parse back: result number not allowed in argument list"
// signature.context: ["a branch","a nested region"]
// signature.exact: true
"builtin.module"() ({
  "func.func"() <{function_type = (i8, index, index, i8, i32) -> (), sym_name = "f0"}> ({
  ^bb0(%arg0: i8, %arg1: index, %arg2: index, %arg3: i8, %arg4: i32):
    %0 = "arith.constant"() <{value = 0 : index}> : () -> index
    %1 = "index.constant"() <{value = 5 : index}> : () -> index
    %2 = "arith.constant"() <{value = 1 : index}> : () -> index
    %3:2 = "scf.for"(%0, %1, %2, %arg0, %2) ({
    ^bb0(%arg5: index, %arg6: i8, %arg7: index):
      "scf.yield"(%arg3, %arg2) : (i8, index) -> ()
    }) : (index, index, index, i8, index) -> (i8, index)
    "cf.switch"(%arg4, %3#1, %arg1, %arg1)[^bb1, ^bb1, ^bb1] <{case_operand_segments = array<i32: 1, 1>, case_values = dense<0> : vector<2xi32>, operandSegmentSizes = array<i32: 1, 1, 2>}> : (i32, index, index, index) -> ()
  ^bb1(%4: index):  // 3 preds: ^bb0, ^bb0, ^bb0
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

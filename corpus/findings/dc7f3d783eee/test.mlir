// RUN: mlir-opt %s \
// RUN: | mlir-opt --mlir-print-op-generic > %t
// RUN: mlir-opt --mlir-print-op-generic %s | diff - %t

"builtin.module"() ({
  "func.func"() <{function_type = (i64) -> (), sym_name = "f0"}> ({
  ^bb0(%arg0: i64):
    "cf.switch"(%arg0)[^bb1, ^bb1] <{case_operand_segments = array<i32: 0>, case_values = dense<-1> : vector<1xi64>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i64) -> ()
  ^bb1:  // 2 preds: ^bb0, ^bb0
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

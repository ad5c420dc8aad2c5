// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2026611619
// RUN: mlir-opt --run-reproducer %s
"builtin.module"() ({
  "func.func"() <{function_type = (index, index) -> (), sym_name = "f0"}> ({
  ^bb0(%arg0: index, %arg1: index):
    %0 = "arith.constant"() <{value = 2 : index}> : () -> index
    "scf.for"(%arg1, %arg1, %0) ({
    ^bb0(%arg2: index):
      %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
      "scf.yield"() : () -> ()
    }) : (index, index, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

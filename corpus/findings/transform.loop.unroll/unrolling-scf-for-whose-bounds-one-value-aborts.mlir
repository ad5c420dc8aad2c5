// regionfuzz-fault: version=1
// fault: Unrolling an `scf.for` whose bounds are one value aborts.
// input: degenerate

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2026611619
// id: "276139714a61"
// kind: "crash"
// property: "survives"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.loop.unroll: mlir::loopUnrollByFactor"
// source: "Utils.cpp (MLIRSCFUtils)"
// ops: 14
// stock: true
// flaky: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.loop.unroll"
// signature.code: "mlir::loopUnrollByFactor"
// signature.symptom: "Aborted"
// signature.entry: "mlir::transform::applyTransformNamedSequence"
// signature.context: ["scf.for"]
// signature.conditions: ["one value in two places"]
// signature.exact: true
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

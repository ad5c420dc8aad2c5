// regionfuzz-fault: version=1
// fault: Bottom-up, a `cf.switch` behind one on the same value that has no cases crashes.

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=3181368524
// id: "bbf800894631"
// kind: "crash"
// property: "survives"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize{top-down=false})"
// blame: "canonicalize of 'cf.switch'"
// function: "canonicalize of 'cf.switch'"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "canonicalize of 'cf.switch'"
// signature.symptom: "Segmentation fault"
// signature.context: ["a branch"]
// signature.conditions: ["one value in two places"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2xi32>, %arg1: tensor<2xi32>, %arg2: i32) {
    cf.switch %arg2 : i32, [
      default: ^bb1]
  ^bb1:  // pred: ^bb0
    cf.switch %arg2 : i32, [
      default: ^bb2(%arg1 : tensor<2xi32>),
      0: ^bb2(%arg0 : tensor<2xi32>)
    ]
  ^bb2(%0: tensor<2xi32>):  // 2 preds: ^bb1, ^bb1
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize{top-down=false})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// regionfuzz-fault: version=1
// fault: Merging a dead loop into its latch leaves a use of an erased argument.
// regressions: block-merge-leaves-self-passed-argument

// -----
// regionfuzz: version=1 subject=pipeline seed=0
// id: "9293877dc662"
// aliases: ["54f890c1087a","03b356490b58"]
// kind: "crash"
// property: "references"
// subject: "pipeline"
// pass: "canonicalize"
// pipeline: "builtin.module(func.func(canonicalize))"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "canonicalize"
// signature.symptom: "an erased value is still in use"
// signature.context: ["a branch","memref.store"]
// signature.exact: true
module {
  func.func @f(%arg0: i32, %arg1: i1, %arg2: memref<i32>) {
    %false = arith.constant false
    cf.cond_br %false, ^bb1(%arg0 : i32), ^bb4
  ^bb1(%0: i32):  // 2 preds: ^bb0, ^bb2
    cf.cond_br %arg1, ^bb3, ^bb2
  ^bb2:  // pred: ^bb1
    memref.store %arg0, %arg2[] : memref<i32>
    cf.br ^bb1(%0 : i32)
  ^bb3:  // pred: ^bb1
    memref.store %0, %arg2[] : memref<i32>
    return
  ^bb4:  // pred: ^bb0
    return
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

// -----
// regionfuzz: version=1 subject=pipeline seed=0
// id: "5484da436a37"
// aliases: ["54f890c1087a","03b356490b58"]
// kind: "crash"
// property: "survives"
// subject: "pipeline"
// pass: "canonicalize"
// pipeline: "builtin.module(func.func(canonicalize))"
// ops: 9
// stock: true
// flaky: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "canonicalize"
// signature.symptom: "Segmentation fault"
// signature.context: ["a branch"]
// signature.exact: true
module {
  func.func @f(%arg0: i32, %arg1: i1, %arg2: memref<i32>) {
    %false = arith.constant false
    cf.cond_br %false, ^bb1(%arg0 : i32), ^bb4
  ^bb1(%0: i32):  // 2 preds: ^bb0, ^bb2
    cf.cond_br %arg1, ^bb3, ^bb2
  ^bb2:  // pred: ^bb1
    memref.store %arg0, %arg2[] : memref<i32>
    cf.br ^bb1(%0 : i32)
  ^bb3:  // pred: ^bb1
    memref.store %0, %arg2[] : memref<i32>
    return
  ^bb4:  // pred: ^bb0
    return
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

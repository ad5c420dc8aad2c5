// regionfuzz-fault: version=1
// fault: A loop is erased while its results are in use.

// -----
// regionfuzz: version=1 subject=mlir/convert-affine-for-to-gpu seed=389040155
// id: "e8d665b968db"
// kind: "crash"
// property: "references"
// subject: "mlir/convert-affine-for-to-gpu"
// pass: "convert-affine-for-to-gpu"
// pipeline: "builtin.module(func.func(convert-affine-for-to-gpu))"
// ops: 6
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-affine-for-to-gpu"
// signature.symptom: "an erased value is still in use"
// signature.context: ["affine.for"]
// signature.exact: true
module {
  func.func @f0(%arg0: i8, %arg1: index, %arg2: index, %arg3: index, %arg4: i8) -> i8 {
    %0 = affine.for %arg5 = 0 to %arg3 iter_args(%arg6 = %arg0) -> (i8) {
      affine.for %arg7 = %arg2 to %arg1 {
      }
      affine.yield %arg4 : i8
    }
    return %0 : i8
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(convert-affine-for-to-gpu))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-affine-for-to-gpu seed=3424600141
// id: "67cd80b95a3a"
// kind: "crash"
// property: "references"
// subject: "mlir/convert-affine-for-to-gpu"
// pass: "convert-affine-for-to-gpu"
// pipeline: "builtin.module(func.func(convert-affine-for-to-gpu))"
// ops: 10
// unusual: "it has an unreachable block"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-affine-for-to-gpu"
// signature.symptom: "an erased value is still in use"
// signature.context: ["a branch","affine.for"]
// signature.conditions: ["an unreachable block"]
// signature.exact: true
module {
  func.func @f0(%arg0: i32) -> i32 {
    %c0_i32 = arith.constant 0 : i32
    %c1_i32 = arith.constant 1 : i32
    %0 = affine.for %arg1 = 0 to 5 iter_args(%arg2 = %c0_i32) -> (i32) {
      affine.for %arg3 = 1 to 5 {
      }
      affine.yield %arg0 : i32
    }
    return %c1_i32 : i32
  ^bb1:  // pred: ^bb1
    cf.br ^bb1
  ^bb2:  // no predecessors
    return %0 : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(convert-affine-for-to-gpu))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-affine-for-to-gpu seed=3307316194
// id: "fd1b5dc687e1"
// kind: "crash"
// property: "references"
// subject: "mlir/convert-affine-for-to-gpu"
// pass: "convert-affine-for-to-gpu"
// pipeline: "builtin.module(func.func(convert-affine-for-to-gpu))"
// ops: 7
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-affine-for-to-gpu"
// signature.symptom: "an erased value is still in use"
// signature.context: ["a branch","affine.for"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: index) {
    %0 = affine.for %arg2 = 3 to 8 step 3 iter_args(%arg3 = %arg0) -> (index) {
      affine.for %arg4 = 0 to 6 step 2 {
      }
      affine.yield %arg1 : index
    }
    cf.br ^bb1(%0 : index)
  ^bb1(%1: index):  // pred: ^bb0
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(convert-affine-for-to-gpu))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// regionfuzz-fault: version=1
// fault: The loop is erased while its results are in use.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/scf-for-loop-specialization seed=1087376138
// id: "fc62ee32d65b"
// aliases: ["68e0c294c9ff","e58db5e8b2c0"]
// kind: "crash"
// property: "references"
// subject: "mlir/scf-for-loop-specialization"
// pass: "scf-for-loop-specialization"
// pipeline: "builtin.module(scf-for-loop-specialization)"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "scf-for-loop-specialization"
// signature.symptom: "an erased value is still in use"
// signature.context: ["affine.min","scf.for"]
// signature.exact: true
#map = affine_map<(d0) -> (11)>
module {
  func.func @f0(%arg0: i8, %arg1: index) -> i8 {
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %0 = affine.min #map(%arg1)
    %1 = scf.for %arg2 = %c2 to %0 step %c3 iter_args(%arg3 = %arg0) -> (i8) {
      scf.yield %arg3 : i8
    }
    return %1 : i8
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-for-loop-specialization)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/scf-for-loop-specialization seed=1763071107
// id: "12129f0882c2"
// kind: "crash"
// property: "references"
// subject: "mlir/scf-for-loop-specialization"
// pass: "scf-for-loop-specialization"
// pipeline: "builtin.module(scf-for-loop-specialization)"
// ops: 9
// unusual: "it has an unreachable block"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "scf-for-loop-specialization"
// signature.symptom: "an erased value is still in use"
// signature.context: ["a branch","affine.min","scf.for"]
// signature.conditions: ["an unreachable block"]
// signature.exact: true
#map = affine_map<(d0) -> (6)>
module {
  func.func @f0(%arg0: index, %arg1: index, %arg2: index) -> index {
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %0 = affine.min #map(%arg1)
    %1 = scf.for %arg3 = %c1 to %0 step %c2 iter_args(%arg4 = %arg2) -> (index) {
      scf.yield %arg0 : index
    }
    cf.br ^bb1
  ^bb1:  // 2 preds: ^bb0, ^bb1
    cf.br ^bb1
  ^bb2:  // no predecessors
    return %1 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-for-loop-specialization)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/scf-for-loop-specialization seed=4164242584
// id: "49faf04b025c"
// kind: "crash"
// property: "references"
// subject: "mlir/scf-for-loop-specialization"
// pass: "scf-for-loop-specialization"
// pipeline: "builtin.module(scf-for-loop-specialization)"
// ops: 8
// unusual: "it has an unreachable block"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "scf-for-loop-specialization"
// signature.symptom: "an erased value is still in use"
// signature.context: ["affine.min","scf.for"]
// signature.conditions: ["an unreachable block"]
// signature.exact: true
#map = affine_map<(d0) -> (5)>
module {
  func.func @f3(%arg0: index, %arg1: index, %arg2: index, %arg3: index) -> index {
    %idx0 = index.constant 0
    %c1 = arith.constant 1 : index
    %0 = affine.min #map(%arg3)
    %1 = scf.for %arg4 = %idx0 to %0 step %c1 iter_args(%arg5 = %arg0) -> (index) {
      scf.yield %arg2 : index
    }
    return %arg1 : index
  ^bb1:  // no predecessors
    return %1 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-for-loop-specialization)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// regionfuzz-fault: version=1
// fault: The result of a reduction is dropped while in use.
// upstream: 205231
// regressions: parallel-specialization-drops-reduction-result

// -----
// regionfuzz: version=1 subject=mlir/scf-parallel-loop-specialization seed=3799580732
// id: "7f878040511d"
// aliases: ["91cf08e414c5"]
// kind: "crash"
// property: "references"
// subject: "mlir/scf-parallel-loop-specialization"
// pass: "scf-parallel-loop-specialization"
// pipeline: "builtin.module(scf-parallel-loop-specialization)"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "scf-parallel-loop-specialization"
// signature.symptom: "an erased value is still in use"
// signature.context: ["affine.min","scf.parallel"]
// signature.exact: true
#map = affine_map<(d0) -> (4)>
module {
  func.func @f0(%arg0: index, %arg1: index, %arg2: index, %arg3: index, %arg4: index) -> index {
    %c1 = arith.constant 1 : index
    %0 = affine.min #map(%arg3)
    %1 = scf.parallel (%arg5) = (%arg4) to (%0) step (%c1) init (%arg0) -> index {
      scf.reduce(%arg1 : index) {
      ^bb0(%arg6: index, %arg7: index):
        scf.reduce.return %arg2 : index
      }
    }
    return %1 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-parallel-loop-specialization)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/scf-parallel-loop-specialization seed=2404558082
// id: "ee5e240b9804"
// kind: "crash"
// property: "references"
// subject: "mlir/scf-parallel-loop-specialization"
// pass: "scf-parallel-loop-specialization"
// pipeline: "builtin.module(scf-parallel-loop-specialization)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "scf-parallel-loop-specialization"
// signature.symptom: "an erased value is still in use"
// signature.context: ["a nested region","affine.min","scf.parallel"]
// signature.exact: true
#map = affine_map<(d0) -> (4)>
module {
  func.func @f0(%arg0: index, %arg1: index, %arg2: index, %arg3: index, %arg4: index) {
    %c3 = arith.constant 3 : index
    %c2 = arith.constant 2 : index
    %0 = affine.for %arg5 = 0 to 5 step 3 iter_args(%arg6 = %arg1) -> (index) {
      %1 = affine.min #map(%arg2)
      %2 = scf.parallel (%arg7) = (%c3) to (%1) step (%c2) init (%arg0) -> index {
        scf.reduce(%arg4 : index) {
        ^bb0(%arg8: index, %arg9: index):
          scf.reduce.return %arg3 : index
        }
      }
      affine.yield %2 : index
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-parallel-loop-specialization)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/scf-parallel-loop-specialization seed=772154101
// id: "cd180a8535cc"
// kind: "crash"
// property: "references"
// subject: "mlir/scf-parallel-loop-specialization"
// pass: "scf-parallel-loop-specialization"
// pipeline: "builtin.module(scf-parallel-loop-specialization)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "scf-parallel-loop-specialization"
// signature.symptom: "an erased value is still in use"
// signature.context: ["a branch","affine.min","scf.parallel"]
// signature.exact: true
#map = affine_map<(d0) -> (9)>
module {
  func.func @f0(%arg0: i32, %arg1: i32, %arg2: index) {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %0 = affine.min #map(%arg2)
    %1 = scf.parallel (%arg3) = (%c0) to (%0) step (%c2) init (%arg0) -> i32 {
      scf.reduce(%arg0 : i32) {
      ^bb0(%arg4: i32, %arg5: i32):
        scf.reduce.return %arg1 : i32
      }
    }
    cf.br ^bb1(%1 : i32)
  ^bb1(%2: i32):  // pred: ^bb0
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-parallel-loop-specialization)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

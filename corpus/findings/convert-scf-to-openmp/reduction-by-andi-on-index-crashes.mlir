// regionfuzz-fault: version=1
// fault: A reduction by `andi` on `index` crashes.

// -----
// regionfuzz: version=1 subject=mlir/convert-scf-to-openmp seed=1128482879
// id: "0459f040fc4a"
// kind: "crash"
// property: "survives"
// subject: "mlir/convert-scf-to-openmp"
// pass: "convert-scf-to-openmp"
// pipeline: "builtin.module(convert-scf-to-openmp)"
// blame: "ParallelOpLowering"
// function: "ParallelOpLowering"
// source: "SCFToOpenMP.cpp (MLIRSCFToOpenMP)"
// ops: 11
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "ParallelOpLowering"
// signature.symptom: "Segmentation fault"
// signature.context: ["arith.andi","scf.parallel"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: index) {
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %0 = scf.parallel (%arg2, %arg3) = (%c0, %c3) to (%c1, %c4) step (%c1, %c2) init (%arg0) -> index {
      scf.reduce(%arg1 : index) {
      ^bb0(%arg4: index, %arg5: index):
        %1 = arith.andi %arg4, %arg5 : index
        scf.reduce.return %1 : index
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-scf-to-openmp)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// regionfuzz-fault: version=1
// fault: A reduction of `index` values is declared with LLVM ops on that type.

// -----
// regionfuzz: version=1 subject=mlir/convert-scf-to-openmp seed=1668266533
// id: "481c321d88ad"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-scf-to-openmp"
// pass: "convert-scf-to-openmp"
// pipeline: "builtin.module(convert-scf-to-openmp)"
// blame: "ParallelOpLowering"
// function: "createDecl"
// source: "SCFToOpenMP.cpp (MLIRSCFToOpenMP)"
// ops: 10
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "ParallelOpLowering"
// signature.symptom: "expected LLVM IR integer type"
// signature.context: ["scf.parallel"]
// signature.exact: true
module {
  func.func @f2(%arg0: i1, %arg1: index, %arg2: index, %arg3: index, %arg4: i1) -> i1 {
    %idx1 = index.constant 1
    %idx2 = index.constant 2
    %idx0 = index.constant 0
    %idx-1 = index.constant -1
    %0 = scf.parallel (%arg5, %arg6, %arg7) = (%idx1, %arg2, %idx0) to (%arg3, %arg1, %idx-1) step (%idx2, %idx1, %idx1) init (%arg0) -> i1 {
      scf.reduce(%arg4 : i1) {
      ^bb0(%arg8: i1, %arg9: i1):
        %1 = arith.andi %arg8, %arg9 : i1
        scf.reduce.return %1 : i1
      }
    }
    return %0 : i1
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

// -----
// regionfuzz: version=1 subject=mlir/convert-scf-to-openmp seed=389040155
// id: "854aad757d14"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-scf-to-openmp"
// pass: "convert-scf-to-openmp"
// pipeline: "builtin.module(convert-scf-to-openmp)"
// blame: "ParallelOpLowering"
// function: "createDecl"
// source: "SCFToOpenMP.cpp (MLIRSCFToOpenMP)"
// ops: 15
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "ParallelOpLowering"
// signature.symptom: "result #_ must be LLVM dialect-compatible type, but got _"
// signature.context: ["scf.parallel"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: index) {
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %c0_0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1_1 = arith.constant 1 : index
    %c0_2 = arith.constant 0 : index
    %c3_3 = arith.constant 3 : index
    %c1_4 = arith.constant 1 : index
    %0 = scf.parallel (%arg2, %arg3, %arg4) = (%c0, %c0_0, %c0_2) to (%c3, %c2, %c3_3) step (%c1, %c1_1, %c1_4) init (%arg0) -> index {
      scf.reduce(%arg1 : index) {
      ^bb0(%arg5: index, %arg6: index):
        %1 = arith.addi %arg5, %arg6 : index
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

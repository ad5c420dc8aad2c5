// regionfuzz-fault: version=1
// fault: The product of a huge step and a tile size overflows.
// input: degenerate

// -----
// regionfuzz: version=1 subject=mlir/scf-parallel-loop-tiling seed=2700875424
// id: "236a966d7d33"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/scf-parallel-loop-tiling"
// pass: "scf-parallel-loop-tiling"
// pipeline: "builtin.module(scf-parallel-loop-tiling{parallel-loop-tile-sizes=1,4,2})"
// function: "mlir::scf::tileParallelLoop"
// source: "ParallelLoopTiling.cpp (MLIRSCFTransforms)"
// firstDifference.before: "`scf.parallel (%arg1, %arg2, %arg3) = (%c0, %c2, %c0) to (%c2, %c4, %c2) step (%c1, %arg0, %c1) {...}`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`scf.parallel (%arg1, %arg2, %arg3) = (%c0, %c2, %c0) to (%c2, %c4, %c2) step (%0, %1, %2) {...}`"
// firstDifference.actual: "undefined behaviour (step that is not positive)"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "scf-parallel-loop-tiling"
// signature.symptom: "the result is undefined: step that is not positive"
// signature.context: ["scf.parallel"]
// signature.conditions: ["a large number"]
module {
  func.func @f1(%arg0: index {regionfuzz.value = 7737279931560304709 : index}) {
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    scf.parallel (%arg1, %arg2, %arg3) = (%c0, %c2, %c0) to (%c2, %c4, %c2) step (%c1, %arg0, %c1) {
      scf.reduce
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-parallel-loop-tiling{parallel-loop-tile-sizes=1,4,2})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/scf-parallel-loop-tiling seed=4244014950
// id: "3bf3be73f9d1"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/scf-parallel-loop-tiling"
// pass: "scf-parallel-loop-tiling"
// pipeline: "builtin.module(scf-parallel-loop-tiling{parallel-loop-tile-sizes=4})"
// function: "mlir::scf::tileParallelLoop"
// source: "ParallelLoopTiling.cpp (MLIRSCFTransforms)"
// firstDifference.before: "`scf.parallel (%arg1) = (%idx3) to (%idx2) step (%arg0) {...}`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`scf.parallel (%arg1) = (%idx3) to (%idx2) step (%0) {...}`"
// firstDifference.actual: "undefined behaviour (step that is not positive)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "scf-parallel-loop-tiling"
// signature.symptom: "the result is undefined: step that is not positive"
// signature.context: ["scf.parallel"]
// signature.conditions: ["an empty loop"]
module {
  func.func @f0(%arg0: index {regionfuzz.value = 9223372036854775807 : index}) {
    %idx3 = index.constant 3
    %idx2 = index.constant 2
    scf.parallel (%arg1) = (%idx3) to (%idx2) step (%arg0) {
      scf.reduce
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-parallel-loop-tiling{parallel-loop-tile-sizes=4})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

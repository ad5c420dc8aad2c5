// regionfuzz-fault: version=1
// fault: The guard of a tile skips valid iterations.
// upstream: 203693 203798
// regressions: parallel-tiling-guard-scales-step-twice

// -----
// regionfuzz: version=1 subject=mlir/scf-parallel-loop-tiling seed=3956910131
// id: "494c2bff2262"
// aliases: ["f3ff733fcaaf"]
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/scf-parallel-loop-tiling"
// pass: "scf-parallel-loop-tiling"
// pipeline: "builtin.module(scf-parallel-loop-tiling{parallel-loop-tile-sizes=1,4,2 no-min-max-bounds=true})"
// function: "mlir::scf::tileParallelLoop"
// source: "ParallelLoopTiling.cpp (MLIRSCFTransforms)"
// firstDifference.before: "`memref.store %arg1, %arg0[%arg3, %arg4] : memref<8x10xindex>`"
// firstDifference.expected: "2 in element 5"
// firstDifference.after: "`memref.store %arg1, %arg0[%2, %3] : memref<8x10xindex>`"
// firstDifference.actual: "0 in element 5"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "scf-parallel-loop-tiling"
// signature.symptom: "the result computes something else"
// signature.context: ["option no-min-max-bounds=true","scf.parallel"]
module {
  func.func @f0(%arg0: memref<8x10xindex> {regionfuzz.value = dense<0> : tensor<8x10xindex>}, %arg1: index {regionfuzz.value = 2 : index}, %arg2: index {regionfuzz.value = 8 : index}) {
    %c0 = arith.constant 0 : index
    %c5 = arith.constant 5 : index
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    scf.parallel (%arg3, %arg4) = (%c0, %c1) to (%c5, %arg2) step (%c1, %c4) {
      memref.store %arg1, %arg0[%arg3, %arg4] : memref<8x10xindex>
      scf.reduce
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-parallel-loop-tiling{parallel-loop-tile-sizes=1,4,2 no-min-max-bounds=true})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/scf-parallel-loop-tiling seed=896264422
// id: "7b9497346628"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/scf-parallel-loop-tiling"
// pass: "scf-parallel-loop-tiling"
// pipeline: "builtin.module(scf-parallel-loop-tiling{no-min-max-bounds=true})"
// function: "mlir::scf::tileParallelLoop"
// source: "ParallelLoopTiling.cpp (MLIRSCFTransforms)"
// firstDifference.before: "`memref.store %arg2, %arg0[%arg5, %idx1_1, %arg7] : memref<2x2x2xi16>`"
// firstDifference.expected: "-2 in element 2"
// firstDifference.after: "no op"
// firstDifference.actual: "0 in element 2"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "scf-parallel-loop-tiling"
// signature.symptom: "the result computes something else"
// signature.context: ["option no-min-max-bounds=true","scf.parallel"]
// signature.conditions: ["a negative number"]
module {
  func.func @f0(%arg0: memref<2x2x2xi16> {regionfuzz.value = dense<0> : tensor<2x2x2xi16>}, %arg1: index {regionfuzz.value = 8 : index}, %arg2: i16 {regionfuzz.value = -2 : i16}, %arg3: index {regionfuzz.value = 1 : index}, %arg4: index {regionfuzz.value = 7 : index}) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c-1 = arith.constant -1 : index
    %c0_0 = arith.constant 0 : index
    %idx2 = index.constant 2
    %idx1 = index.constant 1
    scf.parallel (%arg5, %arg6, %arg7) = (%c0, %c-1, %c0_0) to (%arg3, %arg4, %idx2) step (%c1, %arg1, %idx1) {
      %idx1_1 = index.constant 1
      memref.store %arg2, %arg0[%arg5, %idx1_1, %arg7] : memref<2x2x2xi16>
      scf.reduce
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-parallel-loop-tiling{no-min-max-bounds=true})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/scf-parallel-loop-tiling seed=79711111
// id: "0824c3f584b3"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/scf-parallel-loop-tiling"
// pass: "scf-parallel-loop-tiling"
// pipeline: "builtin.module(scf-parallel-loop-tiling{parallel-loop-tile-sizes=1,4,2 no-min-max-bounds=true})"
// function: "mlir::scf::tileParallelLoop"
// source: "ParallelLoopTiling.cpp (MLIRSCFTransforms)"
// firstDifference.before: "argument 1 of 'scf.parallel'"
// firstDifference.expected: "-3"
// firstDifference.after: "`%3 = arith.addi %arg5, %arg3 : index`"
// firstDifference.actual: "-1"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "scf-parallel-loop-tiling"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["memref.store","option no-min-max-bounds=true","scf.parallel"]
// signature.conditions: ["a negative number"]
module {
  func.func @f0(%arg0: i8 {regionfuzz.value = 0 : i8}, %arg1: memref<5x2xi8> {regionfuzz.value = dense<0> : tensor<5x2xi8>}) {
    %idx3 = index.constant 3
    %idx5 = index.constant 5
    %idx1 = index.constant 1
    %idx-3 = index.constant -3
    %idx-1 = index.constant -1
    %idx2 = index.constant 2
    scf.parallel (%arg2, %arg3) = (%idx3, %idx-3) to (%idx5, %idx-1) step (%idx1, %idx2) {
      %0 = arith.addi %arg3, %idx3 : index
      memref.store %arg0, %arg1[%arg2, %0] : memref<5x2xi8>
      scf.reduce
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-parallel-loop-tiling{parallel-loop-tile-sizes=1,4,2 no-min-max-bounds=true})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

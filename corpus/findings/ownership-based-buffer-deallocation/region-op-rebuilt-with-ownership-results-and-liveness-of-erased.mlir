// regionfuzz-fault: version=1
// fault: A region op is rebuilt with ownership results, and the liveness of its erased results is consulted at the next branch.
// regressions: structured/deallocation-reads-stale-liveness-of-loop-result

// -----
// regionfuzz: version=1 subject=pipeline seed=0
// id: "56468f2813a5"
// kind: "crash"
// property: "survives"
// subject: "pipeline"
// pass: "ownership-based-buffer-deallocation"
// pipeline: "builtin.module(ownership-based-buffer-deallocation)"
// blame: "mlir::bufferization::DeallocationState::getMemrefsToRetain"
// function: "mlir::bufferization::DeallocationState::getMemrefsToRetain"
// source: "BufferDeallocationOpInterface.cpp (MLIRBufferizationDialect)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::bufferization::DeallocationState::getMemrefsToRetain"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::bufferization::deallocateBuffersOwnershipBased"
// signature.context: ["a branch","a nested region"]
// signature.exact: true
module {
  func.func @f(%arg0: i1, %arg1: i32, %arg2: i32) -> i32 {
    %0 = scf.if %arg0 -> (i32) {
      scf.yield %arg1 : i32
    } else {
      scf.yield %arg2 : i32
    }
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    return %0 : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(ownership-based-buffer-deallocation)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/ownership-based-buffer-deallocation seed=2264930861
// id: "5909fd0feaad"
// kind: "crash"
// property: "references"
// subject: "mlir/ownership-based-buffer-deallocation"
// pass: "ownership-based-buffer-deallocation"
// pipeline: "builtin.module(ownership-based-buffer-deallocation)"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "ownership-based-buffer-deallocation"
// signature.symptom: "an erased value is still in use"
// signature.context: ["a branch","a nested region"]
// signature.exact: true
module {
  func.func @f2(%arg0: memref<i8>, %arg1: memref<i8>) -> memref<i8> {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %idx1 = index.constant 1
    %0 = scf.for %arg2 = %c0 to %c2 step %idx1 iter_args(%arg3 = %arg0) -> (memref<i8>) {
      scf.yield %arg1 : memref<i8>
    }
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    return %0 : memref<i8>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(ownership-based-buffer-deallocation)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/ownership-based-buffer-deallocation seed=3197417540
// id: "4dbb46f4d942"
// kind: "crash"
// property: "references"
// subject: "mlir/ownership-based-buffer-deallocation"
// pass: "ownership-based-buffer-deallocation"
// pipeline: "builtin.module(ownership-based-buffer-deallocation)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "ownership-based-buffer-deallocation"
// signature.symptom: "an erased value is still in use"
// signature.context: ["a branch","a nested region","scf.for"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<i8> {regionfuzz.value = dense<5> : tensor<i8>}, %arg1: memref<i8>, %arg2: memref<i8>) {
    %c1 = arith.constant 1 : index
    %idx6 = index.constant 6
    %c2 = arith.constant 2 : index
    %c1_i16 = arith.constant 1 : i16
    %c6_i16 = arith.constant 6 : i16
    %c2_i16 = arith.constant 2 : i16
    %0 = scf.for %arg3 = %c1 to %idx6 step %c2 iter_args(%arg4 = %arg0) -> (memref<i8>) {
      scf.yield %arg2 : memref<i8>
    }
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    %1 = scf.for %arg3 = %c1_i16 to %c6_i16 step %c2_i16 iter_args(%arg4 = %0) -> (memref<i8>)  : i16 {
      scf.yield %arg1 : memref<i8>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(ownership-based-buffer-deallocation)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/buffer-deallocation-pipeline seed=1260087157
// id: "b805c730063b"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/buffer-deallocation-pipeline"
// pass: "buffer-deallocation-pipeline"
// pipeline: "builtin.module(buffer-deallocation-pipeline)"
// blame: "fold of 'arith.muli'"
// ops: 23
// stock: true
// flaky: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "fold of 'arith.muli'"
// signature.symptom: "the result is undefined: use after free"
// signature.context: ["a branch","arith.muli","memref.alloc","memref.load","memref.store","scf.for"]
module {
  func.func @f0(%arg0: memref<i32> {regionfuzz.value = dense<3> : tensor<i32>}, %arg1: memref<4xi32> {regionfuzz.value = dense<0> : tensor<4xi32>}, %arg2: i32 {regionfuzz.value = 1 : i32}, %arg3: i1 {regionfuzz.value = false}, %arg4: index {regionfuzz.value = 3 : index}, %arg5: memref<i32> {regionfuzz.value = dense<3> : tensor<i32>}) -> memref<i32> {
    %c0 = arith.constant 0 : index
    %c7 = arith.constant 7 : index
    %c1 = arith.constant 1 : index
    %c-1_i32 = arith.constant -1 : i32
    %c8 = arith.constant 8 : index
    %c5 = arith.constant 5 : index
    %c2 = arith.constant 2 : index
    %0 = scf.for %arg6 = %c0 to %c7 step %c1 iter_args(%arg7 = %arg0) -> (memref<i32>) {
      %alloc_1 = memref.alloc() : memref<i32>
      %5 = memref.load %arg7[] : memref<i32>
      scf.yield %alloc_1 : memref<i32>
    }
    %1 = arith.muli %c-1_i32, %arg2 : i32
    cf.cond_br %arg3, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    cf.br ^bb3(%arg5 : memref<i32>)
  ^bb2:  // pred: ^bb0
    %alloc = memref.alloc() : memref<i32>
    cf.br ^bb3(%alloc : memref<i32>)
  ^bb3(%2: memref<i32>):  // 2 preds: ^bb1, ^bb2
    %3 = memref.load %2[] : memref<i32>
    %alloc_0 = memref.alloc(%c8) : memref<?xi32>
    memref.store %3, %alloc_0[%arg4] : memref<?xi32>
    %4 = memref.load %alloc_0[%c5] : memref<?xi32>
    memref.store %4, %arg1[%c2] : memref<4xi32>
    return %0 : memref<i32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(buffer-deallocation-pipeline)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/buffer-deallocation-pipeline seed=3651245122
// id: "d896859cfc56"
// kind: "crash"
// property: "survives"
// subject: "mlir/buffer-deallocation-pipeline"
// pass: "buffer-deallocation-pipeline"
// pipeline: "builtin.module(buffer-deallocation-pipeline)"
// blame: "mlir::bufferization::DeallocationState::getMemrefsToRetain"
// function: "mlir::bufferization::DeallocationState::getMemrefsToRetain"
// source: "BufferDeallocationOpInterface.cpp (MLIRBufferizationDialect)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::bufferization::DeallocationState::getMemrefsToRetain"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::bufferization::deallocateBuffersOwnershipBased"
// signature.context: ["a branch","scf.for"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<i32> {regionfuzz.value = dense<3> : tensor<i32>}, %arg1: index {regionfuzz.value = 1 : index}, %arg2: memref<2xindex> {regionfuzz.value = dense<0> : tensor<2xindex>}, %arg3: index {regionfuzz.value = 1 : index}, %arg4: i1 {regionfuzz.value = false}, %arg5: memref<i32>) -> memref<i32> {
    %c2 = arith.constant 2 : index
    %idx1 = index.constant 1
    %0 = scf.for %arg6 = %arg1 to %c2 step %idx1 iter_args(%arg7 = %arg0) -> (memref<i32>) {
      scf.yield %arg5 : memref<i32>
    }
    cf.cond_br %arg4, ^bb2, ^bb1
  ^bb1:  // pred: ^bb0
    memref.store %arg3, %arg2[%idx1] : memref<2xindex>
    cf.br ^bb2
  ^bb2:  // 2 preds: ^bb0, ^bb1
    return %0 : memref<i32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(buffer-deallocation-pipeline)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/buffer-deallocation-pipeline seed=2133017666
// id: "8e4e9194c843"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/buffer-deallocation-pipeline"
// pass: "buffer-deallocation-pipeline"
// pipeline: "builtin.module(buffer-deallocation-pipeline)"
// ops: 19
// unusual: "it has an unreachable block"
// stock: true
// flaky: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "buffer-deallocation-pipeline"
// signature.symptom: "the result is undefined: use after free"
// signature.context: ["a branch","memref.alloc","memref.load","scf.for"]
// signature.conditions: ["an unreachable block"]
module {
  func.func @f0(%arg0: memref<index> {regionfuzz.value = dense<2> : tensor<index>}, %arg1: memref<4xindex> {regionfuzz.value = dense<0> : tensor<4xindex>}, %arg2: index {regionfuzz.value = 3 : index}, %arg3: i1 {regionfuzz.value = true}, %arg4: memref<i32> {regionfuzz.value = dense<5> : tensor<i32>}, %arg5: memref<i32> {regionfuzz.value = dense<5> : tensor<i32>}) {
    %c3 = arith.constant 3 : index
    %c6 = arith.constant 6 : index
    %c2 = arith.constant 2 : index
    %c12_i32 = arith.constant 12 : i32
    %c1 = arith.constant 1 : index
    %0 = scf.for unsigned %arg6 = %c3 to %c6 step %c2 iter_args(%arg7 = %arg0) -> (memref<index>) {
      %alloc = memref.alloc() : memref<index>
      scf.yield %alloc : memref<index>
    }
    cf.cond_br %arg3, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %1 = memref.load %0[] : memref<index>
    %c0 = arith.constant 0 : index
    %2 = memref.load %arg0[] : memref<index>
    %3 = arith.addi %2, %c0 : index
    memref.store %1, %arg1[%c1] : memref<4xindex>
    cf.br ^bb4(%arg5 : memref<i32>)
  ^bb2:  // pred: ^bb0
    cf.br ^bb4(%arg4 : memref<i32>)
  ^bb3:  // no predecessors
    cf.br ^bb4(%arg4 : memref<i32>)
  ^bb4(%4: memref<i32>):  // 3 preds: ^bb1, ^bb2, ^bb3
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(buffer-deallocation-pipeline)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/buffer-deallocation-pipeline seed=380747596
// id: "960925099888"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/buffer-deallocation-pipeline"
// pass: "buffer-deallocation-pipeline"
// pipeline: "builtin.module(buffer-deallocation-pipeline{private-function-dynamic-ownership=true})"
// ops: 22
// stock: true
// flaky: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "buffer-deallocation-pipeline"
// signature.symptom: "the result is undefined: use after free"
// signature.context: ["a branch","arith.index_cast","arith.remui","memref.alloc","memref.store","option private-function-dynamic-ownership=true","scf.for"]
// signature.conditions: ["a view"]
"builtin.module"() ({
  "func.func"() <{arg_attrs = [{regionfuzz.value = dense<5> : tensor<i64>}, {regionfuzz.value = -1 : index}, {regionfuzz.value = dense<0> : tensor<4xi64>}, {regionfuzz.value = true}, {regionfuzz.value = 5 : i64}, {regionfuzz.value = dense<0> : tensor<i64>}, {regionfuzz.value = dense<5> : tensor<i64>}, {regionfuzz.value = 5 : i64}, {regionfuzz.value = 5 : i64}], function_type = (memref<i64>, index, memref<4xi64>, i1, i64, memref<i64>, memref<i64>, i64, i64) -> (memref<i64>, i64, memref<i64>), sym_name = "f0"}> ({
  ^bb0(%arg0: memref<i64>, %arg1: index, %arg2: memref<4xi64>, %arg3: i1, %arg4: i64, %arg5: memref<i64>, %arg6: memref<i64>, %arg7: i64, %arg8: i64):
    %0 = "arith.constant"() <{value = 3 : index}> : () -> index
    %1 = "arith.constant"() <{value = 2 : index}> : () -> index
    %2 = "arith.constant"() <{value = 1 : index}> : () -> index
    %3 = "arith.remui"(%arg1, %0) : (index, index) -> index
    %4 = "scf.for"(%3, %1, %2, %arg0) <{unsignedCmp}> ({
    ^bb0(%arg9: index, %arg10: memref<i64>):
      %9 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<i64>
      %10 = "arith.index_cast"(%arg9) : (index) -> i64
      "memref.store"(%10, %9) : (i64, memref<i64>) -> ()
      "scf.yield"(%9) : (memref<i64>) -> ()
    }) : (index, index, index, memref<i64>) -> memref<i64>
    %5 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<index>
    "memref.store"(%3, %5) : (index, memref<index>) -> ()
    "cf.cond_br"(%arg3)[^bb1, ^bb3] <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> ()
  ^bb1:  // pred: ^bb0
    %6 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<index>
    "cf.br"()[^bb2] : () -> ()
  ^bb2:  // 2 preds: ^bb1, ^bb3
    "memref.store"(%arg7, %arg2, %1) : (i64, memref<4xi64>, index) -> ()
    "func.return"(%4, %arg8, %arg6) : (memref<i64>, i64, memref<i64>) -> ()
  ^bb3:  // pred: ^bb0
    %7 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<index>
    "memref.store"(%arg1, %7) : (index, memref<index>) -> ()
    %8 = "memref.cast"(%arg0) : (memref<i64>) -> memref<i64>
    "memref.store"(%arg4, %8) : (i64, memref<i64>) -> ()
    "cf.br"()[^bb2] : () -> ()
  }) : () -> ()
}) : () -> ()

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(buffer-deallocation-pipeline{private-function-dynamic-ownership=true})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/buffer-deallocation-pipeline seed=3806335448
// id: "c60b74bf4bcc"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/buffer-deallocation-pipeline"
// pass: "buffer-deallocation-pipeline"
// pipeline: "builtin.module(buffer-deallocation-pipeline)"
// blame: "SimplifyDeadAlloc<mlir::memref::AllocOp>"
// function: "SimplifyDeadAlloc<mlir::memref::AllocOp>"
// source: "MemRefOps.cpp (MLIRMemRefDialect)"
// firstDifference.before: "`%0 = scf.for %arg6 = %arg2 to %c8 step %c1 iter_args(%arg7 = %arg1) -> (memref<i8>) {...}`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%9 = bufferization.clone %0#0 : memref<i8> to memref<i8>`"
// firstDifference.actual: "undefined behaviour (use after free)"
// ops: 20
// stock: true
// flaky: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "SimplifyDeadAlloc"
// signature.symptom: "the result is undefined: use after free"
// signature.context: ["a branch","arith.cmpi","memref.alloc","memref.load","memref.store","scf.for"]
module {
  func.func @f0(%arg0: i8 {regionfuzz.value = 0 : i8}, %arg1: memref<i8> {regionfuzz.value = dense<9> : tensor<i8>}, %arg2: index {regionfuzz.value = 0 : index}, %arg3: memref<8xi8> {regionfuzz.value = dense<0> : tensor<8xi8>}, %arg4: memref<i8> {regionfuzz.value = dense<0> : tensor<i8>}, %arg5: i8 {regionfuzz.value = 0 : i8}) -> memref<i8> {
    %c-1_i8 = arith.constant -1 : i8
    %c8 = arith.constant 8 : index
    %c1 = arith.constant 1 : index
    %c1_i8 = arith.constant 1 : i8
    %c7 = arith.constant 7 : index
    %0 = scf.for %arg6 = %arg2 to %c8 step %c1 iter_args(%arg7 = %arg1) -> (memref<i8>) {
      %alloc_1 = memref.alloc() : memref<i8>
      scf.yield %alloc_1 : memref<i8>
    }
    %1 = arith.cmpi sge, %arg0, %c1_i8 : i8
    cf.cond_br %1, ^bb3, ^bb1
  ^bb1:  // pred: ^bb0
    %alloc = memref.alloc() : memref<i8>
    memref.store %c-1_i8, %alloc[] : memref<i8>
    cf.br ^bb2(%alloc : memref<i8>)
  ^bb2(%2: memref<i8>):  // 2 preds: ^bb1, ^bb3
    %3 = memref.load %arg3[%c7] : memref<8xi8>
    %alloc_0 = memref.alloc() : memref<i8>
    memref.store %3, %alloc_0[] : memref<i8>
    return %0 : memref<i8>
  ^bb3:  // pred: ^bb0
    memref.store %arg5, %arg1[] : memref<i8>
    cf.br ^bb2(%arg4 : memref<i8>)
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(buffer-deallocation-pipeline)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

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

// -----
// regionfuzz: version=1 subject=mlir/buffer-deallocation-pipeline seed=4088925488
// id: "873925a2a923"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/buffer-deallocation-pipeline"
// pass: "buffer-deallocation-pipeline"
// pipeline: "builtin.module(buffer-deallocation-pipeline)"
// function: "ExpandReallocPass::runOnOperation"
// source: "ExpandRealloc.cpp (MLIRMemRefTransforms)"
// firstDifference.before: "`%c2147483647_i32 = arith.constant 2147483647 : i32`"
// firstDifference.expected: "2147483647"
// firstDifference.after: "argument 0 of 'func.func'"
// firstDifference.actual: "0"
// ops: 47
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "buffer-deallocation-pipeline"
// signature.symptom: "the result is undefined: use after free"
// signature.partial: true
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = 0 : i32}, %arg1: memref<i8> {regionfuzz.value = dense<9> : tensor<i8>}, %arg2: memref<4xi8> {regionfuzz.value = dense<[6, 8, 3, 1]> : tensor<4xi8>}, %arg3: vector<2x2xi32> {regionfuzz.value = dense<[[5, 2147483647], [6, 0]]> : tensor<2x2xi32>}, %arg4: vector<5xi32> {regionfuzz.value = dense<[1, -2, -1, 0, 2]> : tensor<5xi32>}, %arg5: memref<6xi32> {regionfuzz.value = dense<[6, 0, 9, 0, 6, 9]> : tensor<6xi32>}, %arg6: index {regionfuzz.value = 1 : index}) -> (i8, i32, index, vector<2x2xi32>) {
    %c2147483647_i32 = arith.constant 2147483647 : i32
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %0 = arith.minsi %arg6, %c1 : index
    %1 = arith.maxsi %0, %c1 : index
    %c5 = arith.constant 5 : index
    %c11_i32 = arith.constant 11 : i32
    %c-1_i32 = arith.constant -1 : i32
    %2 = arith.addi %c2147483647_i32, %arg0 : i32
    %3 = scf.for %arg7 = %c0 to %c2 step %c1 iter_args(%arg8 = %arg1) -> (memref<i8>) {
      %alloc_2 = memref.alloc() : memref<i8>
      %18 = arith.index_cast %arg7 : index to i8
      memref.store %18, %alloc_2[] : memref<i8>
      %19 = memref.load %arg8[] : memref<i8>
      %20 = memref.load %arg2[%c0] : memref<4xi8>
      %21 = arith.addi %20, %19 : i8
      memref.store %21, %arg2[%c0] : memref<4xi8>
      scf.yield %alloc_2 : memref<i8>
    }
    %4 = vector.transpose %arg3, [1, 0] : vector<2x2xi32> to vector<2x2xi32>
    %5 = memref.load %arg1[] : memref<i8>
    %6 = vector.transpose %4, [0, 1] : vector<2x2xi32> to vector<2x2xi32>
    %cst = arith.constant dense<[0, 1, 2, 3, 4]> : vector<5xi32>
    %7 = vector.create_mask %1 : vector<5xi1>
    vector.scatter %arg5[%c0] [%cst], %7, %arg4 : memref<6xi32>, vector<5xi32>, vector<5xi1>, vector<5xi32>
    %8 = vector.create_mask %c5 : vector<5xi1>
    %9 = vector.mask %8 { vector.reduction <xor>, %arg4, %2 : vector<5xi32> into i32 } : vector<5xi1> -> i32
    %10 = arith.addi %9, %c11_i32 : i32
    %11 = vector.contract {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction"], kind = #vector.kind<add>} %arg4, %arg4, %c-1_i32 : vector<5xi32>, vector<5xi32> into i32
    %alloc = memref.alloc() : memref<index>
    memref.store %arg6, %alloc[] : memref<index>
    %12 = arith.cmpi sge, %11, %2 : i32
    cf.cond_br %12, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    cf.br ^bb3(%alloc : memref<index>)
  ^bb2:  // pred: ^bb0
    %alloc_0 = memref.alloc() : memref<index>
    memref.store %arg6, %alloc_0[] : memref<index>
    %13 = vector.broadcast %5 : i8 to vector<1x1xi8>
    %cst_1 = arith.constant dense<1> : vector<1x1xi8>
    %14 = vector.extract %13[0, 0] : i8 from vector<1x1xi8>
    memref.store %14, %arg2[%c1] : memref<4xi8>
    cf.br ^bb3(%alloc_0 : memref<index>)
  ^bb3(%15: memref<index>):  // 2 preds: ^bb1, ^bb2
    %16 = memref.load %15[] : memref<index>
    %17 = memref.load %3[] : memref<i8>
    return %17, %10, %16, %6 : i8, i32, index, vector<2x2xi32>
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
// regionfuzz: version=1 subject=mlir/buffer-deallocation-pipeline seed=2539940481
// id: "a1fd6a012a38"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/buffer-deallocation-pipeline"
// pass: "buffer-deallocation-pipeline"
// pipeline: "builtin.module(buffer-deallocation-pipeline)"
// blame: "SimplifyPassThroughCondBranch"
// function: "SimplifyPassThroughCondBranch"
// source: "ControlFlowOps.cpp (MLIRControlFlowDialect)"
// firstDifference.before: "`memref.store %c8_i32, %0[] : memref<i32>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`memref.store %c8_i32, %0#0[] : memref<i32>`"
// firstDifference.actual: "undefined behaviour (use after free)"
// ops: 17
// stock: true
// flaky: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "SimplifyPassThroughCondBranch"
// signature.symptom: "the result is undefined: use after free"
// signature.context: ["a branch","memref.alloc","memref.load","memref.store","scf.for"]
"builtin.module"() ({
  "func.func"() <{arg_attrs = [{regionfuzz.value = dense<-1> : tensor<i32>}, {regionfuzz.value = dense<[4, 0, -1, 4]> : tensor<4xi32>}, {regionfuzz.value = false}, {regionfuzz.value = 1 : i32}, {regionfuzz.value = 0 : index}, {regionfuzz.value = false}, {regionfuzz.value = 1 : i32}, {regionfuzz.value = dense<0> : tensor<4xi32>}], function_type = (memref<i32>, memref<4xi32>, i1, i32, index, i1, i32, memref<4xi32>) -> (), sym_name = "f1"}> ({
  ^bb0(%arg0: memref<i32>, %arg1: memref<4xi32>, %arg2: i1, %arg3: i32, %arg4: index, %arg5: i1, %arg6: i32, %arg7: memref<4xi32>):
    %0 = "arith.constant"() <{value = 8 : i32}> : () -> i32
    %1 = "arith.constant"() <{value = 0 : index}> : () -> index
    %2 = "arith.constant"() <{value = 4 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1 : index}> : () -> index
    %4 = "scf.for"(%1, %2, %3, %arg0) ({
    ^bb0(%arg8: index, %arg9: memref<i32>):
      %7 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<i32>
      "memref.store"(%arg6, %arg1, %1) <{nontemporal = false}> : (i32, memref<4xi32>, index) -> ()
      "scf.yield"(%7) : (memref<i32>) -> ()
    }) : (index, index, index, memref<i32>) -> memref<i32>
    "cf.cond_br"(%arg5)[^bb3, ^bb2] <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> ()
  ^bb1:  // pred: ^bb3
    %5 = "memref.load"(%arg7, %arg4) <{nontemporal = false}> : (memref<4xi32>, index) -> i32
    "cf.br"(%5)[^bb5] : (i32) -> ()
  ^bb2:  // pred: ^bb0
    "memref.store"(%0, %4) <{nontemporal = false}> : (i32, memref<i32>) -> ()
    "cf.br"()[^bb3] : () -> ()
  ^bb3:  // 2 preds: ^bb0, ^bb2
    "cf.cond_br"(%arg2)[^bb4, ^bb1] <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> ()
  ^bb4:  // pred: ^bb3
    "cf.br"(%arg3)[^bb5] : (i32) -> ()
  ^bb5(%6: i32):  // 2 preds: ^bb1, ^bb4
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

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
// regionfuzz: version=1 subject=mlir/buffer-deallocation-pipeline seed=3333283249
// id: "1bb182add5bf"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/buffer-deallocation-pipeline"
// pass: "buffer-deallocation-pipeline"
// pipeline: "builtin.module(buffer-deallocation-pipeline{private-function-dynamic-ownership=true})"
// blame: "region simplification"
// function: "BufferDeallocation::handleAllInterfaces"
// source: "OwnershipBasedBufferDeallocation.cpp (MLIRBufferizationTransforms)"
// firstDifference.before: "`%0 = scf.for %arg5 = %c0 to %c5 step %idx1 iter_args(%arg6 = %arg0) -> (memref<index>) {...}`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%8 = bufferization.clone %0#0 : memref<index> to memref<index>`"
// firstDifference.actual: "undefined behaviour (use after free)"
// ops: 21
// stock: true
// flaky: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "buffer-deallocation-pipeline"
// signature.code: "region simplification"
// signature.symptom: "the result is undefined: use after free"
// signature.context: ["a branch","memref.alloc","memref.store","scf.for"]
// signature.conditions: ["an empty loop"]
"builtin.module"() ({
  "func.func"() <{arg_attrs = [{regionfuzz.value = dense<-2> : tensor<index>}, {regionfuzz.value = false}, {regionfuzz.value = false}, {regionfuzz.value = dense<[-2, 4, 6, 5]> : tensor<4xi8>}, {regionfuzz.value = -2 : i8}], function_type = (memref<index>, i1, i1, memref<4xi8>, i8) -> memref<index>, sym_name = "f0"}> ({
  ^bb0(%arg0: memref<index>, %arg1: i1, %arg2: i1, %arg3: memref<4xi8>, %arg4: i8):
    %0 = "arith.constant"() <{value = 0 : index}> : () -> index
    %1 = "arith.constant"() <{value = 5 : index}> : () -> index
    %2 = "index.constant"() <{value = 1 : index}> : () -> index
    %3 = "arith.constant"() <{value = 0 : i8}> : () -> i8
    %4 = "arith.constant"() <{value = 3 : i8}> : () -> i8
    %5 = "index.constant"() <{value = 9223372036854775806 : index}> : () -> index
    %6 = "scf.for"(%0, %1, %2, %arg0) ({
    ^bb0(%arg6: index, %arg7: memref<index>):
      %9 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<index>
      "scf.yield"(%9) : (memref<index>) -> ()
    }) : (index, index, index, memref<index>) -> memref<index>
    %7 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<i1>
    "memref.store"(%arg1, %7) : (i1, memref<i1>) -> ()
    "cf.cond_br"(%arg2)[^bb1, ^bb2] <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> ()
  ^bb1:  // pred: ^bb0
    %8 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<i1>
    "memref.store"(%arg2, %8) : (i1, memref<i1>) -> ()
    "cf.br"()[^bb3] : () -> ()
  ^bb2:  // pred: ^bb0
    "scf.for"(%3, %3, %4) ({
    ^bb0(%arg5: i8):
      "scf.yield"() : () -> ()
    }) : (i8, i8, i8) -> ()
    "memref.store"(%arg4, %arg3, %2) <{nontemporal = false}> : (i8, memref<4xi8>, index) -> ()
    "cf.br"()[^bb3] : () -> ()
  ^bb3:  // 2 preds: ^bb1, ^bb2
    "func.return"(%6) : (memref<index>) -> ()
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
// regionfuzz: version=1 subject=mlir/ownership-based-buffer-deallocation seed=1496251048
// id: "ca1c3d7a0134"
// kind: "invalid-ir"
// property: "dominance"
// subject: "mlir/ownership-based-buffer-deallocation"
// pass: "ownership-based-buffer-deallocation"
// pipeline: "builtin.module(ownership-based-buffer-deallocation)"
// function: "BufferDeallocation::handleAllInterfaces"
// source: "OwnershipBasedBufferDeallocation.cpp (MLIRBufferizationTransforms)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "ownership-based-buffer-deallocation"
// signature.symptom: "operand #_ does not dominate this use"
// signature.context: ["a branch","scf.for"]
// signature.conditions: ["one value in two places"]
// signature.exact: true
module {
  func.func @f0(%arg0: i32, %arg1: i1, %arg2: i32) {
    %c5 = arith.constant 5 : index
    %c1 = arith.constant 1 : index
    %c6_i32 = arith.constant 6 : i32
    %c0 = arith.constant 0 : index
    %0:2 = scf.for unsigned %arg3 = %c0 to %c5 step %c1 iter_args(%arg4 = %arg0, %arg5 = %arg0) -> (i32, i32) {
      scf.yield %arg2, %arg4 : i32, i32
    }
    cf.cond_br %arg1, ^bb2, ^bb1
  ^bb1:  // pred: ^bb0
    cf.br ^bb2
  ^bb2:  // 2 preds: ^bb0, ^bb1
    %alloc = memref.alloc() : memref<f64>
    cf.br ^bb3(%alloc : memref<f64>)
  ^bb3(%1: memref<f64>):  // pred: ^bb2
    %2 = arith.cmpi ugt, %0#0, %c6_i32 : i32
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
// regionfuzz: version=1 subject=mlir/buffer-deallocation-pipeline seed=213008244
// id: "cc99a9c884f0"
// kind: "crash"
// property: "references"
// subject: "mlir/buffer-deallocation-pipeline"
// pass: "buffer-deallocation-pipeline"
// pipeline: "builtin.module(buffer-deallocation-pipeline)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "buffer-deallocation-pipeline"
// signature.symptom: "an erased value is still in use"
// signature.context: ["a branch","scf.for"]
// signature.conditions: ["another access"]
// signature.exact: true
module {
  memref.global @g2 : memref<2xi8> = dense<0>
  func.func @f3(%arg0: memref<i8>, %arg1: i8, %arg2: memref<i8>, %arg3: i1, %arg4: memref<i8>, %arg5: index, %arg6: memref<?xi8>, %arg7: index) -> memref<i8> {
    %c1 = arith.constant 1 : index
    %0 = memref.get_global @g2 : memref<2xi8>
    %1 = scf.for %arg8 = %arg7 to %arg5 step %c1 iter_args(%arg9 = %arg0) -> (memref<i8>) {
      scf.yield %arg4 : memref<i8>
    }
    cf.cond_br %arg3, ^bb2, ^bb1
  ^bb1:  // pred: ^bb0
    memref.store %arg1, %arg2[] : memref<i8>
    cf.br ^bb2
  ^bb2:  // 2 preds: ^bb0, ^bb1
    memref.copy %arg6, %0 : memref<?xi8> to memref<2xi8>
    return %1 : memref<i8>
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

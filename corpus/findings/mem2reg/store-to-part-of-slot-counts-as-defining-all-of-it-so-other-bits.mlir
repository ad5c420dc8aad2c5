// regionfuzz-fault: version=1
// fault: A store to a part of a slot counts as defining all of it, so the other bits are lost where blocks join.

// -----
// regionfuzz: version=1 subject=mlir/mem2reg seed=2500869359
// id: "87ce0353d7a7"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/mem2reg"
// pass: "mem2reg"
// pipeline: "builtin.module(mem2reg)"
// function: "MemorySlotPromoter::computeReachingDefInBlock"
// source: "Mem2Reg.cpp (MLIRTransforms)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "mem2reg"
// signature.symptom: "the result computes something else"
// signature.context: ["a branch","llvm.alloca","llvm.load","llvm.store"]
// signature.conditions: ["one value in two places"]
module {
  func.func @f0(%arg0: i16 {regionfuzz.value = 1 : i16}, %arg1: i1 {regionfuzz.value = true}) -> i32 {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
    cf.cond_br %arg1, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %2 = llvm.mlir.constant(10 : i32) : i32
    llvm.store %2, %1 : i32, !llvm.ptr
    cf.br ^bb2
  ^bb2:  // 2 preds: ^bb0, ^bb1
    llvm.store %arg0, %1 : i16, !llvm.ptr
    %3 = llvm.load %1 : !llvm.ptr -> i32
    return %3 : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(mem2reg)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

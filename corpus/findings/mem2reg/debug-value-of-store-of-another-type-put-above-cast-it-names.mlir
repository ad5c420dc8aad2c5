// regionfuzz-fault: version=1
// fault: The debug value of a store of another type is put above the cast that it names.

// -----
// regionfuzz: version=1 subject=mlir/mem2reg seed=3275441840
// id: "c53cad62baa3"
// kind: "invalid-ir"
// property: "dominance"
// subject: "mlir/mem2reg"
// pass: "mem2reg"
// pipeline: "builtin.module(mem2reg)"
// function: "MemorySlotPromoter::computeReachingDefInBlock"
// source: "Mem2Reg.cpp (MLIRTransforms)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "mem2reg"
// signature.symptom: "operand #_ does not dominate this use"
// signature.context: ["llvm.alloca","llvm.intr.dbg.declare","llvm.store"]
// signature.conditions: ["one value in two places"]
// signature.exact: true
#di_file = #llvm.di_file<"case.c" in "">
#di_local_variable = #llvm.di_local_variable<scope = #di_file, name = "variable", file = #di_file>
module {
  func.func @f0(%arg0: i16) {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.alloca %0 x f32 : (i32) -> !llvm.ptr
    llvm.intr.dbg.declare #di_local_variable = %1 : !llvm.ptr
    llvm.store %arg0, %1 : i16, !llvm.ptr
    return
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

// regionfuzz-fault: version=1
// fault: When a loaded value is stored back to a slot with a debug declaration, the new debug value names the erased load.

// -----
// regionfuzz: version=1 subject=mlir/mem2reg seed=3940575963
// id: "9e825a0347e4"
// kind: "crash"
// property: "references"
// subject: "mlir/mem2reg"
// pass: "mem2reg"
// pipeline: "builtin.module(mem2reg)"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "mem2reg"
// signature.symptom: "an erased value is still in use"
// signature.context: ["llvm.alloca","llvm.intr.dbg.declare","llvm.load","llvm.store"]
// signature.conditions: ["one value in two places"]
// signature.exact: true
#di_file = #llvm.di_file<"case.c" in "">
#di_local_variable = #llvm.di_local_variable<scope = #di_file, name = "variable", file = #di_file>
module {
  func.func @f0() {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.alloca %0 x i64 : (i32) -> !llvm.ptr
    llvm.intr.dbg.declare #di_local_variable = %1 : !llvm.ptr
    %2 = llvm.load %1 : !llvm.ptr -> i64
    llvm.store %2, %1 : i64, !llvm.ptr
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

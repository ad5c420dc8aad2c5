// regionfuzz-fault: version=1
// fault: A copy of a slot to itself leaves a use of an erased value.
// input: degenerate

// -----
// regionfuzz: version=1 subject=mlir/sroa seed=4250038799
// id: "0cc8a602131f"
// kind: "crash"
// property: "references"
// subject: "mlir/sroa"
// pass: "sroa"
// pipeline: "builtin.module(sroa)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "sroa"
// signature.symptom: "an erased value is still in use"
// signature.context: ["llvm.alloca","llvm.intr.memcpy","llvm.mlir.constant"]
// signature.conditions: ["one value in two places"]
// signature.exact: true
module {
  func.func @f0() {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.alloca %0 x !llvm.struct<(f32)> : (i32) -> !llvm.ptr
    %2 = llvm.mlir.constant(4 : i64) : i32
    "llvm.intr.memcpy"(%1, %1, %2) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(sroa)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

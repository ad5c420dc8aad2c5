// regionfuzz-fault: version=1
// fault: A `memset` through a `getelementptr` of zero is erased, and its value is lost.

// -----
// regionfuzz: version=1 subject=mlir/mem2reg seed=3229183453
// id: "65579fcfb778"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/mem2reg"
// pass: "mem2reg"
// pipeline: "builtin.module(mem2reg)"
// function: "mlir::tryToPromoteMemorySlots"
// source: "Mem2Reg.cpp (MLIRTransforms)"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "mem2reg"
// signature.symptom: "the result computes something else"
// signature.context: ["llvm.alloca","llvm.getelementptr","llvm.intr.memset","llvm.load","llvm.mlir.constant"]
// signature.conditions: ["one value in two places"]
module {
  func.func @f0(%arg0: i8 {regionfuzz.value = 5 : i8}) -> i16 {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.alloca %0 x i16 : (i32) -> !llvm.ptr
    %2 = llvm.getelementptr %1[0] : (!llvm.ptr) -> !llvm.ptr, i16
    %3 = llvm.mlir.constant(2 : i64) : i32
    "llvm.intr.memset"(%2, %arg0, %3) <{isVolatile = false}> : (!llvm.ptr, i8, i32) -> ()
    %4 = llvm.load %1 : !llvm.ptr -> i16
    return %4 : i16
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

// -----
// regionfuzz: version=1 subject=mlir/mem2reg seed=2563001511
// id: "4a0b7e4acfd3"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/mem2reg"
// pass: "mem2reg"
// pipeline: "builtin.module(mem2reg)"
// function: "mlir::tryToPromoteMemorySlots"
// source: "Mem2Reg.cpp (MLIRTransforms)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "mem2reg"
// signature.symptom: "the result computes something else"
// signature.context: ["llvm.alloca","llvm.getelementptr","llvm.intr.memcpy","llvm.intr.memset","llvm.mlir.constant"]
// signature.conditions: ["one value in two places"]
module {
  func.func @f0(%arg0: i8 {regionfuzz.value = 0 : i8}, %arg1: !llvm.ptr {regionfuzz.value = dense<0> : tensor<128x1xi64>}) {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.alloca %0 x i8 : (i32) -> !llvm.ptr
    %2 = llvm.getelementptr %1[0] : (!llvm.ptr) -> !llvm.ptr, i8
    %3 = llvm.mlir.constant(1 : i64) : i32
    "llvm.intr.memset"(%2, %arg0, %3) <{isVolatile = false}> : (!llvm.ptr, i8, i32) -> ()
    %4 = llvm.mlir.constant(1 : i64) : i32
    "llvm.intr.memcpy"(%arg1, %1, %4) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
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

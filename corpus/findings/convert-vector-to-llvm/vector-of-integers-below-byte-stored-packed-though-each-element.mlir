// regionfuzz-fault: version=1
// fault: A vector of integers below a byte is stored packed, though each element of its buffer has a byte.

// -----
// regionfuzz: version=1 subject=mlir/convert-vector-to-llvm seed=860684403
// id: "6552ba24484c"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/convert-vector-to-llvm"
// pass: "convert-vector-to-llvm"
// pipeline: "builtin.module(convert-vector-to-llvm)"
// function: "ConvertVectorToLLVMPass::runOnOperation"
// source: "ConvertVectorToLLVMPass.cpp (MLIRVectorToLLVMPass)"
// firstDifference.before: "`vector.store %arg0, %arg1[%c0] : memref<2xi2>, vector<2xi2>`"
// firstDifference.expected: "0 in element 1"
// firstDifference.after: "`llvm.store %arg0, %3 {alignment = 1 : i64} : vector<2xi2>, !llvm.ptr`"
// firstDifference.actual: "-2 in element 1"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-vector-to-llvm"
// signature.symptom: "the result computes something else"
// signature.conditions: ["another access"]
module {
  func.func @f0(%arg0: vector<2xi2> {regionfuzz.value = dense<[1, 0]> : tensor<2xi2>}, %arg1: memref<2xi2> {regionfuzz.value = dense<[1, -2]> : tensor<2xi2>}) attributes {regionfuzz.environment = 1 : i64} {
    %c0 = arith.constant 0 : index
    vector.store %arg0, %arg1[%c0] : memref<2xi2>, vector<2xi2>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-to-llvm seed=2824266685
// id: "5739b52c6dad"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/convert-to-llvm"
// pass: "convert-to-llvm"
// pipeline: "builtin.module(convert-to-llvm)"
// function: "StaticConvertToLLVM::transform"
// source: "ConvertToLLVMPass.cpp (MLIRConvertToLLVMPass)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-to-llvm"
// signature.symptom: "the result computes something else"
// signature.context: ["a branch"]
// signature.conditions: ["another access"]
module {
  func.func @f0(%arg0: vector<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg1: i8 {regionfuzz.value = 1 : i8}, %arg2: memref<2xi4> {regionfuzz.value = dense<[1, 2]> : tensor<2xi4>}, %arg3: i8 {regionfuzz.value = 1 : i8}) -> vector<2xi32> {
    %idx0 = index.constant 0
    %c0_i8 = arith.constant 0 : i8
    cf.br ^bb1(%c0_i8, %arg0 : i8, vector<2xi32>)
  ^bb1(%0: i8, %1: vector<2xi32>):  // 2 preds: ^bb0, ^bb2
    %2 = arith.cmpi slt, %0, %arg3 : i8
    cf.cond_br %2, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    %3 = vector.load %arg2[%idx0] : memref<2xi4>, vector<2xi4>
    %4 = arith.extui %3 : vector<2xi4> to vector<2xi32>
    cf.br ^bb1(%arg1, %4 : i8, vector<2xi32>)
  ^bb3:  // pred: ^bb1
    return %1 : vector<2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

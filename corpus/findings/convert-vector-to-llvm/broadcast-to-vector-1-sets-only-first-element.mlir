// regionfuzz-fault: version=1
// fault: A broadcast to `vector<[1]>` sets only the first element.

// -----
// regionfuzz: version=1 subject=mlir/convert-vector-to-llvm seed=2678602690
// id: "fd463d22b809"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/convert-vector-to-llvm"
// pass: "convert-vector-to-llvm"
// pipeline: "builtin.module(convert-vector-to-llvm)"
// function: "ConvertVectorToLLVMPass::runOnOperation"
// source: "ConvertVectorToLLVMPass.cpp (MLIRVectorToLLVMPass)"
// firstDifference.before: "`%0 = vector.broadcast %arg0 : i16 to vector<[1]xi16>`"
// firstDifference.expected: "9 in element 1"
// firstDifference.after: "`%2 = llvm.insertelement %arg0, %0[%1 : i32] : vector<[1]xi16>`"
// firstDifference.actual: "poison in element 1"
// ops: 3
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-vector-to-llvm"
// signature.symptom: "the result computes something else"
// signature.context: ["vector.broadcast"]
// signature.conditions: ["a scalable vector"]
module {
  func.func @f0(%arg0: i16 {regionfuzz.value = 9 : i16}) -> vector<[1]xi16> attributes {regionfuzz.environment = 2 : i64, regionfuzz.vscale = 4 : i64} {
    %0 = vector.broadcast %arg0 : i16 to vector<[1]xi16>
    return %0 : vector<[1]xi16>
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
// regionfuzz: version=1 subject=mlir/convert-vector-to-llvm seed=634190010
// id: "b88563573646"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/convert-vector-to-llvm"
// pass: "convert-vector-to-llvm"
// pipeline: "builtin.module(convert-vector-to-llvm)"
// function: "ConvertVectorToLLVMPass::runOnOperation"
// source: "ConvertVectorToLLVMPass.cpp (MLIRVectorToLLVMPass)"
// firstDifference.before: "`%0 = vector.create_mask %c0 : vector<[1]xi1>`"
// firstDifference.expected: "0 in element 1"
// firstDifference.after: "`%5 = arith.cmpi slt, %0, %4 : vector<[1]xi32>`"
// firstDifference.actual: "poison in element 1"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-vector-to-llvm"
// signature.symptom: "the result computes something else"
// signature.context: ["vector.create_mask"]
module {
  func.func @f0() -> vector<[1]xi1> attributes {regionfuzz.vscale = 4 : i64} {
    %c0 = arith.constant 0 : index
    %0 = vector.create_mask %c0 : vector<[1]xi1>
    return %0 : vector<[1]xi1>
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
// regionfuzz: version=1 subject=mlir/convert-vector-to-llvm seed=646745134
// id: "c47f40295fec"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/convert-vector-to-llvm"
// pass: "convert-vector-to-llvm"
// pipeline: "builtin.module(convert-vector-to-llvm)"
// function: "ConvertVectorToLLVMPass::runOnOperation"
// source: "ConvertVectorToLLVMPass.cpp (MLIRVectorToLLVMPass)"
// firstDifference.before: "`%0 = vector.transfer_read %arg0[%c0], %arg1, %cst {in_bounds = [true]} : memref<1xi16>, vector<[1]xi16>`"
// firstDifference.expected: "-1 in element 1"
// firstDifference.after: "`%2 = llvm.insertelement %arg1, %0[%1 : i32] : vector<[1]xi16>`"
// firstDifference.actual: "poison in element 1"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-vector-to-llvm"
// signature.symptom: "the result computes something else"
// signature.conditions: ["a scalable vector","another access"]
module {
  func.func @f0(%arg0: memref<1xi16> {regionfuzz.value = dense<159> : tensor<1xi16>}, %arg1: i16 {regionfuzz.value = -1 : i16}) -> vector<[1]xi16> attributes {regionfuzz.environment = 1 : i64, regionfuzz.vscale = 2 : i64} {
    %cst = arith.constant dense<false> : vector<[1]xi1>
    %c0 = arith.constant 0 : index
    %0 = vector.transfer_read %arg0[%c0], %arg1, %cst {in_bounds = [true]} : memref<1xi16>, vector<[1]xi16>
    return %0 : vector<[1]xi16>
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

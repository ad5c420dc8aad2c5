// regionfuzz-fault: version=1
// fault: The -1 in the expansion of `floordivsi` is extended with zeros beyond 64 bits.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/convert-to-llvm seed=2690175336
// id: "f1fd71240f70"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/convert-to-llvm"
// pass: "convert-to-llvm"
// pipeline: "builtin.module(convert-to-llvm)"
// function: "StaticConvertToLLVM::transform"
// source: "ConvertToLLVMPass.cpp (MLIRConvertToLLVMPass)"
// firstDifference.before: "`%0 = arith.floordivsi %arg0, %c3_i65 : i65`"
// firstDifference.expected: "-1 in element 1"
// firstDifference.after: "`%11 = llvm.select %8, %10, %1 : i1, i65`"
// firstDifference.actual: "0 in element 1"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-to-llvm"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.floordivsi"]
module {
  func.func @f0(%arg0: i65 {regionfuzz.value = dense<[-6687255606446186423, 1]> : tensor<2xi64>}) -> i65 attributes {regionfuzz.environment = 1 : i64} {
    %c3_i65 = arith.constant 3 : i65
    %0 = arith.floordivsi %arg0, %c3_i65 : i65
    return %0 : i65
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

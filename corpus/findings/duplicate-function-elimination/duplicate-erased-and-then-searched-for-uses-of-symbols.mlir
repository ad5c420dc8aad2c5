// regionfuzz-fault: version=1
// fault: A duplicate is erased, and then searched for uses of symbols.

// -----
// regionfuzz: version=1 subject=mlir/duplicate-function-elimination seed=2091482283
// id: "e861d92264c5"
// kind: "crash"
// property: "survives"
// subject: "mlir/duplicate-function-elimination"
// pass: "duplicate-function-elimination"
// pipeline: "builtin.module(duplicate-function-elimination)"
// blame: "mlir::SymbolTable::replaceAllSymbolUses"
// source: "SymbolTable.cpp (MLIRIR)"
// ops: 18
// stock: true
// flaky: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::SymbolTable::replaceAllSymbolUses"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::SymbolUserMap::replaceAllUsesWith"
// signature.conditions: ["a call","one value in two places"]
// signature.exact: true
module {
  func.func @f0() {
    return
  }
  func.func private @f6(%arg0: i64, %arg1: i64) -> i64 {
    %c1_i64 = arith.constant 1 : i64
    return %c1_i64 : i64
  }
  func.func private @f7(%arg0: i64, %arg1: i64) -> i64 {
    %c1_i64 = arith.constant 1 : i64
    return %c1_i64 : i64
  }
  func.func private @f8(%arg0: i64, %arg1: i64) -> i64 {
    %c64_i64 = arith.constant 64 : i64
    %0 = call @f6(%arg0, %c64_i64) : (i64, i64) -> i64
    %1 = call @f7(%0, %0) : (i64, i64) -> i64
    return %1 : i64
  }
  func.func private @f9(%arg0: i64, %arg1: i64) -> i64 {
    %c64_i64 = arith.constant 64 : i64
    %0 = call @f6(%arg0, %c64_i64) : (i64, i64) -> i64
    %1 = call @f7(%0, %0) : (i64, i64) -> i64
    return %1 : i64
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(duplicate-function-elimination)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// regionfuzz-fault: version=1
// fault: An emulated `index_castui` drops the high half of the index.
// upstream: none
// fixable: no

// -----
// regionfuzz: version=1 subject=mlir/arith-emulate-wide-int seed=1580383979
// id: "0ce82e0fcb28"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/arith-emulate-wide-int"
// pass: "arith-emulate-wide-int"
// pipeline: "builtin.module(arith-emulate-wide-int)"
// function: "EmulateWideIntPass::runOnOperation"
// source: "EmulateWideInt.cpp (MLIRArithTransforms)"
// firstDifference.before: "`%1 = arith.sitofp %0 : i64 to f64`"
// firstDifference.expected: "-8"
// firstDifference.after: "`%38 = arith.select %9, %37, %36 : f64`"
// firstDifference.actual: "4294967288"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "arith-emulate-wide-int"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.index_castui","arith.sitofp"]
// signature.conditions: ["a negative number"]
module {
  func.func @f1(%arg0: index {regionfuzz.value = -8 : index}) -> f64 {
    %0 = arith.index_castui %arg0 : index to i64
    %1 = arith.sitofp %0 : i64 to f64
    return %1 : f64
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-emulate-wide-int)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/arith-emulate-wide-int seed=178196453
// id: "474cdacca99b"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/arith-emulate-wide-int"
// pass: "arith-emulate-wide-int"
// pipeline: "builtin.module(arith-emulate-wide-int)"
// function: "EmulateWideIntPass::runOnOperation"
// source: "EmulateWideInt.cpp (MLIRArithTransforms)"
// firstDifference.before: "`%1 = arith.index_castui %0 : i64 to index`"
// firstDifference.expected: "4294967297"
// firstDifference.after: "`%3 = arith.index_castui %2 : i32 to index`"
// firstDifference.actual: "1"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "arith-emulate-wide-int"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.index_castui"]
// signature.conditions: ["a large number"]
module {
  func.func @f0(%arg0: index {regionfuzz.value = 4294967297 : index}) -> index {
    %0 = arith.index_castui %arg0 : index to i64
    %1 = arith.index_castui %0 : i64 to index
    return %1 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-emulate-wide-int)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/arith-emulate-wide-int seed=815978651
// id: "1e6328f53a8b"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/arith-emulate-wide-int"
// pass: "arith-emulate-wide-int"
// pipeline: "builtin.module(arith-emulate-wide-int)"
// function: "EmulateWideIntPass::runOnOperation"
// source: "EmulateWideInt.cpp (MLIRArithTransforms)"
// firstDifference.before: "`%1 = arith.sitofp %0 : i64 to f64`"
// firstDifference.expected: "2147483648"
// firstDifference.after: "`%41 = arith.select %12, %40, %39 : f64`"
// firstDifference.actual: "-2147483648"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "arith-emulate-wide-int"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.index_cast","arith.sitofp"]
// signature.conditions: ["a large number"]
module {
  func.func @f0(%arg0: index {regionfuzz.value = 2147483648 : index}) -> f64 attributes {regionfuzz.environment = 1 : i64} {
    %0 = arith.index_cast %arg0 : index to i64
    %1 = arith.sitofp %0 : i64 to f64
    return %1 : f64
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-emulate-wide-int)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/arith-emulate-wide-int seed=3321419669
// id: "56b32ef3a50e"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/arith-emulate-wide-int"
// pass: "arith-emulate-wide-int"
// pipeline: "builtin.module(arith-emulate-wide-int)"
// function: "EmulateWideIntPass::runOnOperation"
// source: "EmulateWideInt.cpp (MLIRArithTransforms)"
// firstDifference.before: "`%1 = arith.index_castui %0 : i64 to index`"
// firstDifference.expected: "-22527"
// firstDifference.after: "`%6 = arith.index_castui %5 : i32 to index`"
// firstDifference.actual: "4294944769"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "arith-emulate-wide-int"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.index_cast","arith.index_castui"]
// signature.conditions: ["a large number"]
module {
  func.func @f0(%arg0: index {regionfuzz.value = -22527 : index}) -> index {
    %0 = arith.index_cast %arg0 : index to i64
    %1 = arith.index_castui %0 : i64 to index
    return %1 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-emulate-wide-int)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/arith-emulate-wide-int seed=76924147
// id: "d8a03c414e14"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/arith-emulate-wide-int"
// pass: "arith-emulate-wide-int"
// pipeline: "builtin.module(arith-emulate-wide-int)"
// function: "EmulateWideIntPass::runOnOperation"
// source: "EmulateWideInt.cpp (MLIRArithTransforms)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = [\"parallel\"]} ins(%arg1, %`"
// firstDifference.expected: "8.051331e+18"
// firstDifference.after: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = [\"parallel\"]} ins(%arg1, %`"
// firstDifference.actual: "1603122432"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "arith-emulate-wide-int"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.index_cast","arith.sitofp","linalg.generic"]
// signature.conditions: ["a large number"]
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: index {regionfuzz.value = 8051331096090883385 : index}, %arg1: tensor<1xf32> {regionfuzz.value = dense<-1.000000e-30> : tensor<1xf32>}) -> tensor<1xf32> attributes {regionfuzz.environment = 1 : i64} {
    %cst = arith.constant dense<6.000000e+00> : tensor<1xf32>
    %0 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel"]} ins(%arg1, %cst : tensor<1xf32>, tensor<1xf32>) outs(%arg1 : tensor<1xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %1 = arith.index_cast %arg0 : index to i64
      %2 = arith.sitofp %1 : i64 to f32
      linalg.yield %2 : f32
    } -> tensor<1xf32>
    return %0 : tensor<1xf32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-emulate-wide-int)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/arith-emulate-wide-int seed=3321419669
// id: "2a2dde2491b9"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/arith-emulate-wide-int"
// pass: "arith-emulate-wide-int"
// pipeline: "builtin.module(arith-emulate-wide-int)"
// function: "EmulateWideIntPass::runOnOperation"
// source: "EmulateWideInt.cpp (MLIRArithTransforms)"
// firstDifference.before: "`%1 = arith.index_castui %0 : i64 to index`"
// firstDifference.expected: "-6"
// firstDifference.after: "`%6 = arith.index_castui %5 : i32 to index`"
// firstDifference.actual: "4294967290"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "arith-emulate-wide-int"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.index_cast","arith.index_castui"]
// signature.conditions: ["a negative number"]
module {
  func.func @f0(%arg0: index {regionfuzz.value = -6 : index}) -> index {
    %0 = arith.index_cast %arg0 : index to i64
    %1 = arith.index_castui %0 : i64 to index
    return %1 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-emulate-wide-int)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/arith-emulate-wide-int seed=76924147
// id: "929ef4619445"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/arith-emulate-wide-int"
// pass: "arith-emulate-wide-int"
// pipeline: "builtin.module(arith-emulate-wide-int)"
// function: "EmulateWideIntPass::runOnOperation"
// source: "EmulateWideInt.cpp (MLIRArithTransforms)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = [\"parallel\"]} ins(%arg1, %`"
// firstDifference.expected: "-2"
// firstDifference.after: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = [\"parallel\"]} ins(%arg1, %`"
// firstDifference.actual: "4294967296"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "arith-emulate-wide-int"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.index_castui","arith.sitofp","linalg.generic"]
// signature.conditions: ["a negative number"]
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: index {regionfuzz.value = -2 : index}, %arg1: tensor<1xf32> {regionfuzz.value = dense<3.000000e+00> : tensor<1xf32>}) -> tensor<1xf32> {
    %cst = arith.constant dense<6.000000e+00> : tensor<1xf32>
    %0 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel"]} ins(%arg1, %cst : tensor<1xf32>, tensor<1xf32>) outs(%arg1 : tensor<1xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %1 = arith.index_castui %arg0 : index to i64
      %2 = arith.sitofp %1 : i64 to f32
      linalg.yield %2 : f32
    } -> tensor<1xf32>
    return %0 : tensor<1xf32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-emulate-wide-int)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/memref-emulate-wide-int seed=2260092394
// id: "4f7820d53762"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/memref-emulate-wide-int"
// pass: "memref-emulate-wide-int"
// pipeline: "builtin.module(memref-emulate-wide-int)"
// function: "EmulateWideIntPass::runOnOperation"
// source: "EmulateWideInt.cpp (MLIRMemRefTransforms)"
// firstDifference.before: "`%1 = arith.sitofp %0 : i64 to f64`"
// firstDifference.expected: "-9223372036854775808"
// firstDifference.after: "`%38 = arith.select %9, %37, %36 : f64`"
// firstDifference.actual: "0"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "memref-emulate-wide-int"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.index_castui","arith.sitofp"]
// signature.conditions: ["a large number"]
module {
  func.func @f0(%arg0: index {regionfuzz.value = -9223372036854775808 : index}) -> f64 attributes {regionfuzz.environment = 1 : i64} {
    %0 = arith.index_castui %arg0 : index to i64
    %1 = arith.sitofp %0 : i64 to f64
    return %1 : f64
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(memref-emulate-wide-int)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/memref-emulate-wide-int seed=2260092394
// id: "75276e5f6be5"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/memref-emulate-wide-int"
// pass: "memref-emulate-wide-int"
// pipeline: "builtin.module(memref-emulate-wide-int)"
// function: "EmulateWideIntPass::runOnOperation"
// source: "EmulateWideInt.cpp (MLIRMemRefTransforms)"
// firstDifference.before: "`%1 = arith.sitofp %0 : i64 to f64`"
// firstDifference.expected: "-1"
// firstDifference.after: "`%38 = arith.select %9, %37, %36 : f64`"
// firstDifference.actual: "4294967295"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "memref-emulate-wide-int"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.index_castui","arith.sitofp"]
// signature.conditions: ["a negative number"]
module {
  func.func @f0(%arg0: index {regionfuzz.value = -1 : index}) -> f64 {
    %0 = arith.index_castui %arg0 : index to i64
    %1 = arith.sitofp %0 : i64 to f64
    return %1 : f64
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(memref-emulate-wide-int)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/memref-emulate-wide-int seed=4243369690
// id: "c1b5879379ca"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/memref-emulate-wide-int"
// pass: "memref-emulate-wide-int"
// pipeline: "builtin.module(memref-emulate-wide-int)"
// function: "EmulateWideIntPass::runOnOperation"
// source: "EmulateWideInt.cpp (MLIRMemRefTransforms)"
// firstDifference.before: "`%1 = arith.sitofp %0 : i64 to f32`"
// firstDifference.expected: "4294967296"
// firstDifference.after: "`%41 = arith.select %12, %40, %39 : f32`"
// firstDifference.actual: "-1"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "memref-emulate-wide-int"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.index_cast","arith.sitofp"]
// signature.conditions: ["a large number"]
module {
  func.func @f0(%arg0: index {regionfuzz.value = 4294967295 : index}) -> f32 attributes {regionfuzz.environment = 3 : i64} {
    %0 = arith.index_cast %arg0 : index to i64
    %1 = arith.sitofp %0 : i64 to f32
    return %1 : f32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(memref-emulate-wide-int)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/memref-emulate-wide-int seed=3974175245
// id: "e583210d3aeb"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/memref-emulate-wide-int"
// pass: "memref-emulate-wide-int"
// pipeline: "builtin.module(memref-emulate-wide-int)"
// function: "EmulateWideIntPass::runOnOperation"
// source: "EmulateWideInt.cpp (MLIRMemRefTransforms)"
// firstDifference.before: "`%1 = arith.uitofp %0 : i64 to f64`"
// firstDifference.expected: "18446744073709551616"
// firstDifference.after: "`%9 = arith.select %4, %5, %8 : f64`"
// firstDifference.actual: "4294967289"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "memref-emulate-wide-int"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.index_castui","arith.uitofp"]
// signature.conditions: ["a negative number"]
module {
  func.func @f0(%arg0: index {regionfuzz.value = -7 : index}) -> f64 {
    %0 = arith.index_castui %arg0 : index to i64
    %1 = arith.uitofp %0 : i64 to f64
    return %1 : f64
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(memref-emulate-wide-int)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/arith-emulate-wide-int seed=838389158
// id: "e6c333db360f"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/arith-emulate-wide-int"
// pass: "arith-emulate-wide-int"
// pipeline: "builtin.module(arith-emulate-wide-int)"
// function: "EmulateWideIntPass::runOnOperation"
// source: "EmulateWideInt.cpp (MLIRArithTransforms)"
// firstDifference.before: "`%1 = arith.sitofp %0 : i64 to f64`"
// firstDifference.expected: "-24286"
// firstDifference.after: "`%38 = arith.select %9, %37, %36 : f64`"
// firstDifference.actual: "4294943010"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "arith-emulate-wide-int"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.index_castui","arith.sitofp"]
// signature.conditions: ["a large number"]
module {
  func.func @f0(%arg0: index {regionfuzz.value = -24286 : index}) -> f64 {
    %0 = arith.index_castui %arg0 : index to i64
    %1 = arith.sitofp %0 : i64 to f64
    return %1 : f64
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-emulate-wide-int)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/arith-emulate-wide-int seed=1142971263
// id: "1e4079d080d0"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/arith-emulate-wide-int"
// pass: "arith-emulate-wide-int"
// pipeline: "builtin.module(arith-emulate-wide-int)"
// function: "EmulateWideIntPass::runOnOperation"
// source: "EmulateWideInt.cpp (MLIRArithTransforms)"
// firstDifference.before: "`%1 = arith.uitofp %0 : i64 to f64`"
// firstDifference.expected: "18446744073709551616"
// firstDifference.after: "`%9 = arith.select %4, %5, %8 : f64`"
// firstDifference.actual: "4294967288"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "arith-emulate-wide-int"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.index_castui","arith.uitofp"]
// signature.conditions: ["a negative number"]
module {
  func.func @f0(%arg0: index {regionfuzz.value = -8 : index}) -> f64 {
    %0 = arith.index_castui %arg0 : index to i64
    %1 = arith.uitofp %0 : i64 to f64
    return %1 : f64
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-emulate-wide-int)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/arith-emulate-wide-int seed=2293804447
// id: "70ae8102b7a0"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/arith-emulate-wide-int"
// pass: "arith-emulate-wide-int"
// pipeline: "builtin.module(arith-emulate-wide-int)"
// function: "EmulateWideIntPass::runOnOperation"
// source: "EmulateWideInt.cpp (MLIRArithTransforms)"
// firstDifference.before: "`%1 = arith.index_cast %0 : i64 to index`"
// firstDifference.expected: "446270300600421130"
// firstDifference.after: "`%6 = arith.index_cast %5 : i32 to index`"
// firstDifference.actual: "1427655434"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "arith-emulate-wide-int"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.index_cast"]
// signature.conditions: ["a large number"]
module {
  func.func @f0(%arg0: index {regionfuzz.value = 446270300600421130 : index}) -> index attributes {regionfuzz.environment = 3 : i64} {
    %0 = arith.index_cast %arg0 : index to i64
    %1 = arith.index_cast %0 : i64 to index
    return %1 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-emulate-wide-int)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/memref-emulate-wide-int seed=297132264
// id: "050812a6d0eb"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/memref-emulate-wide-int"
// pass: "memref-emulate-wide-int"
// pipeline: "builtin.module(memref-emulate-wide-int)"
// function: "EmulateWideIntPass::runOnOperation"
// source: "EmulateWideInt.cpp (MLIRMemRefTransforms)"
// firstDifference.before: "`%1 = arith.index_castui %0 : i64 to index`"
// firstDifference.expected: "-8"
// firstDifference.after: "`%3 = arith.index_castui %2 : i32 to index`"
// firstDifference.actual: "4294967288"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "memref-emulate-wide-int"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.index_castui"]
// signature.conditions: ["a negative number"]
module {
  func.func @f0(%arg0: index {regionfuzz.value = -8 : index}) -> index {
    %0 = arith.index_castui %arg0 : index to i64
    %1 = arith.index_castui %0 : i64 to index
    return %1 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(memref-emulate-wide-int)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/memref-emulate-wide-int seed=297132264
// id: "bedc3f0861f0"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/memref-emulate-wide-int"
// pass: "memref-emulate-wide-int"
// pipeline: "builtin.module(memref-emulate-wide-int)"
// function: "EmulateWideIntPass::runOnOperation"
// source: "EmulateWideInt.cpp (MLIRMemRefTransforms)"
// firstDifference.before: "`%1 = arith.index_castui %0 : i64 to index`"
// firstDifference.expected: "-32768"
// firstDifference.after: "`%3 = arith.index_castui %2 : i32 to index`"
// firstDifference.actual: "4294934528"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "memref-emulate-wide-int"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.index_castui"]
// signature.conditions: ["a large number"]
module {
  func.func @f0(%arg0: index {regionfuzz.value = -32768 : index}) -> index {
    %0 = arith.index_castui %arg0 : index to i64
    %1 = arith.index_castui %0 : i64 to index
    return %1 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(memref-emulate-wide-int)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/memref-emulate-wide-int seed=1822802107
// id: "e9f0aeed15cc"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/memref-emulate-wide-int"
// pass: "memref-emulate-wide-int"
// pipeline: "builtin.module(memref-emulate-wide-int)"
// function: "EmulateWideIntPass::runOnOperation"
// source: "EmulateWideInt.cpp (MLIRMemRefTransforms)"
// firstDifference.before: "`%1 = arith.index_cast %0 : i64 to index`"
// firstDifference.expected: "-8299197462553582566"
// firstDifference.after: "`%6 = arith.index_cast %5 : i32 to index`"
// firstDifference.actual: "-72637414"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "memref-emulate-wide-int"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.index_cast"]
// signature.conditions: ["a large number"]
module {
  func.func @f0(%arg0: index {regionfuzz.value = -8299197462553582566 : index}) -> index attributes {regionfuzz.environment = 1 : i64} {
    %0 = arith.index_cast %arg0 : index to i64
    %1 = arith.index_cast %0 : i64 to index
    return %1 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(memref-emulate-wide-int)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/arith-emulate-wide-int seed=1208236893
// id: "1dca44696f65"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/arith-emulate-wide-int"
// pass: "arith-emulate-wide-int"
// pipeline: "builtin.module(arith-emulate-wide-int)"
// function: "EmulateWideIntPass::runOnOperation"
// source: "EmulateWideInt.cpp (MLIRArithTransforms)"
// firstDifference.before: "`%1 = arith.index_cast %0 : i64 to index`"
// firstDifference.expected: "4294967295"
// firstDifference.after: "`%2 = arith.index_cast %1 : i32 to index`"
// firstDifference.actual: "-1"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "arith-emulate-wide-int"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.extui","arith.index_cast"]
// signature.conditions: ["a negative number"]
module {
  func.func @f1(%arg0: i32 {regionfuzz.value = -1 : i32}) -> index {
    %0 = arith.extui %arg0 : i32 to i64
    %1 = arith.index_cast %0 : i64 to index
    return %1 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-emulate-wide-int)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

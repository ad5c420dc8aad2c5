// regionfuzz-fault: version=1
// fault: A cast is folded into the carried value of an `scf.for`, though the loop changes its shape.

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=2279624282
// id: "932f6d8ed427"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "ForOpTensorCastFolder"
// function: "ForOpTensorCastFolder"
// source: "SCF.cpp (MLIRSCFDialect)"
// firstDifference.before: "`%0 = scf.for %arg3 = %c0 to %c4 step %c1 iter_args(%arg4 = %padded) -> (tensor<?xf32>) {...}`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%cast_0 = tensor.cast %arg2 : tensor<?xf32> to tensor<4xf32>`"
// firstDifference.actual: "undefined behaviour (shape or layout differs from the type)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "ForOpTensorCastFolder"
// signature.symptom: "the result is undefined: shape or layout differs from the type"
// signature.context: ["scf.for","tensor.pad"]
// signature.conditions: ["a dynamic size"]
module {
  func.func @f0(%arg0: f32 {regionfuzz.value = 1.000000e+00 : f32}, %arg1: tensor<2xf32> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf32>}, %arg2: tensor<?xf32> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00]> : tensor<8xf32>}) -> tensor<?xf32> {
    %c2 = arith.constant 2 : index
    %cst = arith.constant -0.000000e+00 : f32
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    %padded = tensor.pad %arg1 low[0] high[%c2] {
    ^bb0(%arg3: index):
      tensor.yield %cst : f32
    } : tensor<2xf32> to tensor<?xf32>
    %0 = scf.for %arg3 = %c0 to %c4 step %c1 iter_args(%arg4 = %padded) -> (tensor<?xf32>) {
      %padded_0 = tensor.pad %arg2 low[0] high[0] {
      ^bb0(%arg5: index):
        tensor.yield %arg0 : f32
      } : tensor<?xf32> to tensor<?xf32>
      scf.yield %padded_0 : tensor<?xf32>
    }
    return %0 : tensor<?xf32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=2280782506
// id: "95f7020ef3e6"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "ForOpTensorCastFolder"
// function: "ForOpTensorCastFolder"
// source: "SCF.cpp (MLIRSCFDialect)"
// firstDifference.before: "`%0 = scf.for %arg1 = %c0 to %c2 step %c1 iter_args(%arg2 = %cast) -> (tensor<?x?xi32>) {...}`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%cast_1 = tensor.cast %cast_0 : tensor<?x?xi32> to tensor<2x2xi32>`"
// firstDifference.actual: "undefined behaviour (shape or layout differs from the type)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "ForOpTensorCastFolder"
// signature.symptom: "the result is undefined: shape or layout differs from the type"
// signature.context: ["scf.for","tensor.cast","tensor.pad"]
module {
  func.func @f0(%arg0: tensor<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}) -> tensor<?x?xi32> {
    %c4_i32 = arith.constant 4 : i32
    %cast = tensor.cast %arg0 : tensor<2x2xi32> to tensor<?x?xi32>
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %0 = scf.for %arg1 = %c0 to %c2 step %c1 iter_args(%arg2 = %cast) -> (tensor<?x?xi32>) {
      %padded = tensor.pad %arg2 nofold low[1, 1] high[1, 3] {
      ^bb0(%arg3: index, %arg4: index):
        tensor.yield %c4_i32 : i32
      } : tensor<?x?xi32> to tensor<?x?xi32>
      scf.yield %padded : tensor<?x?xi32>
    }
    return %0 : tensor<?x?xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-greedy-fusion seed=3741476124
// id: "7436b2522af2"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-linalg-greedy-fusion"
// pass: "test-linalg-greedy-fusion"
// pipeline: "builtin.module(func.func(test-linalg-greedy-fusion))"
// blame: "ForOpTensorCastFolder"
// function: "ForOpTensorCastFolder"
// source: "SCF.cpp (MLIRSCFDialect)"
// ops: 11
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "ForOpTensorCastFolder"
// signature.symptom: "the result computes something else"
// signature.context: ["scf.for","tensor.empty"]
module {
  func.func @f0(%arg0: tensor<2xi8> {regionfuzz.value = dense<0> : tensor<2xi8>}, %arg1: index {regionfuzz.value = 3 : index}) -> tensor<?x?xi8> {
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %arg0, %c0 : tensor<2xi8>
    %0 = tensor.empty(%dim, %arg1) : tensor<?x?xi8>
    %c0_0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %1 = scf.for %arg2 = %c0_0 to %c2 step %c1 iter_args(%arg3 = %0) -> (tensor<?x?xi8>) {
      %2 = tensor.empty(%arg1, %dim) : tensor<?x?xi8>
      scf.yield %2 : tensor<?x?xi8>
    }
    return %1 : tensor<?x?xi8>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-linalg-greedy-fusion))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=856873658
// id: "b2aad76ce9da"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "ForOpTensorCastFolder"
// function: "ForOpTensorCastFolder"
// source: "SCF.cpp (MLIRSCFDialect)"
// firstDifference.before: "`%0 = scf.for %arg4 = %c0 to %arg3 step %c1 iter_args(%arg5 = %unpack) -> (tensor<?x?xf64>) {...}`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%cast_1 = tensor.cast %arg1 : tensor<?x?xf64> to tensor<?x2xf64>`"
// firstDifference.actual: "undefined behaviour (shape or layout differs from the type)"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "ForOpTensorCastFolder"
// signature.symptom: "the result is undefined: shape or layout differs from the type"
// signature.context: ["linalg.unpack","scf.for"]
module {
  func.func @f0(%arg0: tensor<2x2x2xf64> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]], [[5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00]]]> : tensor<2x2x2xf64>}, %arg1: tensor<?x?xf64> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00], [4.000000e+00, 5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00, 9.000000e+00], [1.000000e+01, 1.100000e+01, 1.200000e+01], [1.300000e+01, 1.400000e+01, 1.500000e+01], [1.600000e+01, 1.700000e+01, 1.800000e+01], [1.900000e+01, 2.000000e+01, 2.100000e+01]]> : tensor<7x3xf64>}, %arg2: tensor<?x?xf64> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00]]> : tensor<4x2xf64>}, %arg3: index {regionfuzz.value = 1 : index}) -> tensor<?x?xf64> {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %unpack = linalg.unpack %arg0 inner_dims_pos = [0] inner_tiles = [2] into %arg2 : tensor<2x2x2xf64> -> tensor<?x?xf64>
    %0 = scf.for %arg4 = %c0 to %arg3 step %c1 iter_args(%arg5 = %unpack) -> (tensor<?x?xf64>) {
      scf.yield %arg1 : tensor<?x?xf64>
    }
    return %0 : tensor<?x?xf64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=441849269
// id: "d9ebc406d674"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize{top-down=false})"
// blame: "ForOpTensorCastFolder"
// function: "ForOpTensorCastFolder"
// source: "SCF.cpp (MLIRSCFDialect)"
// firstDifference.before: "`%0 = scf.for %arg3 = %c0 to %c2 step %c1 iter_args(%arg4 = %padded) -> (tensor<?x?xf32>) {...}`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%cast_1 = tensor.cast %cast_0 : tensor<?x?xf32> to tensor<?x5xf32>`"
// firstDifference.actual: "undefined behaviour (shape or layout differs from the type)"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "ForOpTensorCastFolder"
// signature.symptom: "the result is undefined: shape or layout differs from the type"
// signature.context: ["scf.for","tensor.pad"]
module {
  func.func @f0(%arg0: f32 {regionfuzz.value = 0.000000e+00 : f32}, %arg1: tensor<2x2xf32> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf32>}, %arg2: index {regionfuzz.value = 8 : index}) -> tensor<?x?xf32> {
    %c2 = arith.constant 2 : index
    %c6 = arith.constant 6 : index
    %c7 = arith.constant 7 : index
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %padded = tensor.pad %arg1 low[2, %c0] high[%arg2, 3] {
    ^bb0(%arg3: index, %arg4: index):
      tensor.yield %arg0 : f32
    } : tensor<2x2xf32> to tensor<?x?xf32>
    %0 = scf.for %arg3 = %c0 to %c2 step %c1 iter_args(%arg4 = %padded) -> (tensor<?x?xf32>) {
      %1 = tensor.empty(%c7, %c6) : tensor<?x?xf32>
      scf.yield %1 : tensor<?x?xf32>
    }
    return %0 : tensor<?x?xf32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize{top-down=false})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=646429186
// id: "2453f1adcefb"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "ForOpTensorCastFolder"
// function: "ForOpTensorCastFolder"
// source: "SCF.cpp (MLIRSCFDialect)"
// firstDifference.before: "`%0 = scf.for %arg4 = %c0 to %c7 step %c1 iter_args(%arg5 = %cast) -> (tensor<?xi32>) {...}`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%cast_0 = tensor.cast %arg3 : tensor<?xi32> to tensor<2xi32>`"
// firstDifference.actual: "undefined behaviour (shape or layout differs from the type)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "ForOpTensorCastFolder"
// signature.symptom: "the result is undefined: shape or layout differs from the type"
// signature.context: ["scf.for","tensor.cast"]
module {
  func.func @f0(%arg0: tensor<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg1: tensor<?xi32> {regionfuzz.value = dense<0> : tensor<16xi32>}, %arg2: index {regionfuzz.value = 1 : index}, %arg3: tensor<?xi32> {regionfuzz.value = dense<0> : tensor<16xi32>}) -> tensor<?xi32> {
    %c0 = arith.constant 0 : index
    %c7 = arith.constant 7 : index
    %c1 = arith.constant 1 : index
    %cast = tensor.cast %arg0 : tensor<2xi32> to tensor<?xi32>
    %0 = scf.for %arg4 = %c0 to %c7 step %c1 iter_args(%arg5 = %cast) -> (tensor<?xi32>) {
      %extracted_slice = tensor.extract_slice %arg1[%arg2] [2] [1] : tensor<?xi32> to tensor<2xi32>
      scf.yield %arg3 : tensor<?xi32>
    }
    return %0 : tensor<?xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=1365447016
// id: "33f1d9f5dfb4"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "ForOpTensorCastFolder"
// function: "ForOpTensorCastFolder"
// source: "SCF.cpp (MLIRSCFDialect)"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "ForOpTensorCastFolder"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.fill","linalg.pack","scf.for","tensor.extract_slice"]
module {
  func.func @f0(%arg0: tensor<4x4x4xf32> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00], [9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01], [1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01]], [[1.700000e+01, 1.800000e+01, 1.900000e+01, 2.000000e+01], [2.100000e+01, 2.200000e+01, 2.300000e+01, 2.400000e+01], [2.500000e+01, 2.600000e+01, 2.700000e+01, 2.800000e+01], [2.900000e+01, 3.000000e+01, 3.100000e+01, 3.200000e+01]], [[3.300000e+01, 3.400000e+01, 3.500000e+01, 3.600000e+01], [3.700000e+01, 3.800000e+01, 3.900000e+01, 4.000000e+01], [4.100000e+01, 4.200000e+01, 4.300000e+01, 4.400000e+01], [4.500000e+01, 4.600000e+01, 4.700000e+01, 4.800000e+01]], [[4.900000e+01, 5.000000e+01, 5.100000e+01, 5.200000e+01], [5.300000e+01, 5.400000e+01, 5.500000e+01, 5.600000e+01], [5.700000e+01, 5.800000e+01, 5.900000e+01, 6.000000e+01], [6.100000e+01, 6.200000e+01, 6.300000e+01, 6.400000e+01]]]> : tensor<4x4x4xf32>}, %arg1: tensor<2x4x4x2xf32> {regionfuzz.value = dense<[[[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00]], [[9.000000e+00, 1.000000e+01], [1.100000e+01, 1.200000e+01], [1.300000e+01, 1.400000e+01], [1.500000e+01, 1.600000e+01]], [[1.700000e+01, 1.800000e+01], [1.900000e+01, 2.000000e+01], [2.100000e+01, 2.200000e+01], [2.300000e+01, 2.400000e+01]], [[2.500000e+01, 2.600000e+01], [2.700000e+01, 2.800000e+01], [2.900000e+01, 3.000000e+01], [3.100000e+01, 3.200000e+01]]], [[[3.300000e+01, 3.400000e+01], [3.500000e+01, 3.600000e+01], [3.700000e+01, 3.800000e+01], [3.900000e+01, 4.000000e+01]], [[4.100000e+01, 4.200000e+01], [4.300000e+01, 4.400000e+01], [4.500000e+01, 4.600000e+01], [4.700000e+01, 4.800000e+01]], [[4.900000e+01, 5.000000e+01], [5.100000e+01, 5.200000e+01], [5.300000e+01, 5.400000e+01], [5.500000e+01, 5.600000e+01]], [[5.700000e+01, 5.800000e+01], [5.900000e+01, 6.000000e+01], [6.100000e+01, 6.200000e+01], [6.300000e+01, 6.400000e+01]]]]> : tensor<2x4x4x2xf32>}, %arg2: tensor<4x?x4xf32> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00], [9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01], [1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01]], [[1.700000e+01, 1.800000e+01, 1.900000e+01, 2.000000e+01], [2.100000e+01, 2.200000e+01, 2.300000e+01, 2.400000e+01], [2.500000e+01, 2.600000e+01, 2.700000e+01, 2.800000e+01], [2.900000e+01, 3.000000e+01, 3.100000e+01, 3.200000e+01]], [[3.300000e+01, 3.400000e+01, 3.500000e+01, 3.600000e+01], [3.700000e+01, 3.800000e+01, 3.900000e+01, 4.000000e+01], [4.100000e+01, 4.200000e+01, 4.300000e+01, 4.400000e+01], [4.500000e+01, 4.600000e+01, 4.700000e+01, 4.800000e+01]], [[4.900000e+01, 5.000000e+01, 5.100000e+01, 5.200000e+01], [5.300000e+01, 5.400000e+01, 5.500000e+01, 5.600000e+01], [5.700000e+01, 5.800000e+01, 5.900000e+01, 6.000000e+01], [6.100000e+01, 6.200000e+01, 6.300000e+01, 6.400000e+01]]]> : tensor<4x4x4xf32>}, %arg3: index {regionfuzz.value = 0 : index}) -> (tensor<2x4x4x2xf32>, tensor<4x?x4xf32>) {
    %cst = arith.constant -1.000000e+00 : f32
    %0 = linalg.fill ins(%cst : f32) outs(%arg2 : tensor<4x?x4xf32>) -> tensor<4x?x4xf32>
    %pack = linalg.pack %0 inner_dims_pos = [0] inner_tiles = [2] into %arg1 : tensor<4x?x4xf32> -> tensor<2x4x4x2xf32>
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c2 = arith.constant 2 : index
    %1 = scf.for %arg4 = %c0 to %c3 step %c2 iter_args(%arg5 = %0) -> (tensor<4x?x4xf32>) {
      %extracted_slice = tensor.extract_slice %arg0[0, 0, 0] [4, %arg3, 4] [1, 1, 1] : tensor<4x4x4xf32> to tensor<4x?x4xf32>
      scf.yield %extracted_slice : tensor<4x?x4xf32>
    }
    return %pack, %1 : tensor<2x4x4x2xf32>, tensor<4x?x4xf32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-greedy-fusion seed=3616794907
// id: "26aa9d10d72b"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-linalg-greedy-fusion"
// pass: "test-linalg-greedy-fusion"
// pipeline: "builtin.module(func.func(test-linalg-greedy-fusion))"
// function: "mlir::moveLoopInvariantCode"
// source: "LoopInvariantCodeMotionUtils.cpp (MLIRTransformUtils)"
// firstDifference.before: "`%0 = scf.for %arg5 = %arg0 to %c2_0 step %c2 iter_args(%arg6 = %extracted_slice) -> (tensor<?x?xf32>) {...}`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%cast = tensor.cast %arg1 : tensor<?x?xf32> to tensor<1x?xf32>`"
// firstDifference.actual: "undefined behaviour (shape or layout differs from the type)"
// ops: 9
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "test-linalg-greedy-fusion"
// signature.symptom: "the result is undefined: shape or layout differs from the type"
// signature.context: ["scf.for","tensor.extract_slice"]
// signature.conditions: ["an empty loop"]
module {
  func.func @f0(%arg0: index {regionfuzz.value = 2 : index}, %arg1: tensor<?x?xf32> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00], [9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01], [1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01]]> : tensor<4x4xf32>}, %arg2: tensor<1x2xf32> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00]]> : tensor<1x2xf32>}, %arg3: index {regionfuzz.value = 0 : index}, %arg4: index {regionfuzz.value = 2 : index}) -> tensor<?x?xf32> {
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2_0 = arith.constant 2 : index
    %extracted_slice = tensor.extract_slice %arg2[%c0, %arg4] [%c1, %arg3] [1, 1] : tensor<1x2xf32> to tensor<?x?xf32>
    %0 = scf.for %arg5 = %arg0 to %c2_0 step %c2 iter_args(%arg6 = %extracted_slice) -> (tensor<?x?xf32>) {
      scf.yield %arg1 : tensor<?x?xf32>
    }
    return %0 : tensor<?x?xf32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-linalg-greedy-fusion))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

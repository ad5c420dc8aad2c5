// regionfuzz-fault: version=1
// fault: A transfer of a scalable vector is taken to be in bounds if its smallest size is.

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=1292636349
// id: "cf7253a91711"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "fold of 'vector.transfer_write'"
// function: "mlir::vector::TransferWriteOp::fold"
// source: "VectorOps.cpp (MLIRVectorDialect)"
// firstDifference.before: "`%0 = vector.transfer_write %arg1, %arg0[%c0, %c0] {in_bounds = [true, false]} : vector<2x[2]xi32>, tensor<2x2xi32>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%0 = vector.transfer_write %arg1, %arg0[%c0, %c0] {in_bounds = [true, true]} : vector<2x[2]xi32>, tensor<2x2xi32>`"
// firstDifference.actual: "undefined behaviour (access out of bounds)"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "fold of 'vector.transfer_write'"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["vector.transfer_write"]
// signature.conditions: ["a scalable vector"]
module {
  func.func @f0(%arg0: tensor<2x2xi32> {regionfuzz.value = dense<[[-1005427345, -1600067064], [128, -1]]> : tensor<2x2xi32>}, %arg1: vector<2x[2]xi32> {regionfuzz.value = dense<[[2147483647, 134, -2147483648, -2, 0, -1019501430, 3, 1632342564], [2, 9, 127, 1, 255, -1, -1, 0]]> : tensor<2x8xi32>}) -> tensor<2x2xi32> attributes {regionfuzz.environment = 1 : i64, regionfuzz.vscale = 4 : i64} {
    %c0 = arith.constant 0 : index
    %0 = vector.transfer_write %arg1, %arg0[%c0, %c0] {in_bounds = [true, false]} : vector<2x[2]xi32>, tensor<2x2xi32>
    return %0 : tensor<2x2xi32>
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
// regionfuzz: version=1 subject=mlir/lower-vector-mask seed=2852214238
// id: "ef36682d97ce"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/lower-vector-mask"
// pass: "lower-vector-mask"
// pipeline: "builtin.module(func.func(lower-vector-mask))"
// blame: "fold of 'vector.transfer_read'"
// function: "mlir::vector::TransferReadOp::fold"
// source: "VectorOps.cpp (MLIRVectorDialect)"
// firstDifference.before: "`%0 = vector.transfer_read %arg1[%c0], %arg0 : memref<2xi32, strided<[1], offset: 1>>, vector<[2]xi32>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%0 = vector.transfer_read %arg1[%c0], %arg0 {in_bounds = [true]} : memref<2xi32, strided<[1], offset: 1>>, vector<[2]xi32>`"
// firstDifference.actual: "undefined behaviour (access out of bounds)"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "fold of 'vector.transfer_read'"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.conditions: ["a scalable vector","another access"]
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = 1 : i32}, %arg1: memref<2xi32, strided<[1], offset: 1>> {regionfuzz.layout = strided<[1], offset: 1>, regionfuzz.value = dense<[-1727129204, 134]> : tensor<2xi32>}) -> vector<[2]xi32> attributes {regionfuzz.environment = 1 : i64, regionfuzz.vscale = 2 : i64} {
    %c0 = arith.constant 0 : index
    %0 = vector.transfer_read %arg1[%c0], %arg0 : memref<2xi32, strided<[1], offset: 1>>, vector<[2]xi32>
    return %0 : vector<[2]xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(lower-vector-mask))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/lower-vector-multi-reduction seed=1041757581
// id: "d962da458909"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/lower-vector-multi-reduction"
// pass: "lower-vector-multi-reduction"
// pipeline: "builtin.module(func.func(lower-vector-multi-reduction))"
// blame: "fold of 'vector.transfer_write'"
// function: "mlir::vector::TransferWriteOp::fold"
// source: "VectorOps.cpp (MLIRVectorDialect)"
// firstDifference.before: "`vector.transfer_write %arg1, %arg0[%c1] : vector<[1]xi8>, memref<2xi8>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`vector.transfer_write %arg1, %arg0[%c1] {in_bounds = [true]} : vector<[1]xi8>, memref<2xi8>`"
// firstDifference.actual: "undefined behaviour (access out of bounds)"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "fold of 'vector.transfer_write'"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.conditions: ["a scalable vector","another access"]
module {
  func.func @f0(%arg0: memref<2xi8> {regionfuzz.value = dense<[127, 5]> : tensor<2xi8>}, %arg1: vector<[1]xi8> {regionfuzz.value = dense<[127, 0]> : tensor<2xi8>}) attributes {regionfuzz.environment = 1 : i64, regionfuzz.vscale = 2 : i64} {
    %c1 = arith.constant 1 : index
    vector.transfer_write %arg1, %arg0[%c1] : vector<[1]xi8>, memref<2xi8>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(lower-vector-multi-reduction))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-scalar-vector-transfer-lowering seed=2273264559
// id: "bddd552dd34e"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-scalar-vector-transfer-lowering"
// pass: "test-scalar-vector-transfer-lowering"
// pipeline: "builtin.module(func.func(test-scalar-vector-transfer-lowering))"
// blame: "fold of 'vector.transfer_write'"
// function: "mlir::vector::TransferWriteOp::fold"
// source: "VectorOps.cpp (MLIRVectorDialect)"
// firstDifference.before: "`%0 = vector.transfer_write %arg1, %cst[%c5] {in_bounds = [true]} : vector<[1]xi32>, tensor<7xi32>`"
// firstDifference.expected: "4 in element 6"
// firstDifference.after: "`%inserted = tensor.insert %0 into %cst[%c5] : tensor<7xi32>`"
// firstDifference.actual: "1 in element 6"
// ops: 9
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "fold of 'vector.transfer_write'"
// signature.symptom: "the result computes something else"
// signature.context: ["vector.transfer_write"]
// signature.conditions: ["a scalable vector"]
module {
  func.func @f0(%arg0: vector<[1]xi32> {regionfuzz.value = dense<[-2147483648, -2]> : tensor<2xi32>}, %arg1: vector<[1]xi32> {regionfuzz.value = dense<[1, 4]> : tensor<2xi32>}) -> tensor<7xi32> attributes {regionfuzz.environment = 1 : i64, regionfuzz.vscale = 2 : i64} {
    %c6 = arith.constant 6 : index
    %c5 = arith.constant 5 : index
    %cst = arith.constant dense<1> : tensor<7xi32>
    %0 = vector.transfer_write %arg1, %cst[%c5] {in_bounds = [true]} : vector<[1]xi32>, tensor<7xi32>
    call @observe_1(%0) : (tensor<7xi32>) -> ()
    %1 = vector.transfer_write %arg0, %cst[%c6] : vector<[1]xi32>, tensor<7xi32>
    return %1 : tensor<7xi32>
  }
  func.func private @observe_1(tensor<7xi32>)
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-scalar-vector-transfer-lowering))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-vector-shuffle-lowering seed=3997895176
// id: "0efb13e2343a"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-vector-shuffle-lowering"
// pass: "test-vector-shuffle-lowering"
// pipeline: "builtin.module(func.func(test-vector-shuffle-lowering))"
// blame: "fold of 'vector.transfer_read'"
// function: "mlir::vector::TransferReadOp::fold"
// source: "VectorOps.cpp (MLIRVectorDialect)"
// firstDifference.before: "`%0 = vector.transfer_read %arg0[%c0], %arg1 : tensor<2xi32>, vector<[2]xi32>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%0 = vector.transfer_read %arg0[%c0], %arg1 {in_bounds = [true]} : tensor<2xi32>, vector<[2]xi32>`"
// firstDifference.actual: "undefined behaviour (access out of bounds)"
// ops: 4
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "fold of 'vector.transfer_read'"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["vector.transfer_read"]
// signature.conditions: ["a scalable vector"]
module {
  func.func @f0(%arg0: tensor<2xi32> {regionfuzz.value = dense<[1, 38911049]> : tensor<2xi32>}, %arg1: i32 {regionfuzz.value = 5 : i32}) -> vector<[2]xi32> attributes {regionfuzz.environment = 1 : i64, regionfuzz.vscale = 4 : i64} {
    %c0 = arith.constant 0 : index
    %0 = vector.transfer_read %arg0[%c0], %arg1 : tensor<2xi32>, vector<[2]xi32>
    return %0 : vector<[2]xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-shuffle-lowering))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=4144770723
// lowering: builtin.module(func.func(tosa-to-linalg-named,tosa-to-linalg,tosa-to-tensor,tosa-to-arith))
// id: "43e4b4e835c9"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "FoldTensorCastProducerOp"
// function: "FoldTensorCastProducerOp"
// source: "TensorOps.cpp (MLIRTensorDialect)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "FoldTensorCastProducerOp"
// signature.symptom: "after lowering, the result is undefined: access out of bounds"
// signature.context: ["tensor.cast","tosa.const","vector.transfer_write"]
module {
  func.func @f0(%arg0: tensor<2x2xi32> {regionfuzz.value = dense<[[2147483647, 8], [-581742109, 0]]> : tensor<2x2xi32>}, %arg1: vector<2x[2]xi32> {regionfuzz.value = dense<[[-1557321824, 6, 6, 1], [1661910553, 1, -2147483648, 0]]> : tensor<2x4xi32>}) -> (tensor<?x?xi32>, tensor<2xi32>) attributes {regionfuzz.environment = 1 : i64, regionfuzz.vscale = 2 : i64} {
    %c0 = arith.constant 0 : index
    %0 = "tosa.const"() <{values = dense<0> : tensor<2xi32>}> : () -> tensor<2xi32>
    %cast = tensor.cast %arg0 : tensor<2x2xi32> to tensor<?x?xi32>
    %1 = vector.transfer_write %arg1, %cast[%c0, %c0] {in_bounds = [true, false]} : vector<2x[2]xi32>, tensor<?x?xi32>
    return %1, %0 : tensor<?x?xi32>, tensor<2xi32>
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
// regionfuzz: version=1 subject=mlir/canonicalize seed=1444399393
// lowering: builtin.module(func.func(tosa-to-linalg-named,tosa-to-linalg,tosa-to-tensor,tosa-to-arith))
// id: "a2609b1ad02f"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "mlir::OpWithOffsetSizesAndStridesConstantArgumentFolder<mlir::memref::SubViewOp, SubViewReturnTypeCanonicalizer, SubViewCanonicalizer>"
// function: "mlir::OpWithOffsetSizesAndStridesConstantArgumentFolder<mlir::memref::SubViewOp, SubViewReturnTypeCanonicalizer, SubViewCanonicalizer>"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::OpWithOffsetSizesAndStridesConstantArgumentFolder"
// signature.symptom: "after lowering, the result is undefined: access out of bounds"
// signature.context: ["tosa.const"]
// signature.conditions: ["a view","another access"]
module {
  func.func @f0(%arg0: vector<[2]x8xi32> {regionfuzz.value = dense<[[-1, 8, 2147483647, 1, -2147483647, 366250284, 134, 0], [1, -2147483648, -77884846, -2147483642, 1, 2, 255, 134], [-1, -1, -1, 0, -737824432, 2, -2147483648, 7], [3, 9, 1366742413, -2147483648, -1, -629251915, 0, 864835398]]> : tensor<4x8xi32>}, %arg1: memref<5x8xi32> {regionfuzz.value = dense<[[127, -2147483648, -528976367, 2, -2147483642, -2, 0, 5], [1, 219163324, 2147483647, 0, 1, 6, 0, 3], [2, 0, 2, 0, -1, -454054211, 256, 8], [0, 127, 0, 8, 8, -1, 1, 0], [7, 2, -1, 1, 7, -2101062221, -2147483648, 112925104]]> : tensor<5x8xi32>}, %arg2: index {regionfuzz.value = 7 : index}) -> tensor<1xi8> attributes {regionfuzz.environment = 1 : i64, regionfuzz.vscale = 2 : i64} {
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %subview = memref.subview %arg1[2, 0] [%c2, %arg2] [2, 1] : memref<5x8xi32> to memref<?x?xi32, strided<[16, 1], offset: 16>>
    %c0_0 = arith.constant 0 : index
    vector.transfer_write %arg0, %subview[%c0_0, %c0] : vector<[2]x8xi32>, memref<?x?xi32, strided<[16, 1], offset: 16>>
    %0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
    return %0 : tensor<1xi8>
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
// regionfuzz: version=1 subject=mlir/fold-memref-alias-ops seed=2187832642
// id: "221392cd1cf8"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/fold-memref-alias-ops"
// pass: "fold-memref-alias-ops"
// pipeline: "builtin.module(fold-memref-alias-ops)"
// function: "Canonicalizer::runOnOperation"
// source: "Canonicalizer.cpp (MLIRTransforms)"
// firstDifference.before: "`vector.transfer_write %arg2, %arg0[%c0_0, %c0] : vector<2x[2]xi8>, memref<2x2xi8>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`vector.transfer_write %arg2, %arg0[%c0, %c0] {in_bounds = [true, true]} : vector<2x[2]xi8>, memref<2x2xi8>`"
// firstDifference.actual: "undefined behaviour (access out of bounds)"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["vector.mask"]
// signature.conditions: ["a scalable vector","another access"]
module {
  func.func @f0(%arg0: memref<2x2xi8> {regionfuzz.value = dense<[[-86, 0], [69, -17]]> : tensor<2x2xi8>}, %arg1: vector<2x[2]xi1> {regionfuzz.value = dense<[[true, false, true, false, true, true, false, false], [false, true, true, false, true, false, true, true]]> : tensor<2x8xi1>}, %arg2: vector<2x[2]xi8> {regionfuzz.value = dense<[[3, -128, 0, -122, 0, 1, -127, 1], [20, 0, 4, 127, 81, 5, 8, -128]]> : tensor<2x8xi8>}) attributes {regionfuzz.environment = 1 : i64, regionfuzz.vscale = 4 : i64} {
    %c0 = arith.constant 0 : index
    vector.mask %arg1 { vector.yield } : vector<2x[2]xi1>
    %c0_0 = arith.constant 0 : index
    vector.transfer_write %arg2, %arg0[%c0_0, %c0] : vector<2x[2]xi8>, memref<2x2xi8>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(fold-memref-alias-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=3553948764
// lowering: builtin.module(func.func(tosa-to-linalg-named,tosa-to-linalg,tosa-to-tensor,tosa-to-arith))
// id: "3147745ff974"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "FoldTensorCastProducerOp"
// function: "FoldTensorCastProducerOp"
// source: "TensorOps.cpp (MLIRTensorDialect)"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "FoldTensorCastProducerOp"
// signature.symptom: "after lowering, the result is undefined: access out of bounds"
// signature.context: ["tensor.cast","tosa.reduce_max","vector.transfer_write"]
module {
  func.func @f0(%arg0: tensor<3x3xi8> {regionfuzz.value = dense<[[0, 3, 2], [0, 0, 9], [2, -128, 1]]> : tensor<3x3xi8>}, %arg1: tensor<2x2xi32> {regionfuzz.value = dense<[[-2147483647, 1], [-277024209, 1]]> : tensor<2x2xi32>}, %arg2: vector<2x[2]xi8> {regionfuzz.value = dense<[[-128, 111, 0, 127, -2, -94, -122, -127], [1, 107, -127, 69, 1, 5, 0, -128]]> : tensor<2x8xi8>}) -> (tensor<3x?xi8>, tensor<2x1xi32>) attributes {regionfuzz.environment = 1 : i64, regionfuzz.vscale = 4 : i64} {
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %0 = tosa.reduce_max %arg1 {axis = 1 : i32} : (tensor<2x2xi32>) -> tensor<2x1xi32>
    %cast = tensor.cast %arg0 : tensor<3x3xi8> to tensor<3x?xi8>
    %1 = vector.transfer_write %arg2, %cast[%c2, %c1] : vector<2x[2]xi8>, tensor<3x?xi8>
    return %1, %0 : tensor<3x?xi8>, tensor<2x1xi32>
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

// regionfuzz-fault: version=1
// fault: A broadcast is unrolled to a shape of a lower rank than its result.

// -----
// regionfuzz: version=1 subject=mlir/test-vector-unrolling-patterns seed=2177668984
// id: "25c2c2c8501a"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-unrolling-patterns"
// pass: "test-vector-unrolling-patterns"
// pipeline: "builtin.module(func.func(test-vector-unrolling-patterns))"
// blame: "UnrollBroadcastPattern"
// function: "UnrollBroadcastPattern::matchAndRewrite"
// source: "VectorUnroll.cpp (MLIRVectorTransforms)"
// ops: 3
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "UnrollBroadcastPattern"
// signature.symptom: "expected strides of same size as source vector rank"
// signature.context: ["vector.broadcast"]
// signature.exact: true
module {
  func.func @f0(%arg0: vector<2x2xi16>) -> vector<2x2x2xi16> {
    %0 = vector.broadcast %arg0 : vector<2x2xi16> to vector<2x2x2xi16>
    return %0 : vector<2x2x2xi16>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-unrolling-patterns))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-vector-unrolling-patterns seed=3828026284
// id: "922a8950c375"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-unrolling-patterns"
// pass: "test-vector-unrolling-patterns"
// pipeline: "builtin.module(func.func(test-vector-unrolling-patterns))"
// blame: "UnrollBroadcastPattern"
// function: "UnrollBroadcastPattern::matchAndRewrite"
// source: "VectorUnroll.cpp (MLIRVectorTransforms)"
// ops: 5
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "UnrollBroadcastPattern"
// signature.symptom: "expected sum_ dimension _ to be confined to [_)"
// signature.context: ["vector.broadcast","vector.multi_reduction"]
// signature.exact: true
module {
  func.func @f0(%arg0: vector<4x2x2xf64>, %arg1: i32) -> (vector<4x2xf64>, vector<2x4x4xi32>) {
    %cst = arith.constant dense<1.000000e+00> : vector<4x2xf64>
    %0 = vector.multi_reduction <maximumf>, %arg0, %cst [2] : vector<4x2x2xf64> to vector<4x2xf64>
    %1 = vector.broadcast %arg1 : i32 to vector<2x4x4xi32>
    return %0, %1 : vector<4x2xf64>, vector<2x4x4xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-unrolling-patterns))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-vector-unrolling-patterns seed=4254263065
// id: "cf56f97ecd68"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-unrolling-patterns"
// pass: "test-vector-unrolling-patterns"
// pipeline: "builtin.module(func.func(test-vector-unrolling-patterns))"
// blame: "UnrollContractionPattern"
// function: "UnrollContractionPattern::matchAndRewrite"
// source: "VectorUnroll.cpp (MLIRVectorTransforms)"
// ops: 6
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "UnrollContractionPattern"
// signature.symptom: "expected strides of same size as source vector rank"
// signature.context: ["vector.broadcast","vector.contract","vector.mask"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d1, d0)>
module {
  func.func @f0(%arg0: vector<4x2xi32>, %arg1: vector<2x4xi32>, %arg2: vector<2x2x4xi1>, %arg3: vector<2x2xi32>, %arg4: vector<4x2xi32>) -> (vector<2x2xi32>, vector<1x4x2xi32>) {
    %0 = vector.broadcast %arg4 : vector<4x2xi32> to vector<1x4x2xi32>
    %1 = vector.mask %arg2 { vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %arg1, %arg0, %arg3 : vector<2x4xi32>, vector<4x2xi32> into vector<2x2xi32> } : vector<2x2x4xi1> -> vector<2x2xi32>
    return %1, %0 : vector<2x2xi32>, vector<1x4x2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-unrolling-patterns))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-vector-unrolling-patterns seed=2527351240
// id: "4f4b68f021ea"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-unrolling-patterns"
// pass: "test-vector-unrolling-patterns"
// pipeline: "builtin.module(func.func(test-vector-unrolling-patterns))"
// blame: "UnrollMultiReductionPattern"
// function: "UnrollMultiReductionPattern::matchAndRewrite"
// source: "VectorUnroll.cpp (MLIRVectorTransforms)"
// ops: 4
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "UnrollMultiReductionPattern"
// signature.symptom: "expected strides of same size as source vector rank"
// signature.context: ["vector.broadcast","vector.multi_reduction"]
// signature.exact: true
module {
  func.func @f0(%arg0: vector<2x2xi32>, %arg1: i32, %arg2: vector<2x2x2xi32>) -> (vector<2x2xi32>, vector<2x2x2xi32>) {
    %0 = vector.broadcast %arg1 : i32 to vector<2x2x2xi32>
    %1 = vector.multi_reduction <add>, %arg2, %arg0 [1] : vector<2x2x2xi32> to vector<2x2xi32>
    return %1, %0 : vector<2x2xi32>, vector<2x2x2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-unrolling-patterns))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-vector-unrolling-patterns seed=3308206855
// id: "edb9b966b622"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-unrolling-patterns"
// pass: "test-vector-unrolling-patterns"
// pipeline: "builtin.module(func.func(test-vector-unrolling-patterns))"
// blame: "UnrollReductionPattern"
// function: "UnrollReductionPattern::matchAndRewrite"
// source: "VectorUnroll.cpp (MLIRVectorTransforms)"
// ops: 7
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "UnrollReductionPattern"
// signature.symptom: "expected strides of same size as source vector rank"
// signature.context: ["vector.broadcast","vector.mask","vector.reduction"]
// signature.exact: true
module {
  func.func @f0(%arg0: f32, %arg1: vector<4xi32>, %arg2: i32) -> (i32, vector<2x4x4xf32>) {
    %0 = vector.broadcast %arg0 : f32 to vector<2x4x4xf32>
    %cst = arith.constant dense<false> : vector<4xi1>
    %1 = vector.mask %cst { vector.reduction <add>, %arg1, %arg2 : vector<4xi32> into i32 } : vector<4xi1> -> i32
    return %1, %0 : i32, vector<2x4x4xf32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-unrolling-patterns))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-vector-unrolling-patterns seed=293441392
// id: "923562ce61c2"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-unrolling-patterns"
// pass: "test-vector-unrolling-patterns"
// pipeline: "builtin.module(func.func(test-vector-unrolling-patterns))"
// blame: "fold of 'vector.extract_strided_slice'"
// function: "mlir::vector::ExtractStridedSliceOp::fold"
// source: "VectorOps.cpp (MLIRVectorDialect)"
// ops: 5
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "fold of 'vector.extract_strided_slice'"
// signature.symptom: "expected strides of same size as source vector rank"
// signature.context: ["vector.broadcast","vector.extract_strided_slice"]
// signature.exact: true
module {
  func.func @f0(%arg0: i32, %arg1: vector<4xi32>) -> (vector<1x4xi32>, vector<4x2x2xi32>) {
    %0 = vector.broadcast %arg0 : i32 to vector<4x2x2xi32>
    %1 = vector.broadcast %arg1 : vector<4xi32> to vector<4x4xi32>
    %2 = vector.extract_strided_slice %1 {offsets = [0], sizes = [1], strides = [1]} : vector<4x4xi32> to vector<1x4xi32>
    return %2, %0 : vector<1x4xi32>, vector<4x2x2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-unrolling-patterns))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-vector-unrolling-patterns seed=4069455751
// id: "3e36f4350a04"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-unrolling-patterns"
// pass: "test-vector-unrolling-patterns"
// pipeline: "builtin.module(func.func(test-vector-unrolling-patterns))"
// blame: "UnrollBroadcastPattern"
// function: "UnrollBroadcastPattern::matchAndRewrite"
// source: "VectorUnroll.cpp (MLIRVectorTransforms)"
// ops: 4
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "UnrollBroadcastPattern"
// signature.symptom: "inferred type_ _ are incompatible with return type_ of operation _"
// signature.context: ["vector.broadcast","vector.extract"]
// signature.exact: true
module {
  func.func @f0(%arg0: f64) -> vector<2xf64> {
    %0 = vector.broadcast %arg0 : f64 to vector<2x2x2xf64>
    %1 = vector.extract %0[0, 1] : vector<2xf64> from vector<2x2x2xf64>
    return %1 : vector<2xf64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-unrolling-patterns))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-vector-unrolling-patterns seed=2624164230
// id: "217cd5a095d1"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-vector-unrolling-patterns"
// pass: "test-vector-unrolling-patterns"
// pipeline: "builtin.module(func.func(test-vector-unrolling-patterns))"
// blame: "region simplification"
// function: "UnrollBroadcastPattern::matchAndRewrite"
// source: "VectorUnroll.cpp (MLIRVectorTransforms)"
// ops: 19
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "test-vector-unrolling-patterns"
// signature.code: "region simplification"
// signature.symptom: "expected strides of same size as source vector rank"
// signature.context: ["scf.if","vector.broadcast","vector.extract_strided_slice","vector.insert_strided_slice"]
// signature.exact: true
module {
  func.func @f0(%arg0: vector<8x2xi64>, %arg1: vector<1xi64>, %arg2: vector<2x3x2xi32>) -> vector<2x3x2xi32> {
    %c0_i16 = arith.constant 0 : i16
    %c2_i16 = arith.constant 2 : i16
    %0 = vector.broadcast %arg0 : vector<8x2xi64> to vector<1x8x2xi64>
    %1 = vector.insert_strided_slice %arg1, %0 {offsets = [0, 3, 1], strides = [1]} : vector<1xi64> into vector<1x8x2xi64>
    %2 = vector.extract %1[0] : vector<8x2xi64> from vector<1x8x2xi64>
    %3 = vector.bitcast %2 : vector<8x2xi64> to vector<8x4xi32>
    %cst = arith.constant dense<1> : vector<3x1xi32>
    %4 = vector.insert_strided_slice %cst, %3 {offsets = [2, 3], strides = [1, 1]} : vector<3x1xi32> into vector<8x4xi32>
    %5 = vector.bitcast %3 : vector<8x4xi32> to vector<8x8xi16>
    %6 = vector.extract %5[0] : vector<8xi16> from vector<8x8xi16>
    %7 = vector.multi_reduction <add>, %6, %c0_i16 [0] : vector<8xi16> to i16
    %8 = arith.cmpi uge, %7, %c2_i16 : i16
    %9 = scf.if %8 -> (vector<2x3x2xi32>) {
      %10 = vector.extract_strided_slice %4 {offsets = [2], sizes = [3], strides = [1]} : vector<8x4xi32> to vector<3x4xi32>
      %11 = vector.shape_cast %10 : vector<3x4xi32> to vector<2x3x2xi32>
      scf.yield %11 : vector<2x3x2xi32>
    } else {
      scf.yield %arg2 : vector<2x3x2xi32>
    }
    return %9 : vector<2x3x2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-unrolling-patterns))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

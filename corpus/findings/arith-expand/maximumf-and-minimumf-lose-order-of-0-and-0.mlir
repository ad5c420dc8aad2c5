// regionfuzz-fault: version=1
// fault: `maximumf` and `minimumf` lose the order of -0 and +0.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/arith-expand seed=1626083107
// id: "a4381c17992d"
// aliases: ["ad960c22014d"]
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/arith-expand"
// pass: "arith-expand"
// pipeline: "builtin.module(arith-expand)"
// function: "ArithExpandOpsPass::runOnOperation"
// source: "ExpandOps.cpp (MLIRArithTransforms)"
// firstDifference.before: "`%0 = arith.maximumf %arg1, %arg0 : f64`"
// firstDifference.expected: "0"
// firstDifference.after: "`%3 = arith.select %2, %arg0, %1 : f64`"
// firstDifference.actual: "-0"
// ops: 3
// unusual: "only the sign of a zero differs"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "arith-expand"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.maximumf"]
// signature.conditions: ["a floating-point zero","a negative number"]
module {
  func.func @f0(%arg0: f64 {regionfuzz.value = -0.000000e+00 : f64}, %arg1: f64 {regionfuzz.value = 0.000000e+00 : f64}) -> f64 {
    %0 = arith.maximumf %arg1, %arg0 : f64
    return %0 : f64
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-expand)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/arith-expand seed=2753552717
// id: "13c23ebfbcbe"
// aliases: ["45f9a3ee6b47"]
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/arith-expand"
// pass: "arith-expand"
// pipeline: "builtin.module(arith-expand)"
// function: "ArithExpandOpsPass::runOnOperation"
// source: "ExpandOps.cpp (MLIRArithTransforms)"
// firstDifference.before: "`%0 = arith.minimumf %arg1, %arg0 : f32`"
// firstDifference.expected: "-0"
// firstDifference.after: "`%3 = arith.select %2, %arg0, %1 : f32`"
// firstDifference.actual: "0"
// ops: 3
// unusual: "only the sign of a zero differs"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "arith-expand"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.minimumf"]
// signature.conditions: ["a floating-point zero","a negative number"]
module {
  func.func @f0(%arg0: f32 {regionfuzz.value = 0.000000e+00 : f32}, %arg1: f32 {regionfuzz.value = -0.000000e+00 : f32}) -> f32 {
    %0 = arith.minimumf %arg1, %arg0 : f32
    return %0 : f32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-expand)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/arith-expand seed=2814963036
// id: "3c1323e8f5da"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/arith-expand"
// pass: "arith-expand"
// pipeline: "builtin.module(arith-expand)"
// function: "ArithExpandOpsPass::runOnOperation"
// source: "ExpandOps.cpp (MLIRArithTransforms)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>], iterator_types = [\"parallel\", \"parallel\",`"
// firstDifference.expected: "-0 in element 7"
// firstDifference.after: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>], iterator_types = [\"parallel\", \"parallel\",`"
// firstDifference.actual: "0 in element 7"
// ops: 6
// unusual: "only the sign of a zero differs"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "arith-expand"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.minimumf","linalg.generic"]
// signature.conditions: ["a floating-point zero","a negative number"]
#map = affine_map<(d0, d1, d2) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: tensor<2x2xf32> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf32>}, %arg1: tensor<2x2x2xf64> {regionfuzz.value = dense<[[[0x7FF0000000000000, 0x7FF8000000000000], [0x7FF0000000000000, 1.000000e+00]], [[1.000000e+30, 0x7FF8000000000000], [-5.000000e-01, -0.000000e+00]]]> : tensor<2x2x2xf64>}) -> tensor<2x2x2xf64> {
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<2x2xf32>) outs(%arg1 : tensor<2x2x2xf64>) {
    ^bb0(%in: f32, %out: f64):
      %cst = arith.constant 0.000000e+00 : f64
      %1 = arith.minimumf %cst, %out : f64
      linalg.yield %1 : f64
    } -> tensor<2x2x2xf64>
    return %0 : tensor<2x2x2xf64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-expand)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/arith-expand seed=3856309363
// id: "b44c43800b9e"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/arith-expand"
// pass: "arith-expand"
// pipeline: "builtin.module(arith-expand)"
// function: "ArithExpandOpsPass::runOnOperation"
// source: "ExpandOps.cpp (MLIRArithTransforms)"
// firstDifference.before: "`%0 = linalg.pooling_nwc_max {dilations = dense<1> : tensor<1xi64>, strides = dense<1> : tensor<1xi64>} ins(%arg0, %arg1 : tensor<2x3x2xf32>, tensor<2xf32>) outs`"
// firstDifference.expected: "0 in element 0"
// firstDifference.after: "`%0 = linalg.pooling_nwc_max {dilations = dense<1> : tensor<1xi64>, strides = dense<1> : tensor<1xi64>} ins(%arg0, %arg1 : tensor<2x3x2xf32>, tensor<2xf32>) outs`"
// firstDifference.actual: "-0 in element 0"
// ops: 6
// unusual: "only the sign of a zero differs"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "arith-expand"
// signature.symptom: "the result computes something else"
// signature.context: ["a convolution"]
// signature.conditions: ["a floating-point zero","a negative number"]
module {
  func.func @f0(%arg0: tensor<2x3x2xf32> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00]], [[7.000000e+00, 8.000000e+00], [9.000000e+00, 1.000000e+01], [1.100000e+01, 1.200000e+01]]]> : tensor<2x3x2xf32>}, %arg1: tensor<2xf32> {regionfuzz.value = dense<3.250000e+00> : tensor<2xf32>}, %arg2: f64 {regionfuzz.value = -0.000000e+00 : f64}) -> tensor<2x2x2xf64> {
    %cst = arith.constant dense<0.000000e+00> : tensor<2x2x2xf64>
    %0 = linalg.pooling_nwc_max {dilations = dense<1> : tensor<1xi64>, strides = dense<1> : tensor<1xi64>} ins(%arg0, %arg1 : tensor<2x3x2xf32>, tensor<2xf32>) outs(%cst : tensor<2x2x2xf64>) -> tensor<2x2x2xf64>
    return %0 : tensor<2x2x2xf64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-expand)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/arith-expand seed=4148334845
// id: "41aa4bfd3bce"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/arith-expand"
// pass: "arith-expand"
// pipeline: "builtin.module(arith-expand)"
// function: "ArithExpandOpsPass::runOnOperation"
// source: "ExpandOps.cpp (MLIRArithTransforms)"
// firstDifference.before: "`%1 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> ()>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = [\"parall`"
// firstDifference.expected: "0 in element 0"
// firstDifference.after: "`%1 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> ()>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = [\"parall`"
// firstDifference.actual: "-0 in element 0"
// ops: 8
// unusual: "only the sign of a zero differs"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "arith-expand"
// signature.symptom: "the result computes something else"
// signature.context: ["linalg.generic","scf.forall","tensor.parallel_insert_slice"]
// signature.conditions: ["a floating-point zero","a negative number"]
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> ()>
module {
  func.func @f0(%arg0: tensor<f16> {regionfuzz.value = dense<-0.000000e+00> : tensor<f16>}, %arg1: tensor<2x2xf16> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf16>}, %arg2: tensor<?x2xf16> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf16>}, %arg3: tensor<2x2xf16> {regionfuzz.value = dense<[[0.000000e+00, 0.000000e+00], [8.043750e+01, -6.550400e+04]]> : tensor<2x2xf16>}) -> tensor<2x2xf16> {
    %0 = scf.forall (%arg4) = (0) to (2) step (2) shared_outs(%arg5 = %arg1) -> (tensor<2x2xf16>) {
      %1 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%arg2, %arg0 : tensor<?x2xf16>, tensor<f16>) outs(%arg3 : tensor<2x2xf16>) {
      ^bb0(%in: f16, %in_0: f16, %out: f16):
        %2 = arith.maximumf %out, %in_0 : f16
        linalg.yield %2 : f16
      } -> tensor<2x2xf16>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %1 into %arg5[%arg4, 0] [2, 2] [1, 1] : tensor<2x2xf16> into tensor<2x2xf16>
      }
    }
    return %0 : tensor<2x2xf16>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-expand)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/arith-expand seed=1824772513
// id: "17bf268b2162"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/arith-expand"
// pass: "arith-expand"
// pipeline: "builtin.module(arith-expand)"
// function: "ArithExpandOpsPass::runOnOperation"
// source: "ExpandOps.cpp (MLIRArithTransforms)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = [\"parallel\"]} ins(%arg0, %`"
// firstDifference.expected: "0 in element 1"
// firstDifference.after: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = [\"parallel\"]} ins(%arg0, %`"
// firstDifference.actual: "-0 in element 1"
// ops: 6
// unusual: "only the sign of a zero differs"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "arith-expand"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.maximumf","arith.negf","linalg.generic"]
// signature.conditions: ["a floating-point zero"]
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: tensor<2xf64> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf64>}, %arg1: tensor<2xf64> {regionfuzz.value = dense<[-1.500000e+00, 0.000000e+00]> : tensor<2xf64>}, %arg2: f64 {regionfuzz.value = 0.000000e+00 : f64}) -> tensor<2xf64> {
    %0 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel"]} ins(%arg0, %arg0 : tensor<2xf64>, tensor<2xf64>) outs(%arg1 : tensor<2xf64>) {
    ^bb0(%in: f64, %in_0: f64, %out: f64):
      %1 = arith.negf %arg2 : f64
      %2 = arith.maximumf %out, %1 : f64
      linalg.yield %2 : f64
    } -> tensor<2xf64>
    return %0 : tensor<2xf64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-expand)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/arith-expand seed=1738699939
// id: "bf66ef2efc08"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/arith-expand"
// pass: "arith-expand"
// pipeline: "builtin.module(arith-expand)"
// function: "ArithExpandOpsPass::runOnOperation"
// source: "ExpandOps.cpp (MLIRArithTransforms)"
// firstDifference.before: "`%2 = arith.minimumf %0, %1 : f64`"
// firstDifference.expected: "-0"
// firstDifference.after: "`%5 = arith.select %4, %1, %3 : f64`"
// firstDifference.actual: "0"
// ops: 5
// unusual: "only the sign of a zero differs"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "arith-expand"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.minimumf","arith.remf"]
// signature.conditions: ["a subnormal number"]
module {
  func.func @f0(%arg0: f64 {regionfuzz.value = -2.2250738585072009E-308 : f64}, %arg1: f64 {regionfuzz.value = 1.000000e+00 : f64}, %arg2: f64 {regionfuzz.value = 1.000000e+00 : f64}) -> f64 {
    %0 = arith.remf %arg0, %arg0 : f64
    %1 = arith.remf %arg1, %arg2 : f64
    %2 = arith.minimumf %0, %1 : f64
    return %2 : f64
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-expand)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/arith-expand seed=3669338952
// id: "cf108205d7c4"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/arith-expand"
// pass: "arith-expand"
// pipeline: "builtin.module(arith-expand)"
// function: "ArithExpandOpsPass::runOnOperation"
// source: "ExpandOps.cpp (MLIRArithTransforms)"
// firstDifference.before: "`%2 = arith.minimumf %0, %1 : f32`"
// firstDifference.expected: "-0"
// firstDifference.after: "`%5 = arith.select %4, %1, %3 : f32`"
// firstDifference.actual: "0"
// ops: 5
// unusual: "only the sign of a zero differs"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "arith-expand"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.minimumf","arith.mulf"]
// signature.conditions: ["a subnormal number"]
module {
  func.func @f0(%arg0: f32 {regionfuzz.value = -1.401300e-45 : f32}, %arg1: f32 {regionfuzz.value = -1.401300e-45 : f32}, %arg2: f32 {regionfuzz.value = 2.500000e-01 : f32}) -> f32 {
    %0 = arith.mulf %arg2, %arg0 : f32
    %1 = arith.subf %arg1, %arg0 : f32
    %2 = arith.minimumf %0, %1 : f32
    return %2 : f32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-expand)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/arith-expand seed=2087445342
// id: "071e30b5b90b"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/arith-expand"
// pass: "arith-expand"
// pipeline: "builtin.module(arith-expand)"
// function: "ArithExpandOpsPass::runOnOperation"
// source: "ExpandOps.cpp (MLIRArithTransforms)"
// firstDifference.before: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d1, d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1, d2`"
// firstDifference.expected: "0 in element 7"
// firstDifference.after: "`%0 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d1, d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1, d2`"
// firstDifference.actual: "-0 in element 7"
// ops: 7
// unusual: "only the sign of a zero differs"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "arith-expand"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.maximumf","arith.mulf","linalg.generic"]
// signature.conditions: ["a floating-point zero","a subnormal number"]
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d1, d2)>
module {
  func.func @f0(%arg0: tensor<2x2x2xbf16> {regionfuzz.value = dense<[[[0.000000e+00, 2.000000e+00], [1.000000e+00, 3.000000e+00]], [[2.000000e+00, 3.000000e+00], [0.000000e+00, -9.183550e-41]]]> : tensor<2x2x2xbf16>}, %arg1: tensor<2x2x?xbf16> {regionfuzz.value = dense<[[[3.000000e+00, 0.000000e+00], [6.437280e+29, 3.000000e+00]], [[0.000000e+00, 1.000000e+00], [-1.000000e+00, 0.000000e+00]]]> : tensor<2x2x2xbf16>}) -> tensor<2x2x?xbf16> {
    %cst = arith.constant dense<0.000000e+00> : tensor<2x2x2xbf16>
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cst, %arg0 : tensor<2x2x2xbf16>, tensor<2x2x2xbf16>) outs(%arg1 : tensor<2x2x?xbf16>) {
    ^bb0(%in: bf16, %in_0: bf16, %out: bf16):
      %1 = arith.mulf %in, %in_0 : bf16
      %2 = arith.maximumf %out, %1 : bf16
      linalg.yield %2 : bf16
    } -> tensor<2x2x?xbf16>
    return %0 : tensor<2x2x?xbf16>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-expand)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/arith-expand seed=2054598793
// id: "8d0b7d0a4558"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/arith-expand"
// pass: "arith-expand"
// pipeline: "builtin.module(arith-expand)"
// function: "ArithExpandOpsPass::runOnOperation"
// source: "ExpandOps.cpp (MLIRArithTransforms)"
// firstDifference.before: "`%1 = arith.maximumf %0, %cst_0 : f64`"
// firstDifference.expected: "0"
// firstDifference.after: "`%4 = arith.select %3, %cst_0, %2 : f64`"
// firstDifference.actual: "-0"
// ops: 6
// unusual: "only the sign of a zero differs"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "arith-expand"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.maximumf"]
// signature.conditions: ["a negative number"]
module {
  func.func @f0(%arg0: f64 {regionfuzz.value = 1.000000e+00 : f64}) -> f64 {
    %cst = arith.constant 1.000000e+00 : f64
    %0 = arith.subf %cst, %arg0 : f64
    %cst_0 = arith.constant -0.000000e+00 : f64
    %1 = arith.maximumf %0, %cst_0 : f64
    return %1 : f64
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-expand)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/arith-expand seed=882311197
// id: "b25fa77d2da0"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/arith-expand"
// pass: "arith-expand"
// pipeline: "builtin.module(arith-expand)"
// function: "ArithExpandOpsPass::runOnOperation"
// source: "ExpandOps.cpp (MLIRArithTransforms)"
// firstDifference.before: "`%1 = arith.maximumf %arg0, %0 : f64`"
// firstDifference.expected: "0"
// firstDifference.after: "`%4 = arith.select %3, %0, %2 : f64`"
// firstDifference.actual: "-0"
// ops: 4
// unusual: "only the sign of a zero differs"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "arith-expand"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.maximumf","arith.negf"]
// signature.conditions: ["a floating-point zero"]
module {
  func.func @f0(%arg0: f64 {regionfuzz.value = 0.000000e+00 : f64}) -> f64 {
    %0 = arith.negf %arg0 : f64
    %1 = arith.maximumf %arg0, %0 : f64
    return %1 : f64
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-expand)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/arith-expand seed=882311197
// id: "da26cc0686dd"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/arith-expand"
// pass: "arith-expand"
// pipeline: "builtin.module(arith-expand)"
// function: "ArithExpandOpsPass::runOnOperation"
// source: "ExpandOps.cpp (MLIRArithTransforms)"
// firstDifference.before: "`%2 = arith.maximumf %1, %0 : f64`"
// firstDifference.expected: "0"
// firstDifference.after: "`%5 = arith.select %4, %0, %3 : f64`"
// firstDifference.actual: "-0"
// ops: 5
// unusual: "only the sign of a zero differs"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "arith-expand"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.extf","arith.maximumf"]
// signature.conditions: ["a negative number"]
module {
  func.func @f0(%arg0: f16 {regionfuzz.value = -0.000000e+00 : f16}) -> f64 {
    %0 = arith.extf %arg0 : f16 to f64
    %1 = arith.subf %0, %0 : f64
    %2 = arith.maximumf %1, %0 : f64
    return %2 : f64
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-expand)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

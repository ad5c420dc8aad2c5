// regionfuzz-fault: version=1
// fault: A conflict outside the entry block is missed, so a tensor that is still read is overwritten.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=482728227
// id: "068cfb8ec456"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/one-shot-bufferize"
// pass: "one-shot-bufferize"
// pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})"
// function: "bufferizeDestinationStyleOpInterface"
// source: "BufferizableOpInterfaceImpl.cpp (MLIRLinalgTransforms)"
// ops: 14
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize"
// signature.symptom: "the result computes something else"
// signature.context: ["a branch","arith.addi","linalg.generic","option bufferize-function-boundaries"]
#map = affine_map<(d0, d1) -> (d0)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
#map2 = affine_map<(d0, d1) -> ()>
module {
  func.func @f0(%arg0: i16 {regionfuzz.value = -1 : i16}, %arg1: tensor<2xi16> {regionfuzz.value = dense<0> : tensor<2xi16>}, %arg2: tensor<i32> {regionfuzz.value = dense<0> : tensor<i32>}, %arg3: i32 {regionfuzz.value = -1 : i32}, %arg4: tensor<?x?xi16> {regionfuzz.value = dense<0> : tensor<2x2xi16>}) -> i16 {
    %c1_i16 = arith.constant 1 : i16
    %c7_i16 = arith.constant 7 : i16
    cf.br ^bb1(%c1_i16, %arg0 : i16, i16)
  ^bb1(%0: i16, %1: i16):  // 2 preds: ^bb0, ^bb2
    %2 = arith.cmpi slt, %0, %c7_i16 : i16
    cf.cond_br %2, ^bb2, ^bb3(%1 : i16)
  ^bb2:  // pred: ^bb1
    %3 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["reduction", "reduction"]} ins(%arg1, %arg4 : tensor<2xi16>, tensor<?x?xi16>) outs(%arg2 : tensor<i32>) {
    ^bb0(%in: i16, %in_0: i16, %out: i32):
      %7 = arith.addi %out, %arg3 : i32
      linalg.yield %7 : i32
    } -> tensor<i32>
    %extracted = tensor.extract %3[] : tensor<i32>
    %4 = arith.trunci %extracted : i32 to i16
    %5 = arith.addi %0, %c1_i16 : i16
    cf.br ^bb1(%5, %4 : i16, i16)
  ^bb3(%6: i16):  // pred: ^bb1
    return %6 : i16
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=1704813521
// id: "9a61c0cb06f4"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/one-shot-bufferize"
// pass: "one-shot-bufferize"
// pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})"
// function: "bufferizeDestinationStyleOpInterface"
// source: "BufferizableOpInterfaceImpl.cpp (MLIRLinalgTransforms)"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize"
// signature.symptom: "the result computes something else"
// signature.context: ["a branch","linalg.generic","option bufferize-function-boundaries"]
// signature.conditions: ["one value in two places"]
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d2, d1)>
#map2 = affine_map<(d0, d1, d2, d3) -> ()>
#map3 = affine_map<(d0, d1, d2, d3) -> (d0, d1, 1, d3)>
#map4 = affine_map<(d0, d1, d2, d3) -> (d0, d2, d3)>
module {
  func.func @f0(%arg0: tensor<2x2x2xi16> {regionfuzz.value = dense<[[[1, 2], [3, 4]], [[5, 6], [7, 8]]]> : tensor<2x2x2xi16>}, %arg1: tensor<2x2x2xi16> {regionfuzz.value = dense<0> : tensor<2x2x2xi16>}, %arg2: tensor<?x2x2xi16> {regionfuzz.value = dense<0> : tensor<2x2x2xi16>}, %arg3: tensor<?x?x2x2xi16> {regionfuzz.value = dense<0> : tensor<2x2x2x2xi16>}, %arg4: i16 {regionfuzz.value = 3 : i16}) -> tensor<?x2x2xi16> {
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<2x2x2xi16>) outs(%arg1 : tensor<2x2x2xi16>) {
    ^bb0(%in: i16, %out: i16):
      linalg.yield %in : i16
    } -> tensor<2x2x2xi16>
    %1 = linalg.generic {indexing_maps = [#map1, #map2, #map3, #map4], iterator_types = ["parallel", "reduction", "parallel", "parallel"]} ins(%arg1, %arg4, %arg3 : tensor<2x2x2xi16>, i16, tensor<?x?x2x2xi16>) outs(%arg2 : tensor<?x2x2xi16>) {
    ^bb0(%in: i16, %in_0: i16, %in_1: i16, %out: i16):
      linalg.yield %in : i16
    } -> tensor<?x2x2xi16>
    return %1 : tensor<?x2x2xi16>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=3547475545
// id: "e21782fd75e1"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/one-shot-bufferize"
// pass: "one-shot-bufferize"
// pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})"
// function: "mlir::bufferization::detail::BufferizableOpInterfaceInterfaceTraits::FallbackModel<LinalgOpInterface<mlir::linalg::GenericOp>>::resolveConflicts"
// source: "BufferizableOpInterfaceImpl.cpp (MLIRLinalgTransforms)"
// ops: 19
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize"
// signature.symptom: "the result computes something else"
// signature.context: ["a branch","a convolution","linalg.generic","option bufferize-function-boundaries","scf.for"]
#map = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3, d4)>
#map1 = affine_map<(d0, d1, d2, d3, d4) -> ()>
module {
  func.func private @opaque1(i32)
  func.func @f3(%arg0: tensor<2x2x2x2x1xi32> {regionfuzz.value = dense<[[[[[-2147483648], [5]], [[5], [-2]]], [[[-1], [0]], [[0], [-1756485409]]]], [[[[-1], [-1828626390]], [[-66323339], [2147483647]]], [[[2147483647], [-2147483648]], [[-218538249], [-2147483648]]]]]> : tensor<2x2x2x2x1xi32>}, %arg1: tensor<2x1x2xi32> {regionfuzz.value = dense<0> : tensor<2x1x2xi32>}, %arg2: tensor<2x1x2x1x1xi32> {regionfuzz.value = dense<0> : tensor<2x1x2x1x1xi32>}) {
    %c0 = arith.constant 0 : index
    %c5 = arith.constant 5 : index
    %c1 = arith.constant 1 : index
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    scf.for %arg3 = %c0 to %c5 step %c1 {
      %0 = linalg.pooling_ndhwc_sum {dilations = dense<1> : tensor<3xi64>, strides = dense<1> : tensor<3xi64>} ins(%arg0, %arg1 : tensor<2x2x2x2x1xi32>, tensor<2x1x2xi32>) outs(%arg2 : tensor<2x1x2x1x1xi32>) -> tensor<2x1x2x1x1xi32>
      %cst = arith.constant dense<0> : tensor<2x1x2x1x1xi32>
      %cst_0 = arith.constant dense<0> : tensor<i32>
      %1 = linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction", "reduction", "reduction", "reduction", "reduction"]} ins(%0, %cst : tensor<2x1x2x1x1xi32>, tensor<2x1x2x1x1xi32>) outs(%cst_0 : tensor<i32>) {
      ^bb0(%in: i32, %in_1: i32, %out: i32):
        %2 = arith.addi %out, %in : i32
        linalg.yield %2 : i32
      } -> tensor<i32>
      %extracted = tensor.extract %1[] : tensor<i32>
      func.call @opaque1(%extracted) : (i32) -> ()
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=480378371
// id: "445d5d558065"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/one-shot-bufferize"
// pass: "one-shot-bufferize"
// pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})"
// function: "mlir::bufferization::bufferizeOp"
// source: "Bufferize.cpp (MLIRBufferizationTransforms)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize"
// signature.symptom: "the result computes something else"
// signature.context: ["a branch","option bufferize-function-boundaries","tensor.extract_slice","tensor.insert_slice"]
// signature.conditions: ["one value in two places"]
module {
  func.func @f0(%arg0: tensor<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}, %arg1: index {regionfuzz.value = 2 : index}, %arg2: index {regionfuzz.value = 0 : index}, %arg3: i32 {regionfuzz.value = 9 : i32}, %arg4: tensor<1xi32> {regionfuzz.value = dense<4> : tensor<1xi32>}) -> tensor<2x2xi32> {
    %c2_i32 = arith.constant 2 : i32
    %c6_i32 = arith.constant 6 : i32
    cf.br ^bb1(%c2_i32 : i32)
  ^bb1(%0: i32):  // 2 preds: ^bb0, ^bb2
    %1 = arith.cmpi sgt, %c6_i32, %0 : i32
    cf.cond_br %1, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    %extracted_slice = tensor.extract_slice %arg0[0, 0] [%arg1, 2] [1, 1] : tensor<2x2xi32> to tensor<?x2xi32>
    %inserted_slice = tensor.insert_slice %arg4 into %extracted_slice[%arg2, 1] [1, 1] [1, 1] : tensor<1xi32> into tensor<?x2xi32>
    cf.br ^bb1(%arg3 : i32)
  ^bb3:  // pred: ^bb1
    return %arg0 : tensor<2x2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=2100792113
// id: "094789403521"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/one-shot-bufferize"
// pass: "one-shot-bufferize"
// pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})"
// function: "bufferizeDestinationStyleOpInterface"
// source: "BufferizableOpInterfaceImpl.cpp (MLIRLinalgTransforms)"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize"
// signature.symptom: "the result computes something else"
// signature.context: ["a branch","linalg.reduce","option bufferize-function-boundaries"]
// signature.conditions: ["one value in two places"]
module {
  func.func @f2(%arg0: tensor<f64> {regionfuzz.value = dense<1.250000e+00> : tensor<f64>}, %arg1: f64 {regionfuzz.value = -1.750000e+00 : f64}, %arg2: tensor<?xf64> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00]> : tensor<6xf64>}) -> tensor<f64> {
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    %reduced = linalg.reduce ins(%arg2 : tensor<?xf64>) outs(%arg0 : tensor<f64>) dimensions = [0]
      (%in: f64, %init: f64) {
        linalg.yield %arg1 : f64
      }
    return %arg0 : tensor<f64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=3740442387
// id: "47ab4601aa70"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/one-shot-bufferize"
// pass: "one-shot-bufferize"
// pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})"
// function: "mlir::bufferization::bufferizeOp"
// source: "Bufferize.cpp (MLIRBufferizationTransforms)"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize"
// signature.symptom: "the result computes something else"
// signature.context: ["a branch","option bufferize-function-boundaries","tensor.insert"]
// signature.conditions: ["one value in two places"]
module {
  func.func @f1(%arg0: tensor<16x1x1xi8> {regionfuzz.value = dense<0> : tensor<16x1x1xi8>}) -> (tensor<16x1x1xi8>, tensor<16x1x1xi8>) {
    %c1_i8 = arith.constant 1 : i8
    %c14 = arith.constant 14 : index
    %c0 = arith.constant 0 : index
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    %inserted = tensor.insert %c1_i8 into %arg0[%c14, %c0, %c0] : tensor<16x1x1xi8>
    return %arg0, %inserted : tensor<16x1x1xi8>, tensor<16x1x1xi8>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=1275943636
// id: "ffc9d048d0d8"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/one-shot-bufferize"
// pass: "one-shot-bufferize"
// pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})"
// function: "mlir::bufferization::bufferizeOp"
// source: "Bufferize.cpp (MLIRBufferizationTransforms)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize"
// signature.symptom: "the result computes something else"
// signature.context: ["a branch","linalg.generic","option bufferize-function-boundaries","tensor.insert_slice"]
// signature.conditions: ["one value in two places"]
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> ()>
module {
  func.func @f1(%arg0: tensor<2x2x2xi32> {regionfuzz.value = dense<[[[1, 2], [3, 4]], [[5, 6], [7, 8]]]> : tensor<2x2x2xi32>}, %arg1: tensor<i32> {regionfuzz.value = dense<1532491529> : tensor<i32>}, %arg2: tensor<2x2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2x2xi32>}, %arg3: index {regionfuzz.value = 0 : index}, %arg4: tensor<2x?x2xi32> {regionfuzz.value = dense<0> : tensor<2x2x2xi32>}, %arg5: tensor<?x?x2xi32> {regionfuzz.value = dense<0> : tensor<2x2x2xi32>}) -> tensor<2x?x2xi32> {
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    %inserted_slice = tensor.insert_slice %arg2 into %arg0[0, 0, %arg3] [2, 2, 2] [1, 1, 1] : tensor<2x2x2xi32> into tensor<2x2x2xi32>
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0, %arg1, %arg5 : tensor<2x2x2xi32>, tensor<i32>, tensor<?x?x2xi32>) outs(%arg4 : tensor<2x?x2xi32>) {
    ^bb0(%in: i32, %in_0: i32, %in_1: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<2x?x2xi32>
    return %0 : tensor<2x?x2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/sparsification-and-bufferization seed=3404504207
// id: "41454ca03b0c"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/sparsification-and-bufferization"
// pass: "sparsification-and-bufferization"
// pipeline: "builtin.module(sparsification-and-bufferization)"
// function: "mlir::bufferization::detail::BufferizableOpInterfaceInterfaceTraits::FallbackModel<LinalgOpInterface<mlir::linalg::GenericOp>>::resolveConflicts"
// source: "BufferizableOpInterfaceImpl.cpp (MLIRLinalgTransforms)"
// ops: 22
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "sparsification-and-bufferization"
// signature.symptom: "the result computes something else"
// signature.context: ["a branch","linalg.generic","tensor.insert_slice"]
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> ()>
module {
  func.func @f0(%arg0: tensor<2xf32> {regionfuzz.value = dense<[3.000000e+00, -1.750000e+00]> : tensor<2xf32>}, %arg1: tensor<1x1x2x2xf32> {regionfuzz.value = dense<[[[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]]]> : tensor<1x1x2x2xf32>}, %arg2: memref<2xf32> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf32>}, %arg3: index {regionfuzz.value = 5 : index}) {
    %c0_i8 = arith.constant 0 : i8
    %c3_i8 = arith.constant 3 : i8
    %c1_i8 = arith.constant 1 : i8
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    cf.br ^bb1(%c3_i8 : i8)
  ^bb1(%0: i8):  // 2 preds: ^bb0, ^bb1
    %1 = arith.index_castui %0 : i8 to index
    %2 = arith.remui %1, %c2 : index
    %inserted_slice = tensor.insert_slice %arg0 into %arg1[%c0, %c0, %2, 0] [1, 1, 1, 2] [%arg3, 1, 1, 1] : tensor<2xf32> into tensor<1x1x2x2xf32>
    %cst = arith.constant dense<[[[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]]]> : tensor<1x1x2x2xf32>
    %cst_0 = arith.constant dense<0.000000e+00> : tensor<f32>
    %3 = linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction", "reduction", "reduction", "reduction"]} ins(%inserted_slice, %cst : tensor<1x1x2x2xf32>, tensor<1x1x2x2xf32>) outs(%cst_0 : tensor<f32>) {
    ^bb0(%in: f32, %in_1: f32, %out: f32):
      %6 = arith.addf %out, %in : f32
      linalg.yield %6 : f32
    } -> tensor<f32>
    %extracted = tensor.extract %3[] : tensor<f32>
    memref.store %extracted, %arg2[%c1] : memref<2xf32>
    %4 = arith.subi %0, %c1_i8 : i8
    %5 = arith.cmpi sgt, %4, %c0_i8 : i8
    cf.cond_br %5, ^bb1(%4 : i8), ^bb2
  ^bb2:  // pred: ^bb1
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(sparsification-and-bufferization)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=2743431195
// id: "27646da8a604"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/one-shot-bufferize"
// pass: "one-shot-bufferize"
// pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})"
// function: "bufferizeDestinationStyleOpInterface"
// source: "BufferizableOpInterfaceImpl.cpp (MLIRLinalgTransforms)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize"
// signature.symptom: "the result computes something else"
// signature.context: ["a branch","a contraction","option bufferize-function-boundaries"]
// signature.conditions: ["one value in two places"]
module {
  func.func @f1(%arg0: tensor<2x2xf32> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf32>}, %arg1: tensor<2x2xf32> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf32>}, %arg2: tensor<2x2xf64> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf64>}) -> tensor<2x2xf64> {
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    %0 = linalg.matmul ins(%arg0, %arg1 : tensor<2x2xf32>, tensor<2x2xf32>) outs(%arg2 : tensor<2x2xf64>) -> tensor<2x2xf64>
    return %arg2 : tensor<2x2xf64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=4138137836
// id: "dd9ebafce381"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/one-shot-bufferize"
// pass: "one-shot-bufferize"
// pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})"
// function: "mlir::bufferization::detail::BufferizableOpInterfaceInterfaceTraits::FallbackModel<LinalgOpInterface<mlir::linalg::GenericOp>>::resolveConflicts"
// source: "BufferizableOpInterfaceImpl.cpp (MLIRLinalgTransforms)"
// ops: 22
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize"
// signature.symptom: "the result computes something else"
// signature.context: ["a branch","a contraction","linalg.generic","option bufferize-function-boundaries"]
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> ()>
module {
  func.func @f0(%arg0: tensor<1x2x2x2xi32> {regionfuzz.value = dense<[[[[-1, 7], [-1083497295, 6]], [[943751257, 587303108], [955428813, 7]]]]> : tensor<1x2x2x2xi32>}, %arg1: tensor<1x2x1x2xi32> {regionfuzz.value = dense<[[[[5, -2147483647]], [[1124340241, 983028231]]]]> : tensor<1x2x1x2xi32>}, %arg2: tensor<1x1x2x1xi32> {regionfuzz.value = dense<[[[[255], [6]]]]> : tensor<1x1x2x1xi32>}, %arg3: memref<2xi64> {regionfuzz.value = dense<2> : tensor<2xi64>}) attributes {regionfuzz.environment = 1 : i64} {
    %c1_i32 = arith.constant 1 : i32
    %c5_i32 = arith.constant 5 : i32
    %c2_i32 = arith.constant 2 : i32
    %c0 = arith.constant 0 : index
    cf.br ^bb1(%c1_i32 : i32)
  ^bb1(%0: i32):  // 2 preds: ^bb0, ^bb2
    %1 = arith.cmpi slt, %0, %c5_i32 : i32
    cf.cond_br %1, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    %2 = linalg.mmt4d ins(%arg0, %arg1 : tensor<1x2x2x2xi32>, tensor<1x2x1x2xi32>) outs(%arg2 : tensor<1x1x2x1xi32>) -> tensor<1x1x2x1xi32>
    %cst = arith.constant dense<0> : tensor<1x1x2x1xi32>
    %cst_0 = arith.constant dense<0> : tensor<i32>
    %3 = linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction", "reduction", "reduction", "reduction"]} ins(%2, %cst : tensor<1x1x2x1xi32>, tensor<1x1x2x1xi32>) outs(%cst_0 : tensor<i32>) {
    ^bb0(%in: i32, %in_1: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<i32>
    %extracted = tensor.extract %3[] : tensor<i32>
    %4 = arith.extsi %extracted : i32 to i64
    memref.store %4, %arg3[%c0] : memref<2xi64>
    %5 = arith.addi %0, %c2_i32 : i32
    cf.br ^bb1(%5 : i32)
  ^bb3:  // pred: ^bb1
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=3376183142
// id: "78d5820920c8"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.bufferization.one_shot_bufferize"
// function: "mlir::bufferization::insertTensorCopies"
// source: "TensorCopyInsertion.cpp (MLIRBufferizationTransforms)"
// firstDifference.before: "argument 0 of 'linalg.generic'"
// firstDifference.expected: "0"
// firstDifference.after: "argument 0 of 'linalg.generic'"
// firstDifference.actual: "1"
// ops: 24
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.bufferization.one_shot_bufferize"
// signature.symptom: "the result computes something else"
// signature.context: ["a branch","a convolution","linalg.generic","tensor.reshape"]
// signature.conditions: ["one value in two places"]
#map = affine_map<(d0, d1, d2) -> (d1, d2, d0)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d0)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map3 = affine_map<(d0, d1, d2) -> ()>
module {
  func.func @f0(%arg0: tensor<4xi32> {regionfuzz.value = dense<0> : tensor<4xi32>}, %arg1: tensor<1xi32> {regionfuzz.value = dense<1> : tensor<1xi32>}, %arg2: memref<4xi32> {regionfuzz.value = dense<0> : tensor<4xi32>}, %arg3: tensor<2x3x2xi32> {regionfuzz.value = dense<0> : tensor<2x3x2xi32>}, %arg4: tensor<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}, %arg5: index {regionfuzz.value = 2 : index}, %arg6: i32 {regionfuzz.value = 1 : i32}) {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    %from_elements = tensor.from_elements %c1, %arg5, %arg5 : tensor<3xindex>
    %reshape = tensor.reshape %arg0(%from_elements) : (tensor<4xi32>, tensor<3xindex>) -> tensor<1x2x2xi32>
    %0 = linalg.pooling_nwc_sum {dilations = dense<1> : tensor<1xi64>, strides = dense<1> : tensor<1xi64>} ins(%reshape, %arg1 : tensor<1x2x2xi32>, tensor<1xi32>) outs(%reshape : tensor<1x2x2xi32>) -> tensor<1x2x2xi32>
    %1 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%reshape : tensor<1x2x2xi32>) outs(%arg4 : tensor<2x2xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<2x2xi32>
    %inserted_slice = tensor.insert_slice %1 into %arg3[0, 1, %c0] [2, 1, 2] [1, 2, 1] : tensor<2x2xi32> into tensor<2x3x2xi32>
    %cst = arith.constant dense<0> : tensor<2x3x2xi32>
    %cst_0 = arith.constant dense<0> : tensor<i32>
    %2 = linalg.generic {indexing_maps = [#map2, #map2, #map3], iterator_types = ["reduction", "reduction", "reduction"]} ins(%inserted_slice, %cst : tensor<2x3x2xi32>, tensor<2x3x2xi32>) outs(%cst_0 : tensor<i32>) {
    ^bb0(%in: i32, %in_1: i32, %out: i32):
      %3 = arith.addi %out, %in : i32
      linalg.yield %3 : i32
    } -> tensor<i32>
    %extracted = tensor.extract %2[] : tensor<i32>
    memref.store %extracted, %arg2[%c0] : memref<4xi32>
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.bufferization.one_shot_bufferize %0 {memcpy_op = "linalg.copy"} : (!transform.any_op) -> !transform.any_op
      transform.yield
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=934426590
// id: "e95d7bf6c48a"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/one-shot-bufferize"
// pass: "one-shot-bufferize"
// pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})"
// function: "mlir::bufferization::detail::BufferizableOpInterfaceInterfaceTraits::FallbackModel<mlir::vector::TransferWriteOpInterface>::bufferize"
// source: "BufferizableOpInterfaceImpl.cpp (MLIRVectorTransforms)"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize"
// signature.symptom: "the result computes something else"
// signature.context: ["a branch","option bufferize-function-boundaries","vector.transfer_write"]
// signature.conditions: ["one value in two places"]
module {
  func.func @f0(%arg0: tensor<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}, %arg1: index {regionfuzz.value = 1 : index}, %arg2: vector<2x2xi32> {regionfuzz.value = dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>}) -> tensor<2x2xi32> {
    %c0 = arith.constant 0 : index
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    %0 = vector.transfer_write %arg2, %arg0[%arg1, %c0] : vector<2x2xi32>, tensor<2x2xi32>
    return %arg0 : tensor<2x2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=2901004055
// id: "05c043dd65ae"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/one-shot-bufferize"
// pass: "one-shot-bufferize"
// pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})"
// function: "mlir::bufferization::bufferizeOp"
// source: "Bufferize.cpp (MLIRBufferizationTransforms)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize"
// signature.symptom: "the result computes something else"
// signature.context: ["a branch","option bufferize-function-boundaries","tensor.insert"]
// signature.conditions: ["a large number","one value in two places"]
module {
  func.func @f0(%arg0: tensor<2xi32> {regionfuzz.value = dense<[-1546465834, 2147483647]> : tensor<2xi32>}, %arg1: i32 {regionfuzz.value = 2 : i32}, %arg2: index {regionfuzz.value = -9223372036854775807 : index}, %arg3: index {regionfuzz.value = 0 : index}) -> tensor<2xi32> attributes {regionfuzz.environment = 5 : i64} {
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    cf.br ^bb1(%c2 : index)
  ^bb1(%0: index):  // 2 preds: ^bb0, ^bb2
    %1 = arith.cmpi sgt, %0, %c0 : index
    cf.cond_br %1, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    %inserted = tensor.insert %arg1 into %arg0[%arg3] : tensor<2xi32>
    cf.br ^bb1(%arg2 : index)
  ^bb3:  // pred: ^bb1
    return %arg0 : tensor<2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=2901004055
// id: "c6ae54f1feef"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/one-shot-bufferize"
// pass: "one-shot-bufferize"
// pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})"
// function: "mlir::bufferization::detail::BufferizableOpInterfaceInterfaceTraits::FallbackModel<LinalgOpInterface<mlir::linalg::GenericOp>>::resolveConflicts"
// source: "BufferizableOpInterfaceImpl.cpp (MLIRLinalgTransforms)"
// ops: 21
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize"
// signature.symptom: "the result computes something else"
// signature.context: ["a branch","a convolution","linalg.generic","option bufferize-function-boundaries","tensor.cast"]
#map = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3, d4, d5)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5) -> ()>
module {
  func.func @f1(%arg0: tensor<1x1x1x2x3xi32> {regionfuzz.value = dense<0> : tensor<1x1x1x2x3xi32>}, %arg1: tensor<2x2x1x1x2x3xi32> {regionfuzz.value = dense<0> : tensor<2x2x1x1x2x3xi32>}, %arg2: tensor<2x2x1x1x?xi32> {regionfuzz.value = dense<0> : tensor<2x2x1x1x2xi32>}, %arg3: i32 {regionfuzz.value = -1 : i32}, %arg4: memref<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}) {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %idx1 = index.constant 1
    cf.br ^bb3(%c0 : index)
  ^bb1:  // pred: ^bb3
    %cast = tensor.cast %arg0 : tensor<1x1x1x2x3xi32> to tensor<?x1x1x2x3xi32>
    %0 = linalg.depthwise_conv_3d_ndhwc_dhwcm {dilations = dense<[1, 2, 3]> : tensor<3xi64>, strides = dense<[1, 2, 3]> : tensor<3xi64>} ins(%arg2, %cast : tensor<2x2x1x1x?xi32>, tensor<?x1x1x2x3xi32>) outs(%arg1 : tensor<2x2x1x1x2x3xi32>) -> tensor<2x2x1x1x2x3xi32>
    %cst = arith.constant dense<0> : tensor<2x2x1x1x2x3xi32>
    %cst_0 = arith.constant dense<0> : tensor<i32>
    %1 = linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction", "reduction", "reduction", "reduction", "reduction", "reduction"]} ins(%0, %cst : tensor<2x2x1x1x2x3xi32>, tensor<2x2x1x1x2x3xi32>) outs(%cst_0 : tensor<i32>) {
    ^bb0(%in: i32, %in_1: i32, %out: i32):
      %5 = arith.addi %out, %in : i32
      linalg.yield %5 : i32
    } -> tensor<i32>
    %extracted = tensor.extract %1[] : tensor<i32>
    affine.store %extracted, %arg4[0] : memref<2xi32>
    %2 = arith.addi %3, %idx1 : index
    cf.br ^bb3(%2 : index)
  ^bb2:  // pred: ^bb3
    return
  ^bb3(%3: index):  // 2 preds: ^bb0, ^bb1
    %4 = arith.cmpi slt, %3, %c2 : index
    cf.cond_br %4, ^bb1, ^bb2
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=747057781
// id: "8f44c34b3ac3"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/one-shot-bufferize"
// pass: "one-shot-bufferize"
// pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})"
// function: "bufferizeDestinationStyleOpInterface"
// source: "BufferizableOpInterfaceImpl.cpp (MLIRLinalgTransforms)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize"
// signature.symptom: "the result computes something else"
// signature.context: ["a branch","a convolution","option bufferize-function-boundaries"]
// signature.conditions: ["one value in two places"]
module {
  func.func @f0(%arg0: tensor<2x4x2xi32> {regionfuzz.value = dense<0> : tensor<2x4x2xi32>}, %arg1: tensor<2x2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2x2xi32>}, %arg2: tensor<1x2x1xi32> {regionfuzz.value = dense<0> : tensor<1x2x1xi32>}, %arg3: i32 {regionfuzz.value = 1 : i32}) -> tensor<1x2x1xi32> {
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    %0 = linalg.conv_3d ins(%arg0, %arg1 : tensor<2x4x2xi32>, tensor<2x2x2xi32>) outs(%arg2 : tensor<1x2x1xi32>) -> tensor<1x2x1xi32>
    return %arg2 : tensor<1x2x1xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=3560450395
// id: "a5ab66105663"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/one-shot-bufferize"
// pass: "one-shot-bufferize"
// pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})"
// function: "bufferizeDestinationStyleOpInterface"
// source: "BufferizableOpInterfaceImpl.cpp (MLIRLinalgTransforms)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize"
// signature.symptom: "the result computes something else"
// signature.context: ["a branch","linalg.min","option bufferize-function-boundaries"]
// signature.conditions: ["one value in two places"]
module {
  func.func @f0(%arg0: tensor<f32> {regionfuzz.value = dense<-1.250000e+00> : tensor<f32>}, %arg1: tensor<f32> {regionfuzz.value = dense<1.500000e+00> : tensor<f32>}, %arg2: f32 {regionfuzz.value = -1.000000e-30 : f32}, %arg3: i32 {regionfuzz.value = 7 : i32}, %arg4: i32 {regionfuzz.value = 127 : i32}) -> tensor<f32> attributes {regionfuzz.environment = 17 : i64} {
    %c11_i32 = arith.constant 11 : i32
    cf.br ^bb1(%arg3 : i32)
  ^bb1(%0: i32):  // 2 preds: ^bb0, ^bb2
    %1 = arith.cmpi slt, %0, %c11_i32 : i32
    cf.cond_br %1, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    %2 = linalg.min ins(%arg1, %arg1 : tensor<f32>, tensor<f32>) outs(%arg0 : tensor<f32>) -> tensor<f32>
    cf.br ^bb1(%arg4 : i32)
  ^bb3:  // pred: ^bb1
    return %arg0 : tensor<f32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=2023130425
// id: "2d8d108beab4"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/one-shot-bufferize"
// pass: "one-shot-bufferize"
// pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})"
// function: "mlir::bufferization::detail::BufferizableOpInterfaceInterfaceTraits::FallbackModel<mlir::tensor::CastOpInterface>::bufferize"
// source: "BufferizableOpInterfaceImpl.cpp (MLIRTensorTransforms)"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize"
// signature.symptom: "the result computes something else"
// signature.context: ["a branch","linalg.broadcast","option bufferize-function-boundaries","tensor.cast"]
// signature.conditions: ["one value in two places"]
module {
  func.func @f2(%arg0: tensor<2x2x1xf32> {regionfuzz.value = dense<[[[1.000000e+00], [2.000000e+00]], [[3.000000e+00], [4.000000e+00]]]> : tensor<2x2x1xf32>}, %arg1: tensor<2x2x1x1xf32> {regionfuzz.value = dense<[[[[1.000000e+00]], [[2.000000e+00]]], [[[3.000000e+00]], [[4.000000e+00]]]]> : tensor<2x2x1x1xf32>}, %arg2: tensor<2x?xf32> {regionfuzz.value = dense<[[1.000000e+00], [2.000000e+00]]> : tensor<2x1xf32>}) -> tensor<2x2x1x1xf32> {
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    %cast = tensor.cast %arg0 : tensor<2x2x1xf32> to tensor<2x2x?xf32>
    %broadcasted = linalg.broadcast ins(%arg2 : tensor<2x?xf32>) outs(%cast : tensor<2x2x?xf32>) dimensions = [0]
    %broadcasted_0 = linalg.broadcast ins(%arg0 : tensor<2x2x1xf32>) outs(%arg1 : tensor<2x2x1x1xf32>) dimensions = [2]
    return %broadcasted_0 : tensor<2x2x1x1xf32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/sparsification-and-bufferization seed=481698149
// id: "028338902ca8"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/sparsification-and-bufferization"
// pass: "sparsification-and-bufferization"
// pipeline: "builtin.module(sparsification-and-bufferization)"
// function: "mlir::bufferization::detail::BufferizableOpInterfaceInterfaceTraits::FallbackModel<LinalgOpInterface<mlir::linalg::GenericOp>>::resolveConflicts"
// source: "BufferizableOpInterfaceImpl.cpp (MLIRLinalgTransforms)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "sparsification-and-bufferization"
// signature.symptom: "the result computes something else"
// signature.context: ["a branch","linalg.broadcast","linalg.generic","tensor.cast"]
// signature.conditions: ["one value in two places"]
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> ()>
module {
  func.func @f0(%arg0: tensor<2x1x2xi32> {regionfuzz.value = dense<0> : tensor<2x1x2xi32>}, %arg1: tensor<1x2x1x2xi32> {regionfuzz.value = dense<0> : tensor<1x2x1x2xi32>}, %arg2: i32 {regionfuzz.value = 0 : i32}, %arg3: tensor<2x?xi32> {regionfuzz.value = dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>}) -> (tensor<i32>, tensor<1x2x1x2xi32>) {
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    %cast = tensor.cast %arg0 : tensor<2x1x2xi32> to tensor<?x?x2xi32>
    %cast_0 = tensor.cast %cast : tensor<?x?x2xi32> to tensor<2x?x?xi32>
    %broadcasted = linalg.broadcast ins(%arg3 : tensor<2x?xi32>) outs(%cast_0 : tensor<2x?x?xi32>) dimensions = [1]
    %cst = arith.constant dense<0> : tensor<2x1x2xi32>
    %cst_1 = arith.constant dense<0> : tensor<i32>
    %0 = linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction", "reduction", "reduction"]} ins(%broadcasted, %cst : tensor<2x?x?xi32>, tensor<2x1x2xi32>) outs(%cst_1 : tensor<i32>) {
    ^bb0(%in: i32, %in_3: i32, %out: i32):
      linalg.yield %arg2 : i32
    } -> tensor<i32>
    %broadcasted_2 = linalg.broadcast ins(%arg0 : tensor<2x1x2xi32>) outs(%arg1 : tensor<1x2x1x2xi32>) dimensions = [0]
    return %0, %broadcasted_2 : tensor<i32>, tensor<1x2x1x2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(sparsification-and-bufferization)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=3453604233
// id: "0e2073a2dda8"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/one-shot-bufferize"
// pass: "one-shot-bufferize"
// pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})"
// function: "mlir::bufferization::bufferizeOp"
// source: "Bufferize.cpp (MLIRBufferizationTransforms)"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize"
// signature.symptom: "the result computes something else"
// signature.context: ["a branch","option bufferize-function-boundaries","tensor.insert_slice"]
// signature.conditions: ["one value in two places"]
module {
  func.func @f0(%arg0: tensor<f64> {regionfuzz.value = dense<4.000000e+00> : tensor<f64>}, %arg1: tensor<1xf64> {regionfuzz.value = dense<1.000000e+00> : tensor<1xf64>}) -> tensor<1xf64> {
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    %inserted_slice = tensor.insert_slice %arg0 into %arg1[0] [1] [1] : tensor<f64> into tensor<1xf64>
    return %arg1 : tensor<1xf64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=1882692600
// id: "855f695e9903"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/one-shot-bufferize"
// pass: "one-shot-bufferize"
// pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})"
// function: "bufferizeDestinationStyleOpInterface"
// source: "BufferizableOpInterfaceImpl.cpp (MLIRLinalgTransforms)"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize"
// signature.symptom: "the result computes something else"
// signature.context: ["a branch","linalg.fill","option bufferize-function-boundaries"]
// signature.conditions: ["one value in two places"]
module {
  func.func @f0(%arg0: tensor<2x2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2x2xi32>}, %arg1: i32 {regionfuzz.value = 6 : i32}) {
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    %0 = linalg.fill ins(%arg1 : i32) outs(%arg0 : tensor<2x2x2xi32>) -> tensor<2x2x2xi32>
    call @observe(%arg0) : (tensor<2x2x2xi32>) -> ()
    return
  }
  func.func private @observe(tensor<2x2x2xi32>)
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=1807867656
// id: "b7066d9a7314"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/one-shot-bufferize"
// pass: "one-shot-bufferize"
// pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})"
// function: "mlir::bufferization::detail::BufferizableOpInterfaceInterfaceTraits::FallbackModel<LinalgOpInterface<mlir::linalg::GenericOp>>::resolveConflicts"
// source: "BufferizableOpInterfaceImpl.cpp (MLIRLinalgTransforms)"
// ops: 24
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize"
// signature.symptom: "the result computes something else"
// signature.context: ["a branch","arith.addi","linalg.generic","option bufferize-function-boundaries","scf.forall","tensor.generate","tensor.parallel_insert_slice"]
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
module {
  func.func @f0(%arg0: i8 {regionfuzz.value = 1 : i8}, %arg1: memref<2x2x2xi8> {regionfuzz.value = dense<0> : tensor<2x2x2xi8>}, %arg2: tensor<2xi8> {regionfuzz.value = dense<0> : tensor<2xi8>}, %arg3: tensor<2xi8> {regionfuzz.value = dense<1> : tensor<2xi8>}, %arg4: tensor<2xi8> {regionfuzz.value = dense<[1, 2]> : tensor<2xi8>}, %arg5: index {regionfuzz.value = 0 : index}) {
    %c0_i8 = arith.constant 0 : i8
    %c39_i8 = arith.constant 39 : i8
    %c1_i8 = arith.constant 1 : i8
    cf.br ^bb1(%c0_i8, %arg0 : i8, i8)
  ^bb1(%0: i8, %1: i8):  // 2 preds: ^bb0, ^bb2
    %2 = arith.cmpi slt, %0, %c39_i8 : i8
    cf.cond_br %2, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    %generated = tensor.generate  {
    ^bb0(%arg6: index, %arg7: index, %arg8: index):
      tensor.yield %1 : i8
    } : tensor<2x2x2xi8>
    bufferization.materialize_in_destination %generated in writable %arg1 : (tensor<2x2x2xi8>, memref<2x2x2xi8>) -> ()
    %3 = scf.forall (%arg6) in (1) shared_outs(%arg7 = %arg2) -> (tensor<2xi8>) {
      %6 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%arg4 : tensor<2xi8>) outs(%arg3 : tensor<2xi8>) {
      ^bb0(%in: i8, %out: i8):
        %7 = arith.xori %out, %in : i8
        linalg.yield %7 : i8
      } -> tensor<2xi8>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %6 into %arg7[%arg5] [2] [1] : tensor<2xi8> into tensor<2xi8>
      }
    }
    %cst = arith.constant dense<0> : tensor<2xi8>
    %cst_0 = arith.constant dense<0> : tensor<i8>
    %4 = linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction"]} ins(%3, %cst : tensor<2xi8>, tensor<2xi8>) outs(%cst_0 : tensor<i8>) {
    ^bb0(%in: i8, %in_1: i8, %out: i8):
      linalg.yield %in : i8
    } -> tensor<i8>
    %extracted = tensor.extract %4[] : tensor<i8>
    %5 = arith.addi %0, %c1_i8 : i8
    cf.br ^bb1(%5, %extracted : i8, i8)
  ^bb3:  // pred: ^bb1
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=1241102388
// id: "019d392854fe"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/one-shot-bufferize"
// pass: "one-shot-bufferize"
// pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries allow-return-allocs-from-loops})"
// function: "mlir::bufferization::insertTensorCopies"
// source: "TensorCopyInsertion.cpp (MLIRBufferizationTransforms)"
// ops: 15
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize"
// signature.symptom: "the result computes something else"
// signature.context: ["a branch","option allow-return-allocs-from-loops","option bufferize-function-boundaries","scf.for"]
// signature.conditions: ["one value in two places"]
module {
  func.func private @opaque0(index)
  func.func @f1(%arg0: index {regionfuzz.value = 1 : index}, %arg1: tensor<1xindex> {regionfuzz.value = dense<4> : tensor<1xindex>}, %arg2: tensor<2xindex> {regionfuzz.value = dense<0> : tensor<2xindex>}, %arg3: index {regionfuzz.value = -1 : index}, %arg4: tensor<2xindex> {regionfuzz.value = dense<0> : tensor<2xindex>}) {
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    %0 = scf.for %arg5 = %arg3 to %c3 step %c1 iter_args(%arg6 = %arg4) -> (tensor<2xindex>) {
      %extracted_0 = tensor.extract %arg1[%c0] : tensor<1xindex>
      %1 = arith.addi %extracted_0, %arg3 : index
      %inserted = tensor.insert %1 into %arg1[%c0] : tensor<1xindex>
      %inserted_slice = tensor.insert_slice %inserted into %arg2[1] [1] [1] : tensor<1xindex> into tensor<2xindex>
      scf.yield %inserted_slice : tensor<2xindex>
    }
    %extracted = tensor.extract %0[%arg0] : tensor<2xindex>
    call @opaque0(%extracted) : (index) -> ()
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries allow-return-allocs-from-loops})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=1047619874
// id: "2ecdc7ee109b"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/one-shot-bufferize"
// pass: "one-shot-bufferize"
// pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})"
// function: "mlir::bufferization::detail::BufferizableOpInterfaceInterfaceTraits::FallbackModel<LinalgOpInterface<mlir::linalg::GenericOp>>::resolveConflicts"
// source: "BufferizableOpInterfaceImpl.cpp (MLIRLinalgTransforms)"
// ops: 18
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize"
// signature.symptom: "the result computes something else"
// signature.context: ["a branch","a contraction","linalg.generic","option bufferize-function-boundaries"]
// signature.conditions: ["a negative number"]
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> ()>
module {
  func.func @f0(%arg0: tensor<2x1x2xi32> {regionfuzz.value = dense<[[[1, 3]], [[-2147483648, 151397078]]]> : tensor<2x1x2xi32>}, %arg1: tensor<2x2x2xi32> {regionfuzz.value = dense<[[[-2147483648, 0], [1, 4]], [[1, 0], [-792783409, -705437788]]]> : tensor<2x2x2xi32>}, %arg2: tensor<1x2xi32> {regionfuzz.value = dense<[[3, -1]]> : tensor<1x2xi32>}, %arg3: memref<2xi32> {regionfuzz.value = dense<[1121036503, 8]> : tensor<2xi32>}) attributes {regionfuzz.environment = 1 : i64} {
    %c-1_i32 = arith.constant -1 : i32
    %c4_i32 = arith.constant 4 : i32
    cf.br ^bb1(%c-1_i32 : i32)
  ^bb1(%0: i32):  // 2 preds: ^bb0, ^bb1
    %1 = linalg.batch_reduce_matmul ins(%arg0, %arg1 : tensor<2x1x2xi32>, tensor<2x2x2xi32>) outs(%arg2 : tensor<1x2xi32>) -> tensor<1x2xi32>
    %cst = arith.constant dense<0> : tensor<1x2xi32>
    %cst_0 = arith.constant dense<0> : tensor<i32>
    %2 = linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction", "reduction"]} ins(%1, %cst : tensor<1x2xi32>, tensor<1x2xi32>) outs(%cst_0 : tensor<i32>) {
    ^bb0(%in: i32, %in_1: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<i32>
    %extracted = tensor.extract %2[] : tensor<i32>
    affine.store %extracted, %arg3[1] : memref<2xi32>
    %3 = arith.addi %0, %c4_i32 : i32
    %4 = arith.cmpi slt, %3, %c4_i32 : i32
    cf.cond_br %4, ^bb1(%3 : i32), ^bb2
  ^bb2:  // pred: ^bb1
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=2956667566
// id: "832663462f68"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/one-shot-bufferize"
// pass: "one-shot-bufferize"
// pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})"
// function: "mlir::bufferization::detail::BufferizableOpInterfaceInterfaceTraits::FallbackModel<LinalgOpInterface<mlir::linalg::GenericOp>>::resolveConflicts"
// source: "BufferizableOpInterfaceImpl.cpp (MLIRLinalgTransforms)"
// ops: 18
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize"
// signature.symptom: "the result computes something else"
// signature.context: ["a branch","a convolution","linalg.generic","option bufferize-function-boundaries"]
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> ()>
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = 1 : i32}, %arg1: i32 {regionfuzz.value = 1 : i32}, %arg2: tensor<2x?x2x?xi32> {regionfuzz.value = dense<0> : tensor<2x2x2x2xi32>}, %arg3: tensor<?x?x1x1xi8> {regionfuzz.value = dense<0> : tensor<2x9x1x1xi8>}, %arg4: tensor<?x?x?x?xi8> {regionfuzz.value = dense<0> : tensor<2x9x11x8xi8>}, %arg5: index {regionfuzz.value = 7 : index}) -> i64 {
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    cf.br ^bb1(%c0 : index)
  ^bb1(%0: index):  // 2 preds: ^bb0, ^bb1
    %c4_i32 = arith.constant 4 : i32
    %1 = linalg.conv_2d_nchw_fchw_q {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<1> : tensor<2xi64>} ins(%arg4, %arg3, %arg0, %c4_i32 : tensor<?x?x?x?xi8>, tensor<?x?x1x1xi8>, i32, i32) outs(%arg2 : tensor<2x?x2x?xi32>) -> tensor<2x?x2x?xi32>
    %cst = arith.constant dense<0> : tensor<2x2x2x2xi32>
    %cst_0 = arith.constant dense<0> : tensor<i32>
    %2 = linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction", "reduction", "reduction", "reduction"]} ins(%1, %cst : tensor<2x?x2x?xi32>, tensor<2x2x2x2xi32>) outs(%cst_0 : tensor<i32>) {
    ^bb0(%in: i32, %in_1: i32, %out: i32):
      %6 = arith.addi %out, %in : i32
      linalg.yield %6 : i32
    } -> tensor<i32>
    %extracted = tensor.extract %2[] : tensor<i32>
    %3 = arith.extui %extracted : i32 to i64
    %4 = arith.cmpi slt, %0, %c3 : index
    cf.cond_br %4, ^bb1(%arg5 : index), ^bb2(%3 : i64)
  ^bb2(%5: i64):  // pred: ^bb1
    return %5 : i64
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=2174769241
// id: "127459e508d8"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/one-shot-bufferize"
// pass: "one-shot-bufferize"
// pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})"
// function: "mlir::bufferization::bufferizeOp"
// source: "Bufferize.cpp (MLIRBufferizationTransforms)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize"
// signature.symptom: "the result computes something else"
// signature.context: ["a branch","option bufferize-function-boundaries","scf.forall","tensor.parallel_insert_slice"]
// signature.conditions: ["one value in two places"]
module {
  func.func @f0(%arg0: tensor<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg1: tensor<1xi32> {regionfuzz.value = dense<1344812598> : tensor<1xi32>}) -> tensor<2xi32> {
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    %0 = scf.forall (%arg2) in (2) shared_outs(%arg3 = %arg0) -> (tensor<2xi32>) {
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %arg1 into %arg3[%arg2] [1] [1] : tensor<1xi32> into tensor<2xi32>
      }
    }
    return %arg0 : tensor<2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=1030347063
// id: "509e2530684d"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/one-shot-bufferize"
// pass: "one-shot-bufferize"
// pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})"
// function: "mlir::bufferization::detail::BufferizableOpInterfaceInterfaceTraits::FallbackModel<LinalgOpInterface<mlir::linalg::GenericOp>>::resolveConflicts"
// source: "BufferizableOpInterfaceImpl.cpp (MLIRLinalgTransforms)"
// ops: 17
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize"
// signature.symptom: "the result computes something else"
// signature.context: ["a branch","linalg.generic","option bufferize-function-boundaries"]
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> ()>
#map2 = affine_map<(d0, d1) -> (d0)>
#map3 = affine_map<(d0) -> (d0)>
#map4 = affine_map<(d0) -> ()>
module {
  func.func @f1(%arg0: tensor<2x2xi32> {regionfuzz.value = dense<[[8, 5], [9, -1]]> : tensor<2x2xi32>}, %arg1: tensor<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg2: i64 {regionfuzz.value = 7 : i64}, %arg3: tensor<i32> {regionfuzz.value = dense<4> : tensor<i32>}, %arg4: i64 {regionfuzz.value = 5 : i64}) -> i64 {
    %c0_i64 = arith.constant 0 : i64
    %c1_i64 = arith.constant 1 : i64
    cf.br ^bb2(%c0_i64, %arg2 : i64, i64)
  ^bb1:  // pred: ^bb2
    return %1 : i64
  ^bb2(%0: i64, %1: i64):  // 2 preds: ^bb0, ^bb2
    %2 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction"]} ins(%arg0, %arg3 : tensor<2x2xi32>, tensor<i32>) outs(%arg1 : tensor<2xi32>) {
    ^bb0(%in: i32, %in_1: i32, %out: i32):
      %7 = arith.xori %out, %in : i32
      linalg.yield %7 : i32
    } -> tensor<2xi32>
    %cst = arith.constant dense<0> : tensor<2xi32>
    %cst_0 = arith.constant dense<0> : tensor<i32>
    %3 = linalg.generic {indexing_maps = [#map3, #map3, #map4], iterator_types = ["reduction"]} ins(%2, %cst : tensor<2xi32>, tensor<2xi32>) outs(%cst_0 : tensor<i32>) {
    ^bb0(%in: i32, %in_1: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<i32>
    %extracted = tensor.extract %3[] : tensor<i32>
    %4 = arith.extsi %extracted : i32 to i64
    %5 = arith.addi %0, %c1_i64 : i64
    %6 = arith.cmpi slt, %5, %arg4 : i64
    cf.cond_br %6, ^bb2(%5, %4 : i64, i64), ^bb1
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=1272565631
// id: "a11611682325"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/one-shot-bufferize"
// pass: "one-shot-bufferize"
// pipeline: "builtin.module(one-shot-bufferize)"
// function: "bufferizeDestinationStyleOpInterface"
// source: "BufferizableOpInterfaceImpl.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%1 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = [\"reduction\"]} ins(%collapse`"
// firstDifference.expected: "0"
// firstDifference.after: "`%4 = bufferization.to_tensor %alloc_1 : memref<i8> to tensor<i8>`"
// firstDifference.actual: "7"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize"
// signature.symptom: "the result computes something else"
// signature.context: ["a branch","linalg.fill","linalg.generic","tensor.collapse_shape"]
// signature.conditions: ["one value in two places"]
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
module {
  func.func @f1(%arg0: tensor<4x8xi8> {regionfuzz.value = dense<0> : tensor<4x8xi8>}, %arg1: i8 {regionfuzz.value = 7 : i8}) -> tensor<i8> {
    %collapsed = tensor.collapse_shape %arg0 [[0, 1]] : tensor<4x8xi8> into tensor<32xi8>
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    %0 = linalg.fill ins(%arg1 : i8) outs(%collapsed : tensor<32xi8>) -> tensor<32xi8>
    %cst = arith.constant dense<0> : tensor<32xi8>
    %cst_0 = arith.constant dense<0> : tensor<i8>
    %1 = linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction"]} ins(%collapsed, %cst : tensor<32xi8>, tensor<32xi8>) outs(%cst_0 : tensor<i8>) {
    ^bb0(%in: i8, %in_1: i8, %out: i8):
      linalg.yield %in : i8
    } -> tensor<i8>
    return %1 : tensor<i8>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/sparsification-and-bufferization seed=1030347063
// id: "25348397d340"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/sparsification-and-bufferization"
// pass: "sparsification-and-bufferization"
// pipeline: "builtin.module(sparsification-and-bufferization)"
// function: "mlir::bufferization::detail::BufferizableOpInterfaceInterfaceTraits::FallbackModel<LinalgOpInterface<mlir::linalg::GenericOp>>::resolveConflicts"
// source: "BufferizableOpInterfaceImpl.cpp (MLIRLinalgTransforms)"
// ops: 16
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "sparsification-and-bufferization"
// signature.symptom: "the result computes something else"
// signature.context: ["a branch","linalg.generic","tensor.insert_slice"]
// signature.conditions: ["one value in two places"]
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
#map2 = affine_map<(d0, d1) -> ()>
module {
  func.func @f0(%arg0: tensor<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg1: memref<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg2: tensor<2xi32> {regionfuzz.value = dense<[2, 4]> : tensor<2xi32>}, %arg3: tensor<?x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}, %arg4: i32 {regionfuzz.value = 8 : i32}, %arg5: index {regionfuzz.value = 0 : index}) {
    %c0 = arith.constant 0 : index
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%arg0 : tensor<2xi32>) outs(%arg2 : tensor<2xi32>) {
    ^bb0(%in: i32, %out: i32):
      %extracted_1 = tensor.extract %arg2[%arg5] : tensor<2xi32>
      %2 = arith.muli %arg4, %extracted_1 : i32
      linalg.yield %2 : i32
    } -> tensor<2xi32>
    %inserted_slice = tensor.insert_slice %0 into %arg3[%c0, 0] [2, 1] [1, 1] : tensor<2xi32> into tensor<?x2xi32>
    %cst = arith.constant dense<0> : tensor<2x2xi32>
    %cst_0 = arith.constant dense<0> : tensor<i32>
    %1 = linalg.generic {indexing_maps = [#map1, #map1, #map2], iterator_types = ["reduction", "reduction"]} ins(%inserted_slice, %cst : tensor<?x2xi32>, tensor<2x2xi32>) outs(%cst_0 : tensor<i32>) {
    ^bb0(%in: i32, %in_1: i32, %out: i32):
      %2 = arith.addi %out, %in : i32
      linalg.yield %2 : i32
    } -> tensor<i32>
    %extracted = tensor.extract %1[] : tensor<i32>
    memref.store %extracted, %arg1[%c0] : memref<2xi32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(sparsification-and-bufferization)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/sparsification-and-bufferization seed=978025030
// id: "66751d5d04a8"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/sparsification-and-bufferization"
// pass: "sparsification-and-bufferization"
// pipeline: "builtin.module(sparsification-and-bufferization)"
// function: "SparseTensorCodegenPass::runOnOperation"
// source: "SparseTensorPasses.cpp (MLIRSparseTensorTransforms)"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "sparsification-and-bufferization"
// signature.symptom: "the result computes something else"
// signature.context: ["a branch","linalg.generic","tensor.extract_slice"]
// signature.conditions: ["one value in two places"]
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<2x2xi8> {regionfuzz.value = dense<[[1, 2], [3, 4]]> : tensor<2x2xi8>}, %arg1: index {regionfuzz.value = 2 : index}, %arg2: index {regionfuzz.value = 2 : index}, %arg3: tensor<?x?xi8> {regionfuzz.value = dense<[[1, 2], [3, 4]]> : tensor<2x2xi8>}) -> tensor<2x2xi8> {
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    %extracted_slice = tensor.extract_slice %arg0[0, 0] [%arg2, %arg1] [1, 1] : tensor<2x2xi8> to tensor<?x?xi8>
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg3, %extracted_slice : tensor<?x?xi8>, tensor<?x?xi8>) outs(%arg0 : tensor<2x2xi8>) {
    ^bb0(%in: i8, %in_0: i8, %out: i8):
      %1 = arith.muli %in, %in_0 : i8
      linalg.yield %1 : i8
    } -> tensor<2x2xi8>
    return %0 : tensor<2x2xi8>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(sparsification-and-bufferization)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=2199463562
// id: "39cab8cd3c0a"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.bufferization.one_shot_bufferize"
// function: "mlir::bufferization::insertTensorCopies"
// source: "TensorCopyInsertion.cpp (MLIRBufferizationTransforms)"
// firstDifference.before: "argument 0 of 'linalg.generic'"
// firstDifference.expected: "0"
// firstDifference.after: "argument 0 of 'linalg.generic'"
// firstDifference.actual: "1"
// ops: 16
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.bufferization.one_shot_bufferize"
// signature.symptom: "the result computes something else"
// signature.context: ["a branch","linalg.generic","linalg.min","tensor.expand_shape"]
// signature.conditions: ["one value in two places"]
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> ()>
module {
  func.func @f0(%arg0: tensor<2x1x2x2xi32> {regionfuzz.value = dense<0> : tensor<2x1x2x2xi32>}, %arg1: i32 {regionfuzz.value = 1 : i32}, %arg2: tensor<2x4xi32> {regionfuzz.value = dense<0> : tensor<2x4xi32>}) -> tensor<i32> {
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    %expanded = tensor.expand_shape %arg2 [[0, 1], [2, 3]] output_shape [2, 1, 2, 2] : tensor<2x4xi32> into tensor<2x1x2x2xi32>
    %0 = linalg.min ins(%expanded, %arg0 : tensor<2x1x2x2xi32>, tensor<2x1x2x2xi32>) outs(%expanded : tensor<2x1x2x2xi32>) -> tensor<2x1x2x2xi32>
    %cst = arith.constant dense<0> : tensor<2x1x2x2xi32>
    %cst_0 = arith.constant dense<0> : tensor<i32>
    %1 = linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction", "reduction", "reduction", "reduction"]} ins(%expanded, %cst : tensor<2x1x2x2xi32>, tensor<2x1x2x2xi32>) outs(%cst_0 : tensor<i32>) {
    ^bb0(%in: i32, %in_1: i32, %out: i32):
      %2 = arith.addi %out, %in : i32
      linalg.yield %2 : i32
    } -> tensor<i32>
    return %1 : tensor<i32>
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.bufferization.one_shot_bufferize %0 {allow_return_allocs_from_loops = true} : (!transform.any_op) -> !transform.any_op
      transform.yield
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

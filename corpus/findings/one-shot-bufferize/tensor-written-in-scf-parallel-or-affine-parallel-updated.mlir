// regionfuzz-fault: version=1
// fault: A tensor that is written in `scf.parallel` or `affine.parallel` is updated in place by all iterations.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=2524173570
// id: "d814c2695df6"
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
// signature.symptom: "the result is undefined: data race"
// signature.context: ["linalg.fill","option bufferize-function-boundaries","scf.parallel"]
module {
  func.func @f1(%arg0: f32 {regionfuzz.value = 0xFF800000 : f32}, %arg1: tensor<2xf32> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf32>}) {
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    scf.parallel (%arg2) = (%c0) to (%c2) step (%c1) {
      %0 = linalg.fill ins(%arg0 : f32) outs(%arg1 : tensor<2xf32>) -> tensor<2xf32>
      scf.reduce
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
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=3975313693
// id: "f3728faac505"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/one-shot-bufferize"
// pass: "one-shot-bufferize"
// pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})"
// function: "mlir::bufferization::getGlobalFor"
// source: "BufferUtils.cpp (MLIRBufferizationTransforms)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize"
// signature.symptom: "the result is undefined: data race"
// signature.context: ["linalg.generic","option bufferize-function-boundaries","scf.parallel"]
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2 + d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: tensor<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg1: tensor<2x2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2x2xi32>}, %arg2: i32 {regionfuzz.value = 8 : i32}) {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    scf.parallel (%arg3) = (%c0) to (%c2) step (%c1) {
      %cst = arith.constant dense<0> : tensor<2x2x4xi32>
      %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%cst, %arg0 : tensor<2x2x4xi32>, tensor<2xi32>) outs(%arg1 : tensor<2x2x2xi32>) {
      ^bb0(%in: i32, %in_0: i32, %out: i32):
        linalg.yield %arg2 : i32
      } -> tensor<2x2x2xi32>
      scf.reduce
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
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=2048012783
// id: "b2bbe1f44321"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/one-shot-bufferize"
// pass: "one-shot-bufferize"
// pipeline: "builtin.module(one-shot-bufferize)"
// function: "mlir::bufferization::detail::BufferizableOpInterfaceInterfaceTraits::FallbackModel<mlir::vector::TransferWriteOpInterface>::bufferize"
// source: "BufferizableOpInterfaceImpl.cpp (MLIRVectorTransforms)"
// firstDifference.before: "`%1 = vector.transfer_write %arg3, %0[%c0] {in_bounds = [true]} : vector<2xf32>, tensor<3xf32>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`vector.transfer_write %arg3, %alloc[%c0] {in_bounds = [true]} : vector<2xf32>, memref<3xf32>`"
// firstDifference.actual: "undefined behaviour (data race)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize"
// signature.symptom: "the result is undefined: data race"
// signature.context: ["a contraction","affine.parallel","vector.transfer_write"]
module {
  func.func @f0(%arg0: tensor<2xf32> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf32>}, %arg1: tensor<2x3xf32> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00], [4.000000e+00, 5.000000e+00, 6.000000e+00]]> : tensor<2x3xf32>}, %arg2: tensor<3xf32> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00, 3.000000e+00]> : tensor<3xf32>}, %arg3: vector<2xf32> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf32>}, %arg4: index {regionfuzz.value = 9 : index}) {
    %0 = linalg.vecmat ins(%arg0, %arg1 : tensor<2xf32>, tensor<2x3xf32>) outs(%arg2 : tensor<3xf32>) -> tensor<3xf32>
    affine.parallel (%arg5, %arg6, %arg7) = (3, 0, 1) to (symbol(%arg4), 2, 3) step (2, 1, 1) {
      %c0 = arith.constant 0 : index
      %1 = vector.transfer_write %arg3, %0[%c0] {in_bounds = [true]} : vector<2xf32>, tensor<3xf32>
    }
    return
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
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=3382158562
// id: "0b12ed64b853"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/one-shot-bufferize"
// pass: "one-shot-bufferize"
// pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})"
// function: "mlir::bufferization::detail::BufferizableOpInterfaceInterfaceTraits::FallbackModel<mlir::vector::TransferWriteOpInterface>::bufferize"
// source: "BufferizableOpInterfaceImpl.cpp (MLIRVectorTransforms)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize"
// signature.symptom: "the result is undefined: data race"
// signature.context: ["option bufferize-function-boundaries","scf.parallel"]
module {
  func.func @f0(%arg0: vector<2xi32> {regionfuzz.value = dense<[-2136216208, -1730342474]> : tensor<2xi32>}, %arg1: tensor<2xi32> {regionfuzz.value = dense<[0, 3]> : tensor<2xi32>}, %arg2: vector<2xi1> {regionfuzz.value = dense<[true, false]> : tensor<2xi1>}) attributes {regionfuzz.environment = 1 : i64} {
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    scf.parallel (%arg3) = (%c1) to (%c4) step (%c2) {
      %0 = vector.transfer_write %arg0, %arg1[%c0], %arg2 {in_bounds = [true]} : vector<2xi32>, tensor<2xi32>
      scf.reduce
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
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=3768484521
// id: "c796bd22465c"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/one-shot-bufferize"
// pass: "one-shot-bufferize"
// pipeline: "builtin.module(one-shot-bufferize)"
// function: "mlir::bufferization::bufferizeOp"
// source: "Bufferize.cpp (MLIRBufferizationTransforms)"
// firstDifference.before: "`%inserted = tensor.insert %arg1 into %extracted_slice[%c0_2] : tensor<2xi8>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`memref.store %arg1, %alloc[%c0_2] : memref<2xi8>`"
// firstDifference.actual: "undefined behaviour (data race)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize"
// signature.symptom: "the result is undefined: data race"
// signature.context: ["scf.parallel","tensor.extract_slice","tensor.insert"]
module {
  func.func @f0(%arg0: tensor<3x2xi8> {regionfuzz.value = dense<0> : tensor<3x2xi8>}, %arg1: i8 {regionfuzz.value = 4 : i8}) {
    %extracted_slice = tensor.extract_slice %arg0[0, 1] [2, 1] [2, 1] : tensor<3x2xi8> to tensor<2xi8>
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    %c0_0 = arith.constant 0 : index
    %c6 = arith.constant 6 : index
    %c1_1 = arith.constant 1 : index
    scf.parallel (%arg2, %arg3) = (%c0, %c0_0) to (%c4, %c6) step (%c1, %c1_1) {
      %c0_2 = arith.constant 0 : index
      %inserted = tensor.insert %arg1 into %extracted_slice[%c0_2] : tensor<2xi8>
      scf.reduce
    }
    return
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
// regionfuzz: version=1 subject=mlir/sparsification-and-bufferization seed=2665423174
// id: "1c76431388d2"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/sparsification-and-bufferization"
// pass: "sparsification-and-bufferization"
// pipeline: "builtin.module(sparsification-and-bufferization)"
// function: "SparseTensorCodegenPass::runOnOperation"
// source: "SparseTensorPasses.cpp (MLIRSparseTensorTransforms)"
// ops: 17
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "sparsification-and-bufferization"
// signature.symptom: "the result is undefined: data race"
// signature.context: ["linalg.generic","scf.parallel"]
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> ()>
module {
  func.func @f0(%arg0: tensor<f32> {regionfuzz.value = dense<6.000000e+00> : tensor<f32>}, %arg1: index {regionfuzz.value = 7 : index}, %arg2: index {regionfuzz.value = 2 : index}, %arg3: i32 {regionfuzz.value = 5 : i32}, %arg4: f32 {regionfuzz.value = 3.250000e+00 : f32}) -> i32 {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c-2_i32 = arith.constant -2 : i32
    %0 = scf.parallel (%arg5) = (%c0) to (%arg1) step (%c1) init (%c-2_i32) -> i32 {
      %1 = tensor.empty(%arg2) : tensor<2x?xf32>
      %cast = tensor.cast %1 : tensor<2x?xf32> to tensor<2x2xf32>
      %cst = arith.constant dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf32>
      %2 = linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction", "reduction"]} ins(%cast, %cst : tensor<2x2xf32>, tensor<2x2xf32>) outs(%arg0 : tensor<f32>) {
      ^bb0(%in: f32, %in_1: f32, %out: f32):
        linalg.yield %arg4 : f32
      } -> tensor<f32>
      %extracted = tensor.extract %2[] : tensor<f32>
      %cst_0 = arith.constant 1.000000e+00 : f32
      %3 = arith.cmpf olt, %extracted, %cst_0 : f32
      %4 = arith.extsi %3 : i1 to i32
      scf.reduce(%4 : i32) {
      ^bb0(%arg6: i32, %arg7: i32):
        scf.reduce.return %arg3 : i32
      }
    }
    return %0 : i32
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
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=1781840686
// id: "ad112b6b4f9c"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/one-shot-bufferize"
// pass: "one-shot-bufferize"
// pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})"
// function: "mlir::bufferization::getGlobalFor"
// source: "BufferUtils.cpp (MLIRBufferizationTransforms)"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize"
// signature.symptom: "the result is undefined: data race"
// signature.context: ["linalg.min","option bufferize-function-boundaries","scf.parallel"]
module {
  func.func @f0(%arg0: tensor<2x2xf32> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf32>}, %arg1: f32 {regionfuzz.value = -7.500000e-01 : f32}) {
    %c3 = arith.constant 3 : index
    %c6 = arith.constant 6 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c10 = arith.constant 10 : index
    scf.parallel (%arg2, %arg3) = (%c3, %c1) to (%c6, %c10) step (%c2, %c2) {
      %cst = arith.constant dense<2.000000e+00> : tensor<2x2xf32>
      %0 = linalg.min ins(%arg0, %cst : tensor<2x2xf32>, tensor<2x2xf32>) outs(%arg0 : tensor<2x2xf32>) -> tensor<2x2xf32>
      scf.reduce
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
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=126154066
// id: "63c2d9382356"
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
// signature.symptom: "the result is undefined: data race"
// signature.context: ["option bufferize-function-boundaries","scf.forall","scf.parallel","tensor.parallel_insert_slice"]
module {
  func.func @f0(%arg0: tensor<2x2x2xi8> {regionfuzz.value = dense<0> : tensor<2x2x2xi8>}, %arg1: tensor<2x2xi8> {regionfuzz.value = dense<0> : tensor<2x2xi8>}, %arg2: index {regionfuzz.value = 1 : index}) {
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    scf.parallel (%arg3) = (%c0) to (%c3) step (%c1) {
      %0 = scf.forall (%arg4) in (2) shared_outs(%arg5 = %arg0) -> (tensor<2x2x2xi8>) {
        scf.forall.in_parallel {
          tensor.parallel_insert_slice %arg1 into %arg5[0, 0, %arg2] [2, 2, 1] [1, 1, 1] : tensor<2x2xi8> into tensor<2x2x2xi8>
        }
      }
      scf.reduce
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
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=2875115259
// id: "42a408975a15"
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
// signature.symptom: "the result is undefined: data race"
// signature.context: ["a convolution","option bufferize-function-boundaries","scf.parallel"]
module {
  func.func @f0(%arg0: tensor<1x3x2x1xbf16> {regionfuzz.value = dense<[[[[1.000000e+00], [2.000000e+00]], [[3.000000e+00], [4.000000e+00]], [[5.000000e+00], [6.000000e+00]]]]> : tensor<1x3x2x1xbf16>}, %arg1: tensor<2x1x1x1xbf16> {regionfuzz.value = dense<[[[[1.000000e+00]]], [[[2.000000e+00]]]]> : tensor<2x1x1x1xbf16>}, %arg2: tensor<1x2x2x1x1xf32> {regionfuzz.value = dense<[[[[[1.000000e+00]], [[2.000000e+00]]], [[[3.000000e+00]], [[4.000000e+00]]]]]> : tensor<1x2x2x1x1xf32>}, %arg3: f32 {regionfuzz.value = 5.000000e-01 : f32}) {
    %idx0 = index.constant 0
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    scf.parallel (%arg4, %arg5) = (%idx0, %idx0) to (%c2, %c2) step (%c1, %c1) {
      %0 = linalg.depthwise_conv_2d_nhwc_hwcm {dilations = dense<1> : tensor<2xi64>, strides = dense<1> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<1x3x2x1xbf16>, tensor<2x1x1x1xbf16>) outs(%arg2 : tensor<1x2x2x1x1xf32>) -> tensor<1x2x2x1x1xf32>
      scf.reduce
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=86183324
// id: "cd5c2ef565d2"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.bufferization.one_shot_bufferize"
// function: "bufferizeDestinationStyleOpInterface"
// source: "BufferizableOpInterfaceImpl.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%1 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>], iterator_types = [\"pa`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>], iterator_types = [\"paralle`"
// firstDifference.actual: "undefined behaviour (data race)"
// ops: 16
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.bufferization.one_shot_bufferize"
// signature.symptom: "the result is undefined: data race"
// signature.context: ["a convolution","linalg.generic","scf.parallel"]
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
module {
  func.func @f1(%arg0: tensor<1x2x1x1xi8> {regionfuzz.value = dense<0> : tensor<1x2x1x1xi8>}, %arg1: tensor<1x1x1x1xi8> {regionfuzz.value = dense<-1> : tensor<1x1x1x1xi8>}, %arg2: i32 {regionfuzz.value = 0 : i32}, %arg3: tensor<1x2x1x1xi32> {regionfuzz.value = dense<0> : tensor<1x2x1x1xi32>}, %arg4: i32 {regionfuzz.value = 0 : i32}, %arg5: i32 {regionfuzz.value = 1 : i32}) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    %0 = linalg.conv_2d_nhwc_hwcf_q {dilations = dense<2> : tensor<2xi64>, strides = dense<[1, 2]> : tensor<2xi64>} ins(%arg0, %arg1, %arg2, %arg2 : tensor<1x2x1x1xi8>, tensor<1x1x1x1xi8>, i32, i32) outs(%arg3 : tensor<1x2x1x1xi32>) -> tensor<1x2x1x1xi32>
    scf.parallel (%arg6, %arg7) = (%c0, %c0) to (%c4, %c4) step (%c1, %c1) {
      %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%0 : tensor<1x2x1x1xi32>) outs(%0 : tensor<1x2x1x1xi32>) {
      ^bb0(%in: i32, %out: i32):
        linalg.yield %arg4 : i32
      } -> tensor<1x2x1x1xi32>
      scf.reduce
    }
    return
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

// -----
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=3745294484
// id: "4d3065e7623d"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/one-shot-bufferize"
// pass: "one-shot-bufferize"
// pipeline: "builtin.module(one-shot-bufferize)"
// function: "bufferizeDestinationStyleOpInterface"
// source: "BufferizableOpInterfaceImpl.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%1 = linalg.select ins(%cst, %0, %0 : tensor<2x2xi1>, tensor<2x2xi8>, tensor<2x2xi8>) outs(%0 : tensor<2x2xi8>) -> tensor<2x2xi8>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`linalg.select ins(%2, %alloc, %alloc : memref<2x2xi1>, memref<2x2xi8>, memref<2x2xi8>) outs(%alloc : memref<2x2xi8>)`"
// firstDifference.actual: "undefined behaviour (data race)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize"
// signature.symptom: "the result is undefined: data race"
// signature.context: ["linalg.generic","linalg.select","scf.parallel"]
#map = affine_map<(d0, d1) -> (d1)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<2xi8> {regionfuzz.value = dense<0> : tensor<2xi8>}, %arg1: tensor<2x2xi8> {regionfuzz.value = dense<0> : tensor<2x2xi8>}, %arg2: tensor<2x2xi8> {regionfuzz.value = dense<0> : tensor<2x2xi8>}, %arg3: i8 {regionfuzz.value = 8 : i8}, %arg4: i8 {regionfuzz.value = 1 : i8}) {
    %c2 = arith.constant 2 : index
    %c4 = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    %c6 = arith.constant 6 : index
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%arg0, %arg1 : tensor<2xi8>, tensor<2x2xi8>) outs(%arg2 : tensor<2x2xi8>) {
    ^bb0(%in: i8, %in_0: i8, %out: i8):
      linalg.yield %arg3 : i8
    } -> tensor<2x2xi8>
    scf.parallel (%arg5, %arg6) = (%c2, %c2) to (%c4, %c6) step (%c1, %c2) {
      %cst = arith.constant dense<false> : tensor<2x2xi1>
      %1 = linalg.select ins(%cst, %0, %0 : tensor<2x2xi1>, tensor<2x2xi8>, tensor<2x2xi8>) outs(%0 : tensor<2x2xi8>) -> tensor<2x2xi8>
      scf.reduce
    }
    return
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
// regionfuzz: version=1 subject=mlir/sparsification-and-bufferization seed=1595445727
// id: "289b1927673d"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/sparsification-and-bufferization"
// pass: "sparsification-and-bufferization"
// pipeline: "builtin.module(sparsification-and-bufferization)"
// function: "mlir::bufferization::detail::BufferizableOpInterfaceInterfaceTraits::FallbackModel<LinalgOpInterface<mlir::linalg::GenericOp>>::resolveConflicts"
// source: "BufferizableOpInterfaceImpl.cpp (MLIRLinalgTransforms)"
// ops: 19
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "sparsification-and-bufferization"
// signature.symptom: "the result is undefined: data race"
// signature.context: ["linalg.generic","scf.parallel"]
// signature.conditions: ["a negative number"]
#map = affine_map<(d0) -> ()>
#map1 = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: memref<7x2xi8> {regionfuzz.value = dense<0> : tensor<7x2xi8>}, %arg1: tensor<i8> {regionfuzz.value = dense<-1> : tensor<i8>}, %arg2: tensor<2xi8> {regionfuzz.value = dense<0> : tensor<2xi8>}, %arg3: tensor<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg4: i32 {regionfuzz.value = 1 : i32}, %arg5: index {regionfuzz.value = 0 : index}, %arg6: i32 {regionfuzz.value = 3 : i32}, %arg7: i8 {regionfuzz.value = 2 : i8}) {
    %c-3 = arith.constant -3 : index
    %c4 = arith.constant 4 : index
    %c3 = arith.constant 3 : index
    %c2 = arith.constant 2 : index
    scf.parallel (%arg8, %arg9) = (%c-3, %arg5) to (%c4, %c2) step (%c3, %c3) {
      %cst = arith.constant dense<0> : tensor<2xi8>
      %0:2 = linalg.generic {indexing_maps = [#map, #map1, #map1, #map1], iterator_types = ["parallel"]} ins(%arg1, %arg2 : tensor<i8>, tensor<2xi8>) outs(%cst, %arg3 : tensor<2xi8>, tensor<2xi32>) {
      ^bb0(%in: i8, %in_2: i8, %out: i8, %out_3: i32):
        linalg.yield %arg7, %arg4 : i8, i32
      } -> (tensor<2xi8>, tensor<2xi32>)
      %cst_0 = arith.constant dense<0> : tensor<2xi32>
      %cst_1 = arith.constant dense<0> : tensor<i32>
      %1 = linalg.generic {indexing_maps = [#map1, #map1, #map], iterator_types = ["reduction"]} ins(%0#1, %cst_0 : tensor<2xi32>, tensor<2xi32>) outs(%cst_1 : tensor<i32>) {
      ^bb0(%in: i32, %in_2: i32, %out: i32):
        linalg.yield %arg6 : i32
      } -> tensor<i32>
      %extracted = tensor.extract %1[] : tensor<i32>
      %2 = arith.trunci %extracted : i32 to i8
      %3 = arith.addi %arg8, %c3 : index
      memref.store %2, %arg0[%3, %arg9] : memref<7x2xi8>
      scf.reduce
    }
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
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=797680424
// id: "ca97df573ba2"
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
// signature.symptom: "the result is undefined: data race"
// signature.context: ["a contraction","option bufferize-function-boundaries","scf.parallel"]
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<2x2xf64> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf64>}, %arg1: tensor<2x2xf64> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf64>}, %arg2: tensor<2x2xf64> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf64>}) {
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c8 = arith.constant 8 : index
    %c2 = arith.constant 2 : index
    %c1_0 = arith.constant 1 : index
    scf.parallel (%arg3, %arg4) = (%c3, %c0) to (%c8, %c2) step (%c1, %c1_0) {
      %0 = linalg.contract indexing_maps = [#map, #map1, #map2] ins(%arg0, %arg1 : tensor<2x2xf64>, tensor<2x2xf64>) outs(%arg2 : tensor<2x2xf64>) -> tensor<2x2xf64>
      scf.reduce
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1674886828
// id: "9eb5391f5b73"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.bufferization.one_shot_bufferize"
// function: "mlir::bufferization::bufferizeOp"
// source: "Bufferize.cpp (MLIRBufferizationTransforms)"
// firstDifference.before: "`%inserted_slice = tensor.insert_slice %arg3 into %splat[3] [1] [1] : tensor<1xi8> into tensor<4xi8>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`memref.copy %0, %subview : memref<1xi8, strided<[?], offset: ?>> to memref<1xi8, strided<[1], offset: 3>>`"
// firstDifference.actual: "undefined behaviour (data race)"
// ops: 14
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.bufferization.one_shot_bufferize"
// signature.symptom: "the result is undefined: data race"
// signature.context: ["scf.parallel","tensor.insert_slice","tensor.splat"]
module {
  func.func @f0(%arg0: i8 {regionfuzz.value = 0 : i8}, %arg1: index {regionfuzz.value = 7 : index}, %arg2: index {regionfuzz.value = 1 : index}, %arg3: tensor<1xi8> {regionfuzz.value = dense<-127> : tensor<1xi8>}) {
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %splat = tensor.splat %arg0 : tensor<4xi8>
    scf.parallel (%arg4, %arg5) = (%arg2, %c0) to (%c2, %arg1) step (%c1, %c1) {
      %inserted_slice = tensor.insert_slice %arg3 into %splat[3] [1] [1] : tensor<1xi8> into tensor<4xi8>
      scf.reduce
    }
    return
  }
  module attributes {regionfuzz.schedule, transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.bufferization.one_shot_bufferize %0 : (!transform.any_op) -> !transform.any_op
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
// regionfuzz: version=1 subject=mlir/sparsification-and-bufferization seed=3305316728
// id: "3310c2b9a1d7"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/sparsification-and-bufferization"
// pass: "sparsification-and-bufferization"
// pipeline: "builtin.module(sparsification-and-bufferization)"
// function: "mlir::bufferization::detail::BufferizableOpInterfaceInterfaceTraits::FallbackModel<LinalgOpInterface<mlir::linalg::GenericOp>>::resolveConflicts"
// source: "BufferizableOpInterfaceImpl.cpp (MLIRLinalgTransforms)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "sparsification-and-bufferization"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.store","linalg.generic"]
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
module {
  func.func @f0(%arg0: tensor<2xf64> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf64>}, %arg1: tensor<f64> {regionfuzz.value = dense<-5.000000e-01> : tensor<f64>}, %arg2: tensor<f64> {regionfuzz.value = dense<5.000000e+00> : tensor<f64>}, %arg3: memref<2xf64> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf64>}, %arg4: f64 {regionfuzz.value = 3.000000e+00 : f64}, %arg5: f64 {regionfuzz.value = 3.000000e+00 : f64}) {
    affine.for %arg6 = 2 to 10 step 2 {
      %cst = arith.constant dense<0.000000e+00> : tensor<f64>
      %0:2 = linalg.generic {indexing_maps = [#map, #map1, #map1, #map1], iterator_types = ["reduction"]} ins(%arg0, %arg1 : tensor<2xf64>, tensor<f64>) outs(%arg2, %cst : tensor<f64>, tensor<f64>) {
      ^bb0(%in: f64, %in_0: f64, %out: f64, %out_1: f64):
        %1 = arith.addf %out, %arg5 : f64
        linalg.yield %1, %arg4 : f64, f64
      } -> (tensor<f64>, tensor<f64>)
      %extracted = tensor.extract %0#0[] : tensor<f64>
      affine.store %extracted, %arg3[0] : memref<2xf64>
    }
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
// regionfuzz: version=1 subject=mlir/transform-interpreter seed=326276236
// id: "77039b0fd841"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/transform-interpreter"
// pass: "transform-interpreter"
// pipeline: "builtin.module(transform-interpreter)"
// blame: "transform.bufferization.one_shot_bufferize"
// function: "mlir::bufferization::bufferizeOp"
// source: "Bufferize.cpp (MLIRBufferizationTransforms)"
// firstDifference.before: "`tensor.parallel_insert_slice %arg2 into %arg7[%arg6, 0, 0] [2, 2, 1] [1, 1, 1] : tensor<2x2x1xf64> into tensor<2x2x1xf64>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`memref.copy %0, %subview : memref<2x2x1xf64, strided<[?, ?, ?], offset: ?>> to memref<2x2x1xf64, strided<[2, 1, 1], offset: ?>>`"
// firstDifference.actual: "undefined behaviour (data race)"
// ops: 14
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "transform.bufferization.one_shot_bufferize"
// signature.symptom: "the result is undefined: data race"
// signature.context: ["a convolution","affine.parallel","scf.forall","tensor.parallel_insert_slice"]
module {
  func.func @f0(%arg0: tensor<2x2x1xf64> {regionfuzz.value = dense<[[[1.000000e+00], [2.000000e+00]], [[3.000000e+00], [4.000000e+00]]]> : tensor<2x2x1xf64>}, %arg1: tensor<2x2x1xf64> {regionfuzz.value = dense<[[[1.000000e+00], [2.000000e+00]], [[3.000000e+00], [4.000000e+00]]]> : tensor<2x2x1xf64>}, %arg2: tensor<2x2x1xf64> {regionfuzz.value = dense<[[[1.000000e+00], [2.000000e+00]], [[3.000000e+00], [4.000000e+00]]]> : tensor<2x2x1xf64>}, %arg3: index {regionfuzz.value = 2 : index}, %arg4: f64 {regionfuzz.value = 5.000000e+00 : f64}) {
    %0 = linalg.conv_1d_ncw_fcw {dilations = dense<1> : tensor<1xi64>, strides = dense<2> : tensor<1xi64>} ins(%arg0, %arg0 : tensor<2x2x1xf64>, tensor<2x2x1xf64>) outs(%arg1 : tensor<2x2x1xf64>) -> tensor<2x2x1xf64>
    affine.parallel (%arg5) = (symbol(%arg3)) to (4) {
      %1 = scf.forall (%arg6) = (0) to (2) step (2) shared_outs(%arg7 = %0) -> (tensor<2x2x1xf64>) {
        scf.forall.in_parallel {
          tensor.parallel_insert_slice %arg2 into %arg7[%arg6, 0, 0] [2, 2, 1] [1, 1, 1] : tensor<2x2x1xf64> into tensor<2x2x1xf64>
        }
      }
    }
    return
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

// -----
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=3999671968
// id: "b17790fd1c7a"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/one-shot-bufferize"
// pass: "one-shot-bufferize"
// pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})"
// function: "mlir::bufferization::bufferizeOp"
// source: "Bufferize.cpp (MLIRBufferizationTransforms)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize"
// signature.symptom: "the result is undefined: data race"
// signature.context: ["option bufferize-function-boundaries","scf.parallel"]
// signature.conditions: ["a negative number"]
module {
  func.func @f0(%arg0: tensor<2xi8> {regionfuzz.value = dense<0> : tensor<2xi8>}, %arg1: tensor<2xi8> {regionfuzz.value = dense<0> : tensor<2xi8>}) {
    %c2 = arith.constant 2 : index
    %c10 = arith.constant 10 : index
    %c2_0 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %c-1 = arith.constant -1 : index
    %c1_1 = arith.constant 1 : index
    %c1_2 = arith.constant 1 : index
    scf.parallel (%arg2, %arg3, %arg4) = (%c2, %c2, %c-1) to (%c10, %c3, %c1_1) step (%c2_0, %c1, %c1_2) {
      %inserted_slice = tensor.insert_slice %arg0 into %arg1[0] [2] [1] : tensor<2xi8> into tensor<2xi8>
      scf.reduce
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
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=1150705686
// id: "119bd2ae344a"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/one-shot-bufferize"
// pass: "one-shot-bufferize"
// pipeline: "builtin.module(one-shot-bufferize)"
// function: "mlir::bufferization::bufferizeOp"
// source: "Bufferize.cpp (MLIRBufferizationTransforms)"
// firstDifference.before: "`%inserted_slice = tensor.insert_slice %arg1 into %collapsed[%c2, 2] [2, 2] [1, 1] : tensor<2x2xi32> into tensor<4x15xi32>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`memref.copy %1, %subview : memref<2x2xi32, strided<[?, ?], offset: ?>> to memref<2x2xi32, strided<[15, 1], offset: ?>>`"
// firstDifference.actual: "undefined behaviour (data race)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize"
// signature.symptom: "the result is undefined: data race"
// signature.context: ["scf.parallel","tensor.collapse_shape","tensor.insert_slice"]
// signature.conditions: ["a negative number"]
module {
  func.func @f2(%arg0: tensor<4x5x3xi32> {regionfuzz.value = dense<0> : tensor<4x5x3xi32>}, %arg1: tensor<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}) {
    %c1 = arith.constant 1 : index
    %c-1 = arith.constant -1 : index
    %c2 = arith.constant 2 : index
    %collapsed = tensor.collapse_shape %arg0 [[0], [1, 2]] : tensor<4x5x3xi32> into tensor<4x15xi32>
    scf.parallel (%arg2) = (%c-1) to (%c1) step (%c1) {
      %inserted_slice = tensor.insert_slice %arg1 into %collapsed[%c2, 2] [2, 2] [1, 1] : tensor<2x2xi32> into tensor<4x15xi32>
      scf.reduce
    }
    return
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
// regionfuzz: version=1 subject=mlir/sparsification-and-bufferization seed=2406173023
// id: "f60ff2c05ae8"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/sparsification-and-bufferization"
// pass: "sparsification-and-bufferization"
// pipeline: "builtin.module(sparsification-and-bufferization)"
// function: "mlir::bufferization::detail::BufferizableOpInterfaceInterfaceTraits::FallbackModel<LinalgOpInterface<mlir::linalg::GenericOp>>::resolveConflicts"
// source: "BufferizableOpInterfaceImpl.cpp (MLIRLinalgTransforms)"
// ops: 17
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "sparsification-and-bufferization"
// signature.symptom: "the result is undefined: data race"
// signature.context: ["a nested region","linalg.generic","scf.parallel","vector.transfer_write"]
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> ()>
module {
  func.func @f0(%arg0: memref<8xi8> {regionfuzz.value = dense<0> : tensor<8xi8>}, %arg1: vector<2x2xi8> {regionfuzz.value = dense<0> : tensor<2x2xi8>}, %arg2: tensor<2x2x2xi8> {regionfuzz.value = dense<0> : tensor<2x2x2xi8>}, %arg3: vector<2x2xi1> {regionfuzz.value = dense<[[true, false], [true, false]]> : tensor<2x2xi1>}, %arg4: i8 {regionfuzz.value = 4 : i8}) {
    %c0 = arith.constant 0 : index
    %c5 = arith.constant 5 : index
    %c1 = arith.constant 1 : index
    scf.parallel (%arg5) = (%c0) to (%c5) step (%c1) {
      %c0_0 = arith.constant 0 : index
      %0 = vector.mask %arg3 { vector.transfer_write %arg1, %arg2[%c0_0, %c0, %c0] : vector<2x2xi8>, tensor<2x2x2xi8> } : vector<2x2xi1> -> tensor<2x2x2xi8>
      %cst = arith.constant dense<0> : tensor<2x2x2xi8>
      %cst_1 = arith.constant dense<0> : tensor<i8>
      %1 = linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction", "reduction", "reduction"]} ins(%0, %cst : tensor<2x2x2xi8>, tensor<2x2x2xi8>) outs(%cst_1 : tensor<i8>) {
      ^bb0(%in: i8, %in_2: i8, %out: i8):
        linalg.yield %arg4 : i8
      } -> tensor<i8>
      %extracted = tensor.extract %1[] : tensor<i8>
      memref.store %extracted, %arg0[%arg5] : memref<8xi8>
      scf.reduce
    }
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
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=4189082492
// id: "2404a4a5483a"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/one-shot-bufferize"
// pass: "one-shot-bufferize"
// pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})"
// function: "mlir::bufferization::getGlobalFor"
// source: "BufferUtils.cpp (MLIRBufferizationTransforms)"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize"
// signature.symptom: "the result is undefined: data race"
// signature.context: ["a convolution","affine.parallel","option bufferize-function-boundaries"]
module {
  func.func @f0(%arg0: tensor<2x2x2x2x2xf64> {regionfuzz.value = dense<[[[[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]], [[5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00]]], [[[9.000000e+00, 1.000000e+01], [1.100000e+01, 1.200000e+01]], [[1.300000e+01, 1.400000e+01], [1.500000e+01, 1.600000e+01]]]], [[[[1.700000e+01, 1.800000e+01], [1.900000e+01, 2.000000e+01]], [[2.100000e+01, 2.200000e+01], [2.300000e+01, 2.400000e+01]]], [[[2.500000e+01, 2.600000e+01], [2.700000e+01, 2.800000e+01]], [[2.900000e+01, 3.000000e+01], [3.100000e+01, 3.200000e+01]]]]]> : tensor<2x2x2x2x2xf64>}, %arg1: tensor<2x2x2x1x1xf64> {regionfuzz.value = dense<[[[[[1.000000e+00]], [[2.000000e+00]]], [[[3.000000e+00]], [[4.000000e+00]]]], [[[[5.000000e+00]], [[6.000000e+00]]], [[[7.000000e+00]], [[8.000000e+00]]]]]> : tensor<2x2x2x1x1xf64>}, %arg2: f64 {regionfuzz.value = -1.000000e+00 : f64}, %arg3: index {regionfuzz.value = 2 : index}) {
    affine.parallel (%arg4) = (symbol(%arg3)) to (4) {
      %cst = arith.constant dense<2.000000e+00> : tensor<2x2x2x3x2xf64>
      %0 = linalg.conv_2d_ngchw_gfchw {dilations = dense<[2, 1]> : tensor<2xi64>, strides = dense<[1, 2]> : tensor<2xi64>} ins(%cst, %arg0 : tensor<2x2x2x3x2xf64>, tensor<2x2x2x2x2xf64>) outs(%arg1 : tensor<2x2x2x1x1xf64>) -> tensor<2x2x2x1x1xf64>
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
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=273348277
// id: "e7e4f922ec6a"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/one-shot-bufferize"
// pass: "one-shot-bufferize"
// pipeline: "builtin.module(one-shot-bufferize)"
// function: "mlir::bufferization::bufferizeOp"
// source: "Bufferize.cpp (MLIRBufferizationTransforms)"
// firstDifference.before: "`%inserted = tensor.insert %arg0 into %0[%c1] : tensor<?xf32>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`memref.store %arg0, %alloc[%c1] : memref<?xf32>`"
// firstDifference.actual: "undefined behaviour (data race)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize"
// signature.symptom: "the result is undefined: data race"
// signature.context: ["linalg.generic","scf.parallel","tensor.insert"]
#map = affine_map<(d0) -> ()>
#map1 = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: f32 {regionfuzz.value = 1.500000e+00 : f32}, %arg1: f32 {regionfuzz.value = 0.000000e+00 : f32}, %arg2: tensor<?xf32> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00]> : tensor<8xf32>}, %arg3: tensor<i8> {regionfuzz.value = dense<9> : tensor<i8>}) {
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel"]} ins(%arg3 : tensor<i8>) outs(%arg2 : tensor<?xf32>) {
    ^bb0(%in: i8, %out: f32):
      linalg.yield %arg1 : f32
    } -> tensor<?xf32>
    scf.parallel (%arg4) = (%c0) to (%c3) step (%c1) {
      %inserted = tensor.insert %arg0 into %0[%c1] : tensor<?xf32>
      scf.reduce
    }
    return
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
// regionfuzz: version=1 subject=mlir/convert-linalg-to-parallel-loops seed=3226338280
// id: "74910b611441"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/convert-linalg-to-parallel-loops"
// pass: "one-shot-bufferize,convert-linalg-to-parallel-loops"
// pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries},convert-linalg-to-parallel-loops)"
// function: "mlir::bufferization::getGlobalFor"
// source: "BufferUtils.cpp (MLIRBufferizationTransforms)"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize,convert-linalg-to-parallel-loops"
// signature.symptom: "the result is undefined: data race"
// signature.context: ["linalg.generic","option bufferize-function-boundaries"]
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> ()>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map3 = affine_map<(d0, d1, d2) -> ()>
module {
  func.func @f0(%arg0: tensor<2x2xf64> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf64>}, %arg1: tensor<f64> {regionfuzz.value = dense<1.000000e+00> : tensor<f64>}, %arg2: tensor<2x2xf64> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf64>}, %arg3: tensor<2x2x2xi16> {regionfuzz.value = dense<0> : tensor<2x2x2xi16>}, %arg4: f64 {regionfuzz.value = 1.000000e+00 : f64}, %arg5: f32 {regionfuzz.value = 1.000000e+00 : f32}, %arg6: tensor<2x?x?xf32> {regionfuzz.value = dense<[[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]], [[5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00]]]> : tensor<2x2x2xf32>}) {
    %0 = linalg.generic {indexing_maps = [#map, #map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%arg2, %arg0, %arg1 : tensor<2x2xf64>, tensor<2x2xf64>, tensor<f64>) outs(%arg2 : tensor<2x2xf64>) {
    ^bb0(%in: f64, %in_0: f64, %in_1: f64, %out: f64):
      %cst = arith.constant dense<7> : tensor<i16>
      %1 = linalg.generic {indexing_maps = [#map2, #map3, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg3, %cst : tensor<2x2x2xi16>, tensor<i16>) outs(%arg6 : tensor<2x?x?xf32>) {
      ^bb0(%in_2: i16, %in_3: i16, %out_4: f32):
        linalg.yield %arg5 : f32
      } -> tensor<2x?x?xf32>
      linalg.yield %arg4 : f64
    } -> tensor<2x2xf64>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries},convert-linalg-to-parallel-loops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-linalg-to-parallel-loops seed=44120790
// id: "845d1d783bb1"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/convert-linalg-to-parallel-loops"
// pass: "one-shot-bufferize,convert-linalg-to-parallel-loops"
// pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries},convert-linalg-to-parallel-loops)"
// function: "bufferizeDestinationStyleOpInterface"
// source: "BufferizableOpInterfaceImpl.cpp (MLIRLinalgTransforms)"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize,convert-linalg-to-parallel-loops"
// signature.symptom: "the result is undefined: data race"
// signature.context: ["a contraction","linalg.generic","option bufferize-function-boundaries"]
#map = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<1xi32> {regionfuzz.value = dense<4> : tensor<1xi32>}, %arg1: tensor<i32> {regionfuzz.value = dense<-1> : tensor<i32>}, %arg2: tensor<2x2xf64> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf64>}, %arg3: f64 {regionfuzz.value = 1.000000e+00 : f64}, %arg4: tensor<2x2xf64> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf64>}) {
    %0 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg2, %arg2 : tensor<2x2xf64>, tensor<2x2xf64>) outs(%arg4 : tensor<2x2xf64>) {
    ^bb0(%in: f64, %in_0: f64, %out: f64):
      %1 = linalg.dot ins(%arg0, %arg0 : tensor<1xi32>, tensor<1xi32>) outs(%arg1 : tensor<i32>) -> tensor<i32>
      linalg.yield %arg3 : f64
    } -> tensor<2x2xf64>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries},convert-linalg-to-parallel-loops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=651471234
// id: "802eb656557b"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/one-shot-bufferize"
// pass: "one-shot-bufferize"
// pipeline: "builtin.module(one-shot-bufferize)"
// function: "mlir::bufferization::detail::BufferizableOpInterfaceInterfaceTraits::FallbackModel<mlir::vector::TransferWriteOpInterface>::bufferize"
// source: "BufferizableOpInterfaceImpl.cpp (MLIRVectorTransforms)"
// firstDifference.before: "`%0 = vector.transfer_write %arg2, %extracted_slice_1[%c0_2, %c0_3] {in_bounds = [true, true]} : vector<2x4xf32>, tensor<2x4xf32>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`vector.transfer_write %arg2, %subview_1[%c0_2, %c0_3] {in_bounds = [true, true]} : vector<2x4xf32>, memref<2x4xf32, strided<[4, 1], offset: ?>>`"
// firstDifference.actual: "undefined behaviour (data race)"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize"
// signature.symptom: "the result is undefined: data race"
// signature.context: ["scf.parallel","tensor.extract_slice","vector.transfer_write"]
module {
  func.func @f0(%arg0: tensor<7x7xf32> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00, 7.000000e+00], [8.000000e+00, 9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01, 1.300000e+01, 1.400000e+01], [1.500000e+01, 1.600000e+01, 1.700000e+01, 1.800000e+01, 1.900000e+01, 2.000000e+01, 2.100000e+01], [2.200000e+01, 2.300000e+01, 2.400000e+01, 2.500000e+01, 2.600000e+01, 2.700000e+01, 2.800000e+01], [2.900000e+01, 3.000000e+01, 3.100000e+01, 3.200000e+01, 3.300000e+01, 3.400000e+01, 3.500000e+01], [3.600000e+01, 3.700000e+01, 3.800000e+01, 3.900000e+01, 4.000000e+01, 4.100000e+01, 4.200000e+01], [4.300000e+01, 4.400000e+01, 4.500000e+01, 4.600000e+01, 4.700000e+01, 4.800000e+01, 4.900000e+01]]> : tensor<7x7xf32>}, %arg1: index {regionfuzz.value = 5 : index}, %arg2: vector<2x4xf32> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00]]> : tensor<2x4xf32>}) {
    %extracted_slice = tensor.extract_slice %arg0[2, 0] [4, 4] [1, 1] : tensor<7x7xf32> to tensor<4x4xf32>
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    scf.parallel (%arg3) = (%c0) to (%arg1) step (%c1) {
      %c0_0 = arith.constant 0 : index
      %extracted_slice_1 = tensor.extract_slice %extracted_slice[1, %c0_0] [2, 4] [1, 1] : tensor<4x4xf32> to tensor<2x4xf32>
      %c0_2 = arith.constant 0 : index
      %c0_3 = arith.constant 0 : index
      %0 = vector.transfer_write %arg2, %extracted_slice_1[%c0_2, %c0_3] {in_bounds = [true, true]} : vector<2x4xf32>, tensor<2x4xf32>
      scf.reduce
    }
    return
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
// regionfuzz: version=1 subject=mlir/convert-linalg-to-parallel-loops seed=1038153627
// id: "4535a7e77912"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/convert-linalg-to-parallel-loops"
// pass: "one-shot-bufferize,convert-linalg-to-parallel-loops"
// pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries},convert-linalg-to-parallel-loops)"
// function: "mlir::bufferization::getGlobalFor"
// source: "BufferUtils.cpp (MLIRBufferizationTransforms)"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize,convert-linalg-to-parallel-loops"
// signature.symptom: "the result is undefined: data race"
// signature.context: ["linalg.generic","linalg.square","option bufferize-function-boundaries"]
#map = affine_map<(d0, d1, d2) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d1)>
module {
  func.func @f0(%arg0: tensor<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg1: tensor<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}, %arg2: tensor<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg3: f32 {regionfuzz.value = 1.000000e+00 : f32}, %arg4: tensor<?xf32> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf32>}, %arg5: tensor<?xf32> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf32>}, %arg6: i32 {regionfuzz.value = -1 : i32}) -> tensor<2xi32> {
    %cst = arith.constant dense<0> : tensor<2x2xi32>
    %cst_0 = arith.constant dense<0> : tensor<2x2xi32>
    %0:2 = linalg.generic {indexing_maps = [#map, #map1, #map1, #map2, #map2], iterator_types = ["reduction", "parallel", "reduction"]} ins(%arg1, %cst, %cst_0 : tensor<2x2xi32>, tensor<2x2xi32>, tensor<2x2xi32>) outs(%arg0, %arg2 : tensor<2xi32>, tensor<2xi32>) {
    ^bb0(%in: i32, %in_1: i32, %in_2: i32, %out: i32, %out_3: i32):
      %1 = linalg.square ins(%arg5 : tensor<?xf32>) outs(%arg4 : tensor<?xf32>) -> tensor<?xf32>
      linalg.yield %arg6, %out_3 : i32, i32
    } -> (tensor<2xi32>, tensor<2xi32>)
    return %0#0 : tensor<2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries},convert-linalg-to-parallel-loops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-linalg-to-parallel-loops seed=177701157
// id: "be8f0d805a54"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/convert-linalg-to-parallel-loops"
// pass: "one-shot-bufferize,convert-linalg-to-parallel-loops"
// pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries},convert-linalg-to-parallel-loops)"
// function: "bufferizeDestinationStyleOpInterface"
// source: "BufferizableOpInterfaceImpl.cpp (MLIRLinalgTransforms)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize,convert-linalg-to-parallel-loops"
// signature.symptom: "the result is undefined: data race"
// signature.context: ["linalg.generic","linalg.reduce","option bufferize-function-boundaries"]
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
module {
  func.func @f0(%arg0: tensor<2xf64> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf64>}, %arg1: tensor<f64> {regionfuzz.value = dense<1.000000e+00> : tensor<f64>}, %arg2: f64 {regionfuzz.value = 1.000000e+00 : f64}, %arg3: i8 {regionfuzz.value = 3 : i8}, %arg4: tensor<?xi8> {regionfuzz.value = dense<0> : tensor<3xi8>}, %arg5: tensor<?x?xi8> {regionfuzz.value = dense<0> : tensor<3x3xi8>}) -> tensor<2xf64> {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel"]} ins(%arg0, %arg1 : tensor<2xf64>, tensor<f64>) outs(%arg0 : tensor<2xf64>) {
    ^bb0(%in: f64, %in_0: f64, %out: f64):
      %reduced = linalg.reduce ins(%arg5 : tensor<?x?xi8>) outs(%arg4 : tensor<?xi8>) dimensions = [1]
        (%in_1: i8, %init: i8) {
          linalg.yield %arg3 : i8
        }
      linalg.yield %arg2 : f64
    } -> tensor<2xf64>
    return %0 : tensor<2xf64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries},convert-linalg-to-parallel-loops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=1681936894
// id: "08c972c8501a"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/one-shot-bufferize"
// pass: "one-shot-bufferize"
// pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})"
// function: "bufferizeDestinationStyleOpInterface"
// source: "BufferizableOpInterfaceImpl.cpp (MLIRLinalgTransforms)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize"
// signature.symptom: "the result is undefined: data race"
// signature.context: ["linalg.copy","option bufferize-function-boundaries","scf.parallel"]
module {
  func.func @f0(%arg0: tensor<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}) {
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    %c3 = arith.constant 3 : index
    %c2 = arith.constant 2 : index
    scf.parallel (%arg1, %arg2, %arg3) = (%c1, %c1, %c1) to (%c4, %c3, %c2) step (%c1, %c2, %c2) {
      %0 = linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%arg0 : tensor<2xi32>) outs(%arg0 : tensor<2xi32>) -> tensor<2xi32>
      scf.reduce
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
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=1892351104
// id: "1b41cc1b7d33"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/one-shot-bufferize"
// pass: "one-shot-bufferize"
// pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})"
// function: "bufferizeDestinationStyleOpInterface"
// source: "BufferizableOpInterfaceImpl.cpp (MLIRLinalgTransforms)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize"
// signature.symptom: "the result is undefined: data race"
// signature.context: ["linalg.max","option bufferize-function-boundaries","scf.parallel"]
module {
  func.func @f1(%arg0: tensor<i8> {regionfuzz.value = dense<-128> : tensor<i8>}, %arg1: i8 {regionfuzz.value = 6 : i8}) {
    %c0 = arith.constant 0 : index
    %c5 = arith.constant 5 : index
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    scf.parallel (%arg2, %arg3) = (%c0, %c0) to (%c5, %c3) step (%c1, %c1) {
      %0 = linalg.max ins(%arg0, %arg0 : tensor<i8>, tensor<i8>) outs(%arg0 : tensor<i8>) -> tensor<i8>
      scf.reduce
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
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=756085506
// id: "3963c376ef10"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/one-shot-bufferize"
// pass: "one-shot-bufferize"
// pipeline: "builtin.module(one-shot-bufferize)"
// function: "bufferizeDestinationStyleOpInterface"
// source: "BufferizableOpInterfaceImpl.cpp (MLIRLinalgTransforms)"
// firstDifference.before: "`%1:2 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = `"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = [\"paral`"
// firstDifference.actual: "undefined behaviour (data race)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize"
// signature.symptom: "the result is undefined: data race"
// signature.context: ["linalg.generic","scf.forall","scf.parallel"]
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
module {
  func.func @f0(%arg0: tensor<2xi16> {regionfuzz.value = dense<0> : tensor<2xi16>}, %arg1: tensor<i16> {regionfuzz.value = dense<7> : tensor<i16>}, %arg2: i16 {regionfuzz.value = 8 : i16}, %arg3: i16 {regionfuzz.value = -1 : i16}) {
    %c0 = arith.constant 0 : index
    %c6 = arith.constant 6 : index
    %c3 = arith.constant 3 : index
    %0 = scf.forall (%arg4) = (0) to (2) step (2) shared_outs(%arg5 = %arg0) -> (tensor<2xi16>) {
      scf.forall.in_parallel {
      }
    }
    scf.parallel (%arg4) = (%c0) to (%c6) step (%c3) {
      %1:2 = linalg.generic {indexing_maps = [#map, #map1, #map, #map], iterator_types = ["parallel"]} ins(%0, %arg1 : tensor<2xi16>, tensor<i16>) outs(%0, %0 : tensor<2xi16>, tensor<2xi16>) {
      ^bb0(%in: i16, %in_0: i16, %out: i16, %out_1: i16):
        linalg.yield %arg3, %arg2 : i16, i16
      } -> (tensor<2xi16>, tensor<2xi16>)
      scf.reduce
    }
    return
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
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=1620544057
// id: "56ef73765052"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/one-shot-bufferize"
// pass: "one-shot-bufferize"
// pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})"
// function: "bufferizeDestinationStyleOpInterface"
// source: "BufferizableOpInterfaceImpl.cpp (MLIRLinalgTransforms)"
// ops: 15
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize"
// signature.symptom: "the result is undefined: data race"
// signature.context: ["linalg.elementwise","option bufferize-function-boundaries","scf.parallel"]
module {
  func.func @f1(%arg0: tensor<1x?xf32> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00]]> : tensor<1x2xf32>}, %arg1: tensor<1x2xf32> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00]]> : tensor<1x2xf32>}, %arg2: f32 {regionfuzz.value = 1.000000e+00 : f32}) {
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %c0_0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1_1 = arith.constant 1 : index
    %c0_2 = arith.constant 0 : index
    %c2_3 = arith.constant 2 : index
    %c1_4 = arith.constant 1 : index
    scf.parallel (%arg3, %arg4, %arg5) = (%c0, %c0_0, %c0_2) to (%c3, %c2, %c2_3) step (%c1, %c1_1, %c1_4) {
      %0 = linalg.elementwise kind=#linalg.elementwise_kind<floor> ins(%arg1 : tensor<1x2xf32>) outs(%arg0 : tensor<1x?xf32>) -> tensor<1x?xf32>
      scf.reduce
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
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=380479950
// id: "b99d0359d912"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/one-shot-bufferize"
// pass: "one-shot-bufferize"
// pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})"
// function: "bufferizeDestinationStyleOpInterface"
// source: "BufferizableOpInterfaceImpl.cpp (MLIRLinalgTransforms)"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize"
// signature.symptom: "the result is undefined: data race"
// signature.context: ["linalg.reduce","option bufferize-function-boundaries","scf.parallel"]
module {
  func.func @f2(%arg0: tensor<2x2x1xi32> {regionfuzz.value = dense<0> : tensor<2x2x1xi32>}, %arg1: tensor<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg2: i32 {regionfuzz.value = 0 : i32}) {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %idx1 = index.constant 1
    %idx0 = index.constant 0
    %c2_0 = arith.constant 2 : index
    %idx1_1 = index.constant 1
    scf.parallel (%arg3, %arg4) = (%c0, %idx0) to (%c2, %c2_0) step (%idx1, %idx1_1) {
      %reduced = linalg.reduce ins(%arg0 : tensor<2x2x1xi32>) outs(%arg1 : tensor<2xi32>) dimensions = [0, 2]
        (%in: i32, %init: i32) {
          linalg.yield %arg2 : i32
        }
      scf.reduce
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
// regionfuzz: version=1 subject=mlir/convert-linalg-to-parallel-loops seed=697669664
// id: "8620d59c2219"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/convert-linalg-to-parallel-loops"
// pass: "one-shot-bufferize,convert-linalg-to-parallel-loops"
// pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries},convert-linalg-to-parallel-loops)"
// function: "mlir::bufferization::detail::BufferizableOpInterfaceInterfaceTraits::FallbackModel<LinalgOpInterface<mlir::linalg::GenericOp>>::resolveConflicts"
// source: "BufferizableOpInterfaceImpl.cpp (MLIRLinalgTransforms)"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize,convert-linalg-to-parallel-loops"
// signature.symptom: "the result is undefined: data race"
// signature.context: ["a convolution","linalg.generic","option bufferize-function-boundaries"]
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> ()>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>
module {
  func.func @f0(%arg0: tensor<f32> {regionfuzz.value = dense<1.000000e+00> : tensor<f32>}, %arg1: tensor<2x2x2x4x2xi8> {regionfuzz.value = dense<0> : tensor<2x2x2x4x2xi8>}, %arg2: tensor<1x1x2x2xi8> {regionfuzz.value = dense<0> : tensor<1x1x2x2xi8>}, %arg3: tensor<2x1x2x2x2xi8> {regionfuzz.value = dense<0> : tensor<2x1x2x2x2xi8>}, %arg4: tensor<4x4x2x2xf32> {regionfuzz.value = dense<[[[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]], [[5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00]], [[9.000000e+00, 1.000000e+01], [1.100000e+01, 1.200000e+01]], [[1.300000e+01, 1.400000e+01], [1.500000e+01, 1.600000e+01]]], [[[1.700000e+01, 1.800000e+01], [1.900000e+01, 2.000000e+01]], [[2.100000e+01, 2.200000e+01], [2.300000e+01, 2.400000e+01]], [[2.500000e+01, 2.600000e+01], [2.700000e+01, 2.800000e+01]], [[2.900000e+01, 3.000000e+01], [3.100000e+01, 3.200000e+01]]], [[[3.300000e+01, 3.400000e+01], [3.500000e+01, 3.600000e+01]], [[3.700000e+01, 3.800000e+01], [3.900000e+01, 4.000000e+01]], [[4.100000e+01, 4.200000e+01], [4.300000e+01, 4.400000e+01]], [[4.500000e+01, 4.600000e+01], [4.700000e+01, 4.800000e+01]]], [[[4.900000e+01, 5.000000e+01], [5.100000e+01, 5.200000e+01]], [[5.300000e+01, 5.400000e+01], [5.500000e+01, 5.600000e+01]], [[5.700000e+01, 5.800000e+01], [5.900000e+01, 6.000000e+01]], [[6.100000e+01, 6.200000e+01], [6.300000e+01, 6.400000e+01]]]]> : tensor<4x4x2x2xf32>}, %arg5: i8 {regionfuzz.value = 4 : i8}, %arg6: f32 {regionfuzz.value = 6.000000e+00 : f32}) {
    %cst = arith.constant dense<0.000000e+00> : tensor<4x4x2xf32>
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction", "parallel"]} ins(%arg4, %arg0 : tensor<4x4x2x2xf32>, tensor<f32>) outs(%cst : tensor<4x4x2xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %1 = linalg.depthwise_conv_3d_ndhwc_dhwc {dilations = dense<2> : tensor<3xi64>, strides = dense<[2, 1, 1]> : tensor<3xi64>} ins(%arg1, %arg2 : tensor<2x2x2x4x2xi8>, tensor<1x1x2x2xi8>) outs(%arg3 : tensor<2x1x2x2x2xi8>) -> tensor<2x1x2x2x2xi8>
      linalg.yield %arg6 : f32
    } -> tensor<4x4x2xf32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries},convert-linalg-to-parallel-loops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-linalg-to-parallel-loops seed=1659897872
// id: "86eb71a2389b"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/convert-linalg-to-parallel-loops"
// pass: "one-shot-bufferize,convert-linalg-to-parallel-loops"
// pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries},convert-linalg-to-parallel-loops)"
// function: "bufferizeDestinationStyleOpInterface"
// source: "BufferizableOpInterfaceImpl.cpp (MLIRLinalgTransforms)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize,convert-linalg-to-parallel-loops"
// signature.symptom: "the result is undefined: data race"
// signature.context: ["linalg.broadcast","linalg.generic","option bufferize-function-boundaries"]
#map = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<2x2xf32> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf32>}, %arg1: tensor<2x2x2x2xf32> {regionfuzz.value = dense<[[[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]], [[5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00]]], [[[9.000000e+00, 1.000000e+01], [1.100000e+01, 1.200000e+01]], [[1.300000e+01, 1.400000e+01], [1.500000e+01, 1.600000e+01]]]]> : tensor<2x2x2x2xf32>}, %arg2: tensor<2x2xf32> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf32>}, %arg3: tensor<2x2xf32> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf32>}, %arg4: f32 {regionfuzz.value = 1.000000e+00 : f32}, %arg5: f32 {regionfuzz.value = 1.000000e+00 : f32}, %arg6: tensor<2x2xf32> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf32>}) -> tensor<2x2xf32> {
    %0:2 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg2 : tensor<2x2xf32>) outs(%arg6, %arg3 : tensor<2x2xf32>, tensor<2x2xf32>) {
    ^bb0(%in: f32, %out: f32, %out_0: f32):
      %broadcasted = linalg.broadcast ins(%arg0 : tensor<2x2xf32>) outs(%arg1 : tensor<2x2x2x2xf32>) dimensions = [2, 3]
      linalg.yield %arg5, %arg4 : f32, f32
    } -> (tensor<2x2xf32>, tensor<2x2xf32>)
    return %0#0 : tensor<2x2xf32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries},convert-linalg-to-parallel-loops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/sparsification-and-bufferization seed=2464168553
// id: "2d4bdb8af3ea"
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
// signature.symptom: "the result is undefined: data race"
// signature.context: ["a convolution","a nested region","linalg.generic","scf.parallel"]
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> ()>
module {
  func.func private @opaque0(i32)
  func.func @f3(%arg0: tensor<2x1x2x2xi8> {regionfuzz.value = dense<0> : tensor<2x1x2x2xi8>}, %arg1: i32 {regionfuzz.value = 6 : i32}, %arg2: tensor<2x2x2x1xi32> {regionfuzz.value = dense<0> : tensor<2x2x2x1xi32>}, %arg3: i32 {regionfuzz.value = 2 : i32}, %arg4: i32 {regionfuzz.value = 1 : i32}) {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c5 = arith.constant 5 : index
    scf.parallel (%arg5, %arg6) = (%c0, %c0) to (%c2, %c5) step (%c1, %c1) {
      scf.index_switch %arg5
      case 0 {
        %cst = arith.constant dense<0> : tensor<2x1x1x2xi8>
        %0 = linalg.conv_2d_nchw_fchw_q {dilations = dense<[2, 1]> : tensor<2xi64>, strides = dense<1> : tensor<2xi64>} ins(%arg0, %cst, %arg1, %arg1 : tensor<2x1x2x2xi8>, tensor<2x1x1x2xi8>, i32, i32) outs(%arg2 : tensor<2x2x2x1xi32>) -> tensor<2x2x2x1xi32>
        %cst_0 = arith.constant dense<0> : tensor<2x2x2x1xi32>
        %cst_1 = arith.constant dense<0> : tensor<i32>
        %1 = linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction", "reduction", "reduction", "reduction"]} ins(%0, %cst_0 : tensor<2x2x2x1xi32>, tensor<2x2x2x1xi32>) outs(%cst_1 : tensor<i32>) {
        ^bb0(%in: i32, %in_2: i32, %out: i32):
          linalg.yield %arg3 : i32
        } -> tensor<i32>
        %extracted = tensor.extract %1[] : tensor<i32>
        func.call @opaque0(%extracted) : (i32) -> ()
        scf.yield
      }
      case 4294967298 {
        scf.yield
      }
      default {
      }
      scf.reduce
    }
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

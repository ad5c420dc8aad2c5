// regionfuzz-fault: version=1
// fault: With `copy-before-write`, a call reads an analysis state that was never made.

// -----
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=1853381880
// id: "c3b92ba181db"
// kind: "crash"
// property: "survives"
// subject: "mlir/one-shot-bufferize"
// pass: "one-shot-bufferize"
// pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries allow-return-allocs-from-loops analysis-heuristic=top-down copy-before-write=true})"
// blame: "mlir::bufferization::AnalysisState::isInPlace"
// source: "BufferizableOpInterface.cpp (MLIRBufferizationDialect)"
// ops: 60
// stock: true
// flaky: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::bufferization::AnalysisState::isInPlace"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::bufferization::runOneShotModuleBufferize"
// signature.exact: true
// signature.partial: true
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func private @f0(%arg0: tensor<2x7xi8>, %arg1: tensor<7x4xi8>, %arg2: tensor<2x4xi8>, %arg3: i8, %arg4: i8) -> (i8, tensor<2x4xi8>) {
    %0 = linalg.matmul ins(%arg0, %arg1 : tensor<2x7xi8>, tensor<7x4xi8>) outs(%arg2 : tensor<2x4xi8>) -> tensor<2x4xi8>
    return %arg3, %0 : i8, tensor<2x4xi8>
  }
  func.func @f1(%arg0: i8, %arg1: tensor<8x4xi8>, %arg2: tensor<4x4xi8>, %arg3: vector<4xi8>, %arg4: tensor<4x4xi8>, %arg5: index, %arg6: tensor<2x7xi8>, %arg7: tensor<7x4xi8>, %arg8: tensor<2x4xi8>, %arg9: tensor<4x2xi8>, %arg10: i8) -> (i8, tensor<2x2xi8>, vector<1x2x2xi8>, tensor<32x2xi8>, tensor<1x32x2xi8>, tensor<8x4xi8>) {
    %c2 = arith.constant 2 : index
    %0 = arith.minsi %arg5, %c2 : index
    %1 = arith.maxsi %0, %c2 : index
    %c2_i8 = arith.constant 2 : i8
    %2 = arith.addi %arg0, %c2_i8 : i8
    %3 = tensor.empty() : tensor<8x4xi8>
    %c0_i8 = arith.constant 0 : i8
    %4 = linalg.fill ins(%c0_i8 : i8) outs(%3 : tensor<8x4xi8>) -> tensor<8x4xi8>
    %5 = linalg.matmul indexing_maps = [#map, #map1, #map2] ins(%arg1, %arg2 : tensor<8x4xi8>, tensor<4x4xi8>) outs(%4 : tensor<8x4xi8>) -> tensor<8x4xi8>
    %c7_i8 = arith.constant 7 : i8
    %6 = arith.andi %2, %c7_i8 : i8
    %c1_i8 = arith.constant 1 : i8
    %7 = arith.addi %6, %c1_i8 : i8
    %8 = arith.ceildivsi %arg0, %7 : i8
    %collapsed = tensor.collapse_shape %5 [[0, 1]] : tensor<8x4xi8> into tensor<32xi8>
    %9 = tensor.empty() : tensor<1x32x2xi8>
    %c0_i8_0 = arith.constant 0 : i8
    %10 = linalg.fill ins(%c0_i8_0 : i8) outs(%9 : tensor<1x32x2xi8>) -> tensor<1x32x2xi8>
    %broadcasted = linalg.broadcast ins(%collapsed : tensor<32xi8>) outs(%10 : tensor<1x32x2xi8>) dimensions = [0, 2]
    %11 = vector.shape_cast %arg3 : vector<4xi8> to vector<2x2xi8>
    %12 = tensor.empty() : tensor<8x4xi8>
    %c0_i8_1 = arith.constant 0 : i8
    %13 = linalg.fill ins(%c0_i8_1 : i8) outs(%12 : tensor<8x4xi8>) -> tensor<8x4xi8>
    %14 = linalg.matmul ins(%5, %arg4 : tensor<8x4xi8>, tensor<4x4xi8>) outs(%13 : tensor<8x4xi8>) -> tensor<8x4xi8>
    %collapsed_2 = tensor.collapse_shape %14 [[0, 1]] : tensor<8x4xi8> into tensor<32xi8>
    %cst = arith.constant dense<[[-4, 9], [7, 6]]> : vector<2x2xi8>
    %15 = vector.create_mask %1, %1 : vector<2x2xi1>
    %16 = arith.select %15, %11, %cst : vector<2x2xi1>, vector<2x2xi8>
    %17 = tensor.empty() : tensor<32x2xi8>
    %broadcasted_3 = linalg.broadcast ins(%collapsed_2 : tensor<32xi8>) outs(%17 : tensor<32x2xi8>) dimensions = [1]
    %c0_i8_4 = arith.constant 0 : i8
    %18:2 = call @f0(%arg6, %arg7, %arg8, %c0_i8_4, %8) : (tensor<2x7xi8>, tensor<7x4xi8>, tensor<2x4xi8>, i8, i8) -> (i8, tensor<2x4xi8>)
    %19 = vector.shape_cast %16 : vector<2x2xi8> to vector<2x2x1xi8>
    %20 = vector.shape_cast %19 : vector<2x2x1xi8> to vector<1x2x2xi8>
    %21 = tensor.empty() : tensor<2x2xi8>
    %22 = linalg.fill ins(%18#0 : i8) outs(%21 : tensor<2x2xi8>) -> tensor<2x2xi8>
    %23 = linalg.matmul {cast = #linalg.type_fn<cast_unsigned>} ins(%18#1, %arg9 : tensor<2x4xi8>, tensor<4x2xi8>) outs(%22 : tensor<2x2xi8>) -> tensor<2x2xi8>
    return %18#0, %23, %20, %broadcasted_3, %broadcasted, %5 : i8, tensor<2x2xi8>, vector<1x2x2xi8>, tensor<32x2xi8>, tensor<1x32x2xi8>, tensor<8x4xi8>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries allow-return-allocs-from-loops analysis-heuristic=top-down copy-before-write=true})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

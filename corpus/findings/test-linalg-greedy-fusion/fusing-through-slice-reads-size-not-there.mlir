// regionfuzz-fault: version=1
// fault: Fusing through a slice reads a size that is not there.

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-greedy-fusion seed=980084981
// id: "a05eb493748c"
// kind: "crash"
// property: "survives"
// subject: "mlir/test-linalg-greedy-fusion"
// pass: "test-linalg-greedy-fusion"
// pipeline: "builtin.module(func.func(test-linalg-greedy-fusion))"
// blame: "mlir::getConstantAPIntValue"
// function: "mlir::getConstantAPIntValue"
// source: "StaticValueUtils.cpp (MLIRDialectUtils)"
// ops: 16
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "test-linalg-greedy-fusion"
// signature.code: "mlir::getConstantAPIntValue"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::linalg::fuseProducerOfTensor"
// signature.context: ["a structured op","scf.for","tensor.extract_slice"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: tensor<2x2xi16>, %arg1: tensor<3x2x3xi16>, %arg2: tensor<3x2x3xi16>, %arg3: tensor<3x2x3xi16>, %arg4: i16, %arg5: tensor<2xi16>, %arg6: i16) -> tensor<2x2xi16> {
    %0:2 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg1 : tensor<3x2x3xi16>) outs(%arg3, %arg2 : tensor<3x2x3xi16>, tensor<3x2x3xi16>) {
    ^bb0(%in: i16, %out: i16, %out_2: i16):
      linalg.yield %arg6, %in : i16, i16
    } -> (tensor<3x2x3xi16>, tensor<3x2x3xi16>)
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %extracted_slice = tensor.extract_slice %0#1[2, %c0, %c0_0] [1, 2, 2] [1, 1, 1] : tensor<3x2x3xi16> to tensor<2x2xi16>
    %c0_1 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %1 = scf.for %arg7 = %c0_1 to %c2 step %c1 iter_args(%arg8 = %arg0) -> (tensor<2x2xi16>) {
      %extracted_slice_2 = tensor.extract_slice %extracted_slice[0, %arg7] [2, 1] [1, 1] : tensor<2x2xi16> to tensor<2xi16>
      %2 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel"]} ins(%extracted_slice_2 : tensor<2xi16>) outs(%arg5 : tensor<2xi16>) {
      ^bb0(%in: i16, %out: i16):
        linalg.yield %arg4 : i16
      } -> tensor<2xi16>
      %inserted_slice = tensor.insert_slice %2 into %arg8[0, %arg7] [2, 1] [1, 1] : tensor<2xi16> into tensor<2x2xi16>
      scf.yield %inserted_slice : tensor<2x2xi16>
    }
    return %1 : tensor<2x2xi16>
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
// regionfuzz: version=1 subject=mlir/test-linalg-greedy-fusion seed=4068257037
// id: "69d38b1aa5c0"
// kind: "crash"
// property: "survives"
// subject: "mlir/test-linalg-greedy-fusion"
// pass: "test-linalg-greedy-fusion"
// pipeline: "builtin.module(func.func(test-linalg-greedy-fusion))"
// blame: "mlir::foldAttributesIntoMap"
// function: "mlir::foldAttributesIntoMap"
// source: "AffineMap.cpp (MLIRIR)"
// ops: 17
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "test-linalg-greedy-fusion"
// signature.code: "mlir::foldAttributesIntoMap"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::linalg::fuseProducerOfTensor"
// signature.context: ["a structured op","scf.if","tensor.extract_slice"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
#map3 = affine_map<() -> ()>
module {
  func.func @f0(%arg0: tensor<1x2xbf16>, %arg1: memref<2xf32>, %arg2: tensor<1xbf16>, %arg3: bf16, %arg4: tensor<?xbf16>, %arg5: f32, %arg6: i1, %arg7: index) {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg2, %arg4 : tensor<1xbf16>, tensor<?xbf16>) outs(%arg0 : tensor<1x2xbf16>) {
    ^bb0(%in: bf16, %in_0: bf16, %out: bf16):
      linalg.yield %arg3 : bf16
    } -> tensor<1x2xbf16>
    scf.if %arg6 {
    } else {
      %extracted_slice = tensor.extract_slice %0[0, %c2] [1, 2] [1, 1] : tensor<1x2xbf16> to tensor<2xbf16>
      %extracted_slice_0 = tensor.extract_slice %extracted_slice[%arg7] [1] [1] : tensor<2xbf16> to tensor<bf16>
      %cst = arith.constant dense<1.000000e+00> : tensor<f32>
      %cst_1 = arith.constant dense<0.000000e+00> : tensor<f32>
      %1 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = []} ins(%extracted_slice_0, %cst : tensor<bf16>, tensor<f32>) outs(%cst_1 : tensor<f32>) {
      ^bb0(%in: bf16, %in_2: f32, %out: f32):
        linalg.yield %arg5 : f32
      } -> tensor<f32>
      %extracted = tensor.extract %1[] : tensor<f32>
      memref.store %extracted, %arg1[%c0] : memref<2xf32>
    }
    return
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

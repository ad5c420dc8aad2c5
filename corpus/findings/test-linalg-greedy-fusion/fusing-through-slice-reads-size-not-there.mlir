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

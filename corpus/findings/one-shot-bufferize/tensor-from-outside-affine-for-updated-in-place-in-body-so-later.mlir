// regionfuzz-fault: version=1
// fault: A tensor from outside an `affine.for` is updated in place in its body, so a later iteration reads the update.

// -----
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=2995008405
// id: "cca96a6ec732"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/one-shot-bufferize"
// pass: "one-shot-bufferize"
// pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})"
// function: "mlir::bufferization::detail::BufferizableOpInterfaceInterfaceTraits::FallbackModel<LinalgOpInterface<mlir::linalg::GenericOp>>::resolveConflicts"
// source: "BufferizableOpInterfaceImpl.cpp (MLIRLinalgTransforms)"
// ops: 16
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "one-shot-bufferize"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.load","linalg.generic","option bufferize-function-boundaries"]
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
#map2 = affine_map<(d0, d1) -> ()>
module {
  func.func @f0(%arg0: memref<4xi16> {regionfuzz.value = dense<0> : tensor<4xi16>}, %arg1: tensor<1x8xi16> {regionfuzz.value = dense<0> : tensor<1x8xi16>}, %arg2: i16 {regionfuzz.value = -2 : i16}, %arg3: tensor<4xi16> {regionfuzz.value = dense<0> : tensor<4xi16>}, %arg4: index {regionfuzz.value = 4 : index}) {
    affine.for %arg5 = 0 to 5 {
      %0 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%arg3 : tensor<4xi16>) outs(%arg3 : tensor<4xi16>) {
      ^bb0(%in: i16, %out: i16):
        %4 = arith.xori %out, %arg2 : i16
        linalg.yield %4 : i16
      } -> tensor<4xi16>
      %inserted_slice = tensor.insert_slice %0 into %arg1[0, %arg4] [1, 4] [1, 1] : tensor<4xi16> into tensor<1x8xi16>
      %cst = arith.constant dense<0> : tensor<1x8xi16>
      %cst_0 = arith.constant dense<0> : tensor<i16>
      %1 = linalg.generic {indexing_maps = [#map1, #map1, #map2], iterator_types = ["reduction", "reduction"]} ins(%inserted_slice, %cst : tensor<1x8xi16>, tensor<1x8xi16>) outs(%cst_0 : tensor<i16>) {
      ^bb0(%in: i16, %in_1: i16, %out: i16):
        linalg.yield %in : i16
      } -> tensor<i16>
      %extracted = tensor.extract %1[] : tensor<i16>
      %2 = affine.load %arg0[2] : memref<4xi16>
      %3 = arith.addi %2, %extracted : i16
      affine.store %3, %arg0[2] : memref<4xi16>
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
// regionfuzz: version=1 subject=mlir/sparsification-and-bufferization seed=2995008405
// id: "d5776da57b96"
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
// signature.symptom: "the result computes something else"
// signature.context: ["a nested region","affine.for","affine.load","linalg.generic"]
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
#map2 = affine_map<(d0, d1) -> ()>
module {
  func.func @f0(%arg0: memref<4xi16> {regionfuzz.value = dense<0> : tensor<4xi16>}, %arg1: tensor<1x4xi16> {regionfuzz.value = dense<0> : tensor<1x4xi16>}, %arg2: i16 {regionfuzz.value = 1 : i16}, %arg3: tensor<4xi16> {regionfuzz.value = dense<0> : tensor<4xi16>}, %arg4: i16 {regionfuzz.value = 1 : i16}, %arg5: i1 {regionfuzz.value = false}, %arg6: index {regionfuzz.value = 0 : index}) {
    affine.for %arg7 = 0 to 5 {
      %0 = scf.if %arg5 -> (i16) {
        scf.yield %arg4 : i16
      } else {
        %3 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%arg3 : tensor<4xi16>) outs(%arg3 : tensor<4xi16>) {
        ^bb0(%in: i16, %out: i16):
          %5 = arith.xori %out, %arg2 : i16
          linalg.yield %5 : i16
        } -> tensor<4xi16>
        %inserted_slice = tensor.insert_slice %3 into %arg1[0, %arg6] [1, 4] [1, 1] : tensor<4xi16> into tensor<1x4xi16>
        %cst = arith.constant dense<0> : tensor<1x4xi16>
        %cst_0 = arith.constant dense<0> : tensor<i16>
        %4 = linalg.generic {indexing_maps = [#map1, #map1, #map2], iterator_types = ["reduction", "reduction"]} ins(%inserted_slice, %cst : tensor<1x4xi16>, tensor<1x4xi16>) outs(%cst_0 : tensor<i16>) {
        ^bb0(%in: i16, %in_1: i16, %out: i16):
          linalg.yield %in : i16
        } -> tensor<i16>
        %extracted = tensor.extract %4[] : tensor<i16>
        scf.yield %extracted : i16
      }
      %1 = affine.load %arg0[2] : memref<4xi16>
      %2 = arith.addi %1, %0 : i16
      affine.store %2, %arg0[2] : memref<4xi16>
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

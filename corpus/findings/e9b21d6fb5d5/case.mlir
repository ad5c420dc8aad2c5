// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=347179696
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d0, 0)>
module {
  func.func @f0(%arg0: tensor<1x2xi8>, %arg1: tensor<1x1xi8>, %arg2: tensor<2x2xi8>, %arg3: tensor<1x2xi8>, %arg4: index, %arg5: i8) -> tensor<2x2xi8> {
    %0 = scf.forall (%arg6) in (2) shared_outs(%arg7 = %arg2) -> (tensor<2x2xi8>) {
      %extracted_slice = tensor.extract_slice %arg1[0, 0] [%arg4, 1] [1, 1] : tensor<1x1xi8> to tensor<?x1xi8>
      %1 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0, %extracted_slice : tensor<1x2xi8>, tensor<?x1xi8>) outs(%arg3 : tensor<1x2xi8>) {
      ^bb0(%in: i8, %in_0: i8, %out: i8):
        linalg.yield %arg5 : i8
      } -> tensor<1x2xi8>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %1 into %arg7[%arg6, 0] [1, 2] [1, 1] : tensor<1x2xi8> into tensor<2x2xi8>
      }
    }
    return %0 : tensor<2x2xi8>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-linalg-data-layout-propagation)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// regionfuzz: version=1 subject=mlir/canonicalize seed=440695813
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: index {regionfuzz.value = 8 : index}, %arg1: tensor<?xf32> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00]> : tensor<4xf32>}, %arg2: tensor<?x8xf32> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00]]> : tensor<1x8xf32>}, %arg3: tensor<?xf32> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00]> : tensor<8xf32>}) -> tensor<?xf32> {
    %cast = tensor.cast %arg2 : tensor<?x8xf32> to tensor<?x?xf32>
    %pack = linalg.pack %arg3 inner_dims_pos = [0] inner_tiles = [%arg0] into %cast : tensor<?xf32> -> tensor<?x?xf32>
    %cast_0 = tensor.cast %pack : tensor<?x?xf32> to tensor<?x8xf32>
    %unpack = linalg.unpack %cast_0 inner_dims_pos = [0] inner_tiles = [8] into %arg1 : tensor<?x8xf32> -> tensor<?xf32>
    return %unpack : tensor<?xf32>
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

// regionfuzz: version=1 subject=mlir/sparsification-and-bufferization seed=2665423174
// RUN: regionfuzz replay --no-baseline %s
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

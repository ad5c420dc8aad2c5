// RUN: mlir-opt '--pass-pipeline=builtin.module(test-linalg-data-layout-propagation)' %s \
// RUN: | mlir-opt

#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> ()>
module {
  func.func @f0(%arg0: tensor<3x4x4xi16>, %arg1: index) -> (tensor<?x4x4xf64>, tensor<3x4x4xi32>, tensor<3x4x4xi32>) {
    %c1_i16 = arith.constant 1 : i16
    %c3_i16 = arith.constant 3 : i16
    %c0_i16 = arith.constant 0 : i16
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c4 = arith.constant 4 : index
    %0 = arith.minsi %arg1, %c4 : index
    %1 = arith.maxsi %0, %c4 : index
    %2 = arith.minsi %arg1, %c3 : index
    %3 = arith.maxsi %2, %c3 : index
    %extracted_slice = tensor.extract_slice %arg0[0, 0, 0] [3, 4, %1] [1, 1, 1] : tensor<3x4x4xi16> to tensor<3x4x?xi16>
    %4 = tensor.empty(%c3) : tensor<?x4x4xi16>
    %5 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%extracted_slice : tensor<3x4x?xi16>) outs(%4 : tensor<?x4x4xi16>) {
    ^bb0(%in: i16, %out: i16):
      linalg.yield %in : i16
    } -> tensor<?x4x4xi16>
    %6 = tensor.empty(%3, %c4) : tensor<?x4x?xi32>
    %7 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%5 : tensor<?x4x4xi16>) outs(%6 : tensor<?x4x?xi32>) {
    ^bb0(%in: i16, %out: i32):
      %30 = arith.extsi %in : i16 to i32
      linalg.yield %30 : i32
    } -> tensor<?x4x?xi32>
    %8 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%7 : tensor<?x4x?xi32>) outs(%7 : tensor<?x4x?xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<?x4x?xi32>
    %9 = tensor.empty() : tensor<3x4x4xi32>
    %10 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%8 : tensor<?x4x?xi32>) outs(%9 : tensor<3x4x4xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<3x4x4xi32>
    %11 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%10 : tensor<3x4x4xi32>) outs(%10 : tensor<3x4x4xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<3x4x4xi32>
    %12 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%11 : tensor<3x4x4xi32>) outs(%11 : tensor<3x4x4xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<3x4x4xi32>
    %13 = tensor.empty(%1) : tensor<3x?x4xi16>
    %14 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<3x4x4xi16>) outs(%13 : tensor<3x?x4xi16>) {
    ^bb0(%in: i16, %out: i16):
      linalg.yield %in : i16
    } -> tensor<3x?x4xi16>
    %15 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%14 : tensor<3x?x4xi16>) outs(%14 : tensor<3x?x4xi16>) {
    ^bb0(%in: i16, %out: i16):
      linalg.yield %in : i16
    } -> tensor<3x?x4xi16>
    %16 = tensor.empty(%3, %c4) : tensor<?x?x4xi16>
    %17 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%15 : tensor<3x?x4xi16>) outs(%16 : tensor<?x?x4xi16>) {
    ^bb0(%in: i16, %out: i16):
      linalg.yield %in : i16
    } -> tensor<?x?x4xi16>
    %18 = tensor.empty(%c4, %c4) : tensor<3x?x?xi16>
    %19 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%17 : tensor<?x?x4xi16>) outs(%18 : tensor<3x?x?xi16>) {
    ^bb0(%in: i16, %out: i16):
      linalg.yield %in : i16
    } -> tensor<3x?x?xi16>
    %20 = tensor.empty(%c4) : tensor<3x?x4xi16>
    %21 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%19 : tensor<3x?x?xi16>) outs(%20 : tensor<3x?x4xi16>) {
    ^bb0(%in: i16, %out: i16):
      linalg.yield %in : i16
    } -> tensor<3x?x4xi16>
    %22 = tensor.empty(%c3, %c4) : tensor<?x4x?xi16>
    %23 = linalg.generic {indexing_maps = [#map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%c0_i16 : i16) outs(%22 : tensor<?x4x?xi16>) {
    ^bb0(%in: i16, %out: i16):
      linalg.yield %in : i16
    } -> tensor<?x4x?xi16>
    %24 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%21 : tensor<3x?x4xi16>) outs(%23 : tensor<?x4x?xi16>) {
    ^bb0(%in: i16, %out: i16):
      linalg.yield %in : i16
    } -> tensor<?x4x?xi16>
    %25 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%24 : tensor<?x4x?xi16>) outs(%24 : tensor<?x4x?xi16>) {
    ^bb0(%in: i16, %out: i16):
      linalg.yield %in : i16
    } -> tensor<?x4x?xi16>
    %26 = scf.for %arg2 = %c0_i16 to %c3_i16 step %c1_i16 iter_args(%arg3 = %12) -> (tensor<3x4x4xi32>)  : i16 {
      %30 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%24 : tensor<?x4x?xi16>) outs(%25 : tensor<?x4x?xi16>) {
      ^bb0(%in: i16, %out: i16):
        %36 = arith.muli %in, %in : i16
        linalg.yield %36 : i16
      } -> tensor<?x4x?xi16>
      %31 = tensor.empty() : tensor<3x4x4xi16>
      %32 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%30 : tensor<?x4x?xi16>) outs(%31 : tensor<3x4x4xi16>) {
      ^bb0(%in: i16, %out: i16):
        linalg.yield %in : i16
      } -> tensor<3x4x4xi16>
      %33 = tensor.empty(%c4) : tensor<3x4x?xi32>
      %34 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%32 : tensor<3x4x4xi16>) outs(%33 : tensor<3x4x?xi32>) {
      ^bb0(%in: i16, %out: i32):
        %36 = arith.extsi %in : i16 to i32
        linalg.yield %36 : i32
      } -> tensor<3x4x?xi32>
      %cast = tensor.cast %34 : tensor<3x4x?xi32> to tensor<3x4x4xi32>
      %35 = arith.addi %arg3, %cast : tensor<3x4x4xi32>
      scf.yield %35 : tensor<3x4x4xi32>
    }
    %27 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%26 : tensor<3x4x4xi32>) outs(%26 : tensor<3x4x4xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %in : i32
    } -> tensor<3x4x4xi32>
    %dim = tensor.dim %25, %c0 : tensor<?x4x?xi16>
    %28 = tensor.empty(%dim) : tensor<?x4x4xf64>
    %29 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%27 : tensor<3x4x4xi32>) outs(%28 : tensor<?x4x4xf64>) {
    ^bb0(%in: i32, %out: f64):
      %30 = arith.sitofp %in : i32 to f64
      linalg.yield %30 : f64
    } -> tensor<?x4x4xf64>
    return %29, %12, %11 : tensor<?x4x4xf64>, tensor<3x4x4xi32>, tensor<3x4x4xi32>
  }
}

// regionfuzz: version=1 subject=mlir/test-linalg-data-layout-propagation seed=1042153002
// RUN: mlir-opt --run-reproducer %s
#map = affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> ()>
#map3 = affine_map<(d0, d1, d2, d3) -> (d0, d2, d1, d3)>
#map4 = affine_map<(d0, d1, d2, d3) -> (d2)>
#map5 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map6 = affine_map<(d0, d1, d2) -> ()>
"builtin.module"() ({
  "func.func"() <{function_type = (i1, tensor<4x1xi64>, index, tensor<1x4xi64>, tensor<16xi64>, i64, memref<4xi64>) -> (i64, i64, i64, i64, i64, tensor<1x16x1x4xi64>, tensor<1x4x1xi64>), sym_name = "f0"}> ({
  ^bb0(%arg0: i1, %arg1: tensor<4x1xi64>, %arg2: index, %arg3: tensor<1x4xi64>, %arg4: tensor<16xi64>, %arg5: i64, %arg6: memref<4xi64>):
    %0 = "arith.constant"() <{value = 0 : i64}> : () -> i64
    %1 = "arith.constant"() <{value = dense<[[[[1, 3, 5, 7], [9, 11, 13, 15], [17, 19, 21, 23], [25, 27, 29, 31], [33, 35, 37, 39], [41, 43, 45, 47], [49, 51, 53, 55], [57, 59, 61, 63], [65, 67, 69, 71], [73, 75, 77, 79], [81, 83, 85, 87], [89, 91, 93, 95], [97, 99, 101, 103], [105, 107, 109, 111], [113, 115, 117, 119], [121, 123, 125, 127]]]]> : tensor<1x1x16x4xi64>}> : () -> tensor<1x1x16x4xi64>
    %2 = "arith.constant"() <{value = dense<0> : tensor<i64>}> : () -> tensor<i64>
    %3 = "arith.constant"() <{value = dense<[[[1], [3], [5], [7]]]> : tensor<1x4x1xi64>}> : () -> tensor<1x4x1xi64>
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 16 : index}> : () -> index
    %6 = "arith.constant"() <{value = 4 : i64}> : () -> i64
    %7 = "arith.constant"() <{value = -7 : i64}> : () -> i64
    %8 = "arith.constant"() <{value = -1 : i64}> : () -> i64
    %9 = "arith.constant"() <{value = 1 : index}> : () -> index
    %10 = "arith.constant"() <{value = 4 : index}> : () -> index
    %11 = "arith.minsi"(%arg2, %10) : (index, index) -> index
    %12 = "arith.maxsi"(%11, %10) : (index, index) -> index
    %13 = "arith.minsi"(%arg2, %9) : (index, index) -> index
    %14 = "arith.maxsi"(%13, %9) : (index, index) -> index
    %15 = "arith.minsi"(%arg2, %5) : (index, index) -> index
    %16 = "arith.maxsi"(%15, %5) : (index, index) -> index
    %17 = "arith.extsi"(%arg0) : (i1) -> i64
    %18 = "tensor.cast"(%arg1) : (tensor<4x1xi64>) -> tensor<4x?xi64>
    %19 = "tensor.empty"(%10) : (index) -> tensor<?xi64>
    %20 = "linalg.unpack"(%18, %19, %9) <{inner_dims_pos = array<i64: 0>, static_inner_tiles = array<i64: -9223372036854775808>}> : (tensor<4x?xi64>, tensor<?xi64>, index) -> tensor<?xi64>
    %21 = "tensor.expand_shape"(%20, %10) <{reassociation = [[0, 1]], static_output_shape = array<i64: -9223372036854775808, 1>}> : (tensor<?xi64>, index) -> tensor<?x1xi64>
    %22 = "tensor.expand_shape"(%21, %12) <{reassociation = [[0, 1], [2]], static_output_shape = array<i64: 1, -9223372036854775808, 1>}> : (tensor<?x1xi64>, index) -> tensor<1x?x1xi64>
    %23:5 = "scf.while"(%8) ({
    ^bb0(%arg23: i64):
      %42 = "tensor.cast"(%arg3) : (tensor<1x4xi64>) -> tensor<?x4xi64>
      %43 = "linalg.unpack"(%22, %42) <{inner_dims_pos = array<i64: 0>, static_inner_tiles = array<i64: 1>}> : (tensor<1x?x1xi64>, tensor<?x4xi64>) -> tensor<?x4xi64>
      %44 = "tensor.empty"(%14) : (index) -> tensor<1x4x?xi64>
      %45 = "tensor.cast"(%44) : (tensor<1x4x?xi64>) -> tensor<1x4x1xi64>
      %46 = "linalg.pack"(%43, %45) <{inner_dims_pos = array<i64: 0>, operandSegmentSizes = array<i32: 1, 1, 0, 0>, static_inner_tiles = array<i64: 1>}> : (tensor<?x4xi64>, tensor<1x4x1xi64>) -> tensor<1x4x1xi64>
      %47 = "tensor.empty"(%14) : (index) -> tensor<1x16x?x4xi64>
      %48 = "linalg.generic"(%22, %47) <{indexing_maps = [#map, #map1], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 1, 1>}> ({
      ^bb0(%arg24: i64, %arg25: i64):
        %51 = "arith.maxsi"(%arg24, %0) : (i64, i64) -> i64
        "linalg.yield"(%51) : (i64) -> ()
      }) : (tensor<1x?x1xi64>, tensor<1x16x?x4xi64>) -> tensor<1x16x?x4xi64>
      %49 = "arith.cmpi"(%arg23, %7) <{predicate = 2 : i64}> : (i64, i64) -> i1
      %50 = "tensor.cast"(%48) : (tensor<1x16x?x4xi64>) -> tensor<1x16x1x4xi64>
      "scf.condition"(%49, %arg23, %8, %46, %8, %50) : (i1, i64, i64, tensor<1x4x1xi64>, i64, tensor<1x16x1x4xi64>) -> ()
    }, {
    ^bb0(%arg7: i64, %arg8: i64, %arg9: tensor<1x4x1xi64>, %arg10: i64, %arg11: tensor<1x16x1x4xi64>):
      %24 = "tensor.extract_slice"(%arg4, %16) <{operandSegmentSizes = array<i32: 1, 0, 1, 0>, static_offsets = array<i64: 0>, static_sizes = array<i64: -9223372036854775808>, static_strides = array<i64: 1>}> : (tensor<16xi64>, index) -> tensor<?xi64>
      %25 = "tensor.empty"(%16, %10) : (index, index) -> tensor<1x1x?x?xi64>
      %26 = "linalg.generic"(%arg5, %25) <{indexing_maps = [#map2, #map1], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 1, 1>}> ({
      ^bb0(%arg21: i64, %arg22: i64):
        "linalg.yield"(%arg21) : (i64) -> ()
      }) : (i64, tensor<1x1x?x?xi64>) -> tensor<1x1x?x?xi64>
      %27 = "linalg.generic"(%arg11, %24, %26) <{indexing_maps = [#map3, #map4, #map1], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 2, 1>}> ({
      ^bb0(%arg18: i64, %arg19: i64, %arg20: i64):
        %40 = "arith.subi"(%arg18, %arg19) <{overflowFlags = #arith.overflow<none>}> : (i64, i64) -> i64
        %41 = "arith.xori"(%arg20, %40) : (i64, i64) -> i64
        "linalg.yield"(%41) : (i64) -> ()
      }) : (tensor<1x16x1x4xi64>, tensor<?xi64>, tensor<1x1x?x?xi64>) -> tensor<1x1x?x?xi64>
      %28 = "arith.addi"(%arg7, %6) <{overflowFlags = #arith.overflow<none>}> : (i64, i64) -> i64
      %29 = "linalg.generic"(%arg9, %3, %2) <{indexing_maps = [#map5, #map5, #map6], iterator_types = [#linalg.iterator_type<reduction>, #linalg.iterator_type<reduction>, #linalg.iterator_type<reduction>], operandSegmentSizes = array<i32: 2, 1>}> ({
      ^bb0(%arg15: i64, %arg16: i64, %arg17: i64):
        %38 = "arith.muli"(%arg15, %arg16) <{overflowFlags = #arith.overflow<none>}> : (i64, i64) -> i64
        %39 = "arith.addi"(%arg17, %38) <{overflowFlags = #arith.overflow<none>}> : (i64, i64) -> i64
        "linalg.yield"(%39) : (i64) -> ()
      }) : (tensor<1x4x1xi64>, tensor<1x4x1xi64>, tensor<i64>) -> tensor<i64>
      %30 = "tensor.extract"(%29) : (tensor<i64>) -> i64
      %31 = "linalg.generic"(%27, %1, %2) <{indexing_maps = [#map1, #map1, #map2], iterator_types = [#linalg.iterator_type<reduction>, #linalg.iterator_type<reduction>, #linalg.iterator_type<reduction>, #linalg.iterator_type<reduction>], operandSegmentSizes = array<i32: 2, 1>}> ({
      ^bb0(%arg12: i64, %arg13: i64, %arg14: i64):
        %36 = "arith.muli"(%arg12, %arg13) <{overflowFlags = #arith.overflow<none>}> : (i64, i64) -> i64
        %37 = "arith.addi"(%arg14, %36) <{overflowFlags = #arith.overflow<none>}> : (i64, i64) -> i64
        "linalg.yield"(%37) : (i64) -> ()
      }) : (tensor<1x1x?x?xi64>, tensor<1x1x16x4xi64>, tensor<i64>) -> tensor<i64>
      %32 = "tensor.extract"(%31) : (tensor<i64>) -> i64
      %33 = "arith.subi"(%32, %arg10) <{overflowFlags = #arith.overflow<none>}> : (i64, i64) -> i64
      %34 = "arith.addi"(%33, %30) <{overflowFlags = #arith.overflow<none>}> : (i64, i64) -> i64
      %35 = "arith.addi"(%34, %arg8) <{overflowFlags = #arith.overflow<none>}> : (i64, i64) -> i64
      "memref.store"(%35, %arg6, %4) <{nontemporal = false}> : (i64, memref<4xi64>, index) -> ()
      "scf.yield"(%28) : (i64) -> ()
    }) : (i64) -> (i64, i64, tensor<1x4x1xi64>, i64, tensor<1x16x1x4xi64>)
    "func.return"(%17, %23#0, %23#1, %23#3, %23#3, %23#4, %23#2) : (i64, i64, i64, i64, i64, tensor<1x16x1x4xi64>, tensor<1x4x1xi64>) -> ()
  }) : () -> ()
}) : () -> ()

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-linalg-data-layout-propagation)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

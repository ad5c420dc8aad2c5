"builtin.module"() ({
  "func.func"() <{function_type = (tensor<4xi32>) -> (), sym_name = "f0"}> ({
  ^bb0(%arg0: tensor<4xi32>):
    %0 = "arith.constant"() <{value = 0 : index}> : () -> index
    %1 = "arith.constant"() <{value = 0 : i8}> : () -> i8
    %2 = "arith.constant"() <{value = 7 : i8}> : () -> i8
    %3 = "arith.constant"() <{value = 1 : i8}> : () -> i8
    %4 = "arith.constant"() <{value = 1 : index}> : () -> index
    %5 = "tensor.extract_slice"(%arg0) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 0>, static_sizes = array<i64: 1>, static_strides = array<i64: 1>}> : (tensor<4xi32>) -> tensor<1xi32>
    %6:2 = "scf.for"(%1, %2, %3, %arg0, %5) ({
    ^bb0(%arg1: i8, %arg2: tensor<4xi32>, %arg3: tensor<1xi32>):
      %8 = "scf.for"(%0, %4, %4, %arg2) ({
      ^bb0(%arg4: index, %arg5: tensor<4xi32>):
        %9 = "arith.constant"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
        "scf.yield"(%arg5) : (tensor<4xi32>) -> ()
      }) : (index, index, index, tensor<4xi32>) -> tensor<4xi32>
      "scf.yield"(%8, %9) : (tensor<4xi32>, tensor<1xi32>) -> ()
    }) : (i8, i8, i8, tensor<4xi32>, tensor<1xi32>) -> (tensor<4xi32>, tensor<1xi32>)
    %7 = "tensor.insert_slice"(%6#1, %6#0) <{operandSegmentSizes = array<i32: 1, 1, 0, 0, 0>, static_offsets = array<i64: 0>, static_sizes = array<i64: 1>, static_strides = array<i64: 1>}> : (tensor<1xi32>, tensor<4xi32>) -> tensor<4xi32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

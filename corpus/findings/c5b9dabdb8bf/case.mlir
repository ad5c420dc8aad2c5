// regionfuzz: version=1 subject=mlir/transform-interpreter seed=1083293785
// RUN: mlir-opt --run-reproducer %s
"builtin.module"() ({
  "func.func"() <{function_type = (i16, tensor<2x?x?x?xi16>, index) -> tensor<?x?x?x?xi16>, sym_name = "f0"}> ({
  ^bb0(%arg0: i16, %arg1: tensor<2x?x?x?xi16>, %arg2: index):
    %0 = "arith.constant"() <{value = 0 : index}> : () -> index
    %1 = "arith.constant"() <{value = 3 : index}> : () -> index
    %2 = "tensor.pad"(%arg1, %0, %arg2, %arg2, %arg2, %1, %arg2) <{operandSegmentSizes = array<i32: 1, 4, 2>, static_high = array<i64: -9223372036854775808, -9223372036854775808, 0, 0>, static_low = array<i64: -9223372036854775808, -9223372036854775808, -9223372036854775808, -9223372036854775808>}> ({
    ^bb0(%arg3: index, %arg4: index, %arg5: index, %arg6: index):
      "tensor.yield"(%arg0) : (i16) -> ()
    }) : (tensor<2x?x?x?xi16>, index, index, index, index, index, index) -> tensor<?x?x?x?xi16>
    "func.return"(%2) : (tensor<?x?x?x?xi16>) -> ()
  }) : () -> ()
}) : () -> ()

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// regionfuzz: version=1 subject=mlir/convert-arith-to-spirv seed=2356066740
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: i1) -> i16 {
    %c0 = arith.constant 0 : index
    %0 = ub.poison : index
    %1 = arith.select %arg0, %c0, %0 : index
    %2 = arith.index_castui %1 : index to i16
    return %2 : i16
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-arith-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

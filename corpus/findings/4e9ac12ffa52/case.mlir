// regionfuzz: version=1 subject=mlir/convert-arith-to-spirv seed=3159697949
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f1(%arg0: i1) -> i8 {
    %c0 = arith.constant 0 : index
    %0 = ub.poison : index
    %1 = arith.select %arg0, %c0, %0 : index
    %2 = arith.index_cast %1 : index to i8
    return %2 : i8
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

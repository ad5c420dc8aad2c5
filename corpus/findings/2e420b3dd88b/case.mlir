// regionfuzz: version=1 subject=mlir/convert-tensor-to-spirv seed=2720552891
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: index, %arg1: index) {
    affine.parallel (%arg2, %arg3, %arg4) = (0, 0, symbol(%arg0)) to (3, symbol(%arg0), symbol(%arg1)) {
      %0 = arith.index_cast %arg1 : index to i8
      %1 = vector.broadcast %0 : i8 to vector<2x2xi8>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-tensor-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// regionfuzz: version=1 subject=mlir/convert-scf-to-spirv seed=2684702829
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f2(%arg0: index) {
    affine.for %arg1 = 0 to %arg0 step 3 {
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-scf-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

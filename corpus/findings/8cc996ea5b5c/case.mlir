// regionfuzz: version=1 subject=mlir/affine-expand-index-ops-as-affine seed=1988647353
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: memref<2xindex>) {
    %c1 = arith.constant 1 : index
    affine.for %arg1 = 0 to 4 {
      %0 = arith.andi %arg1, %arg1 : index
      %c1_0 = arith.constant 1 : index
      %1 = affine.linearize_index [%c1_0, %0, %c1] by (2, 3) : index
      affine.store %1, %arg0[0] : memref<2xindex>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(affine-expand-index-ops-as-affine)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

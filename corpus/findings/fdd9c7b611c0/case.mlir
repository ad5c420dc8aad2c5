// regionfuzz: version=1 subject=mlir/affine-loop-invariant-code-motion seed=642497637
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: memref<2x2xi8>, %arg1: index, %arg2: index) {
    %true = arith.constant true
    %c1_i8 = arith.constant 1 : i8
    affine.for %arg3 = 1 to 2 {
      %0 = memref.load %arg0[%arg2, %arg1] : memref<2x2xi8>
      scf.if %true {
        %1 = arith.cmpi ne, %0, %c1_i8 : i8
      } else {
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-invariant-code-motion))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

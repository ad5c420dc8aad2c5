// regionfuzz-fault: version=1
// fault: Full unrolling of a loop with reversed bounds does not end.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-unroll seed=1746775276
// id: "4baee3192957"
// aliases: ["74c4ce5b971d","6225d24c08f3"]
// kind: "hang"
// property: "terminates"
// subject: "mlir/affine-loop-unroll"
// pass: "affine-loop-unroll"
// pipeline: "builtin.module(func.func(affine-loop-unroll{unroll-factor=-1}))"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-unroll"
// signature.context: ["affine.for"]
// signature.conditions: ["a negative number"]
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: memref<2xi32>) {
    %c-3 = arith.constant -3 : index
    affine.for %arg1 = 0 to #map(%c-3) {
      %0 = affine.load %arg0[%arg1] : memref<2xi32>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll{unroll-factor=-1}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-unroll seed=127374353
// id: "d5d47ec281de"
// kind: "hang"
// property: "terminates"
// subject: "mlir/affine-loop-unroll"
// pass: "affine-loop-unroll"
// pipeline: "builtin.module(func.func(affine-loop-unroll{unroll-factor=-1}))"
// blame: "mlir::affine::loopUnrollByFactor"
// function: "mlir::affine::loopUnrollByFactor"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-unroll"
// signature.code: "mlir::affine::loopUnrollByFactor"
// signature.context: ["affine.for"]
// signature.exact: true
#map = affine_map<(d0) -> (-5, -5)>
module {
  func.func @f0(%arg0: memref<2x2x2xi8>, %arg1: index, %arg2: index) {
    affine.for %arg3 = 0 to min #map(%arg2) step 3 {
      %0 = affine.load %arg0[%arg1, %arg2, %arg3] : memref<2x2x2xi8>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll{unroll-factor=-1}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

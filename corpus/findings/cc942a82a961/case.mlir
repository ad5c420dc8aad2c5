// regionfuzz: version=1 subject=mlir/affine-data-copy-generate seed=2665566873
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f1(%arg0: memref<2xi16>, %arg1: memref<2xi16>, %arg2: i1, %arg3: index) {
    %0 = affine.load %arg0[0] : memref<2xi16>
    %1 = scf.if %arg2 -> (memref<2xi16>) {
      scf.yield %arg0 : memref<2xi16>
    } else {
      scf.yield %arg1 : memref<2xi16>
    }
    %2 = affine.load %1[symbol(%arg3)] : memref<2xi16>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-data-copy-generate))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// regionfuzz: version=1 subject=mlir/ownership-based-buffer-deallocation seed=2264930861
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f2(%arg0: memref<i8>, %arg1: memref<i8>) -> memref<i8> {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %idx1 = index.constant 1
    %0 = scf.for %arg2 = %c0 to %c2 step %idx1 iter_args(%arg3 = %arg0) -> (memref<i8>) {
      scf.yield %arg1 : memref<i8>
    }
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    return %0 : memref<i8>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(ownership-based-buffer-deallocation)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// regionfuzz-fault: version=1
// fault: A store of 32 bits into a word of 64 does not clear the old bits.

// -----
// regionfuzz: version=1 subject=mlir/test-emulate-narrow-int seed=1804262673
// id: "fc2cdd4d24db"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/test-emulate-narrow-int"
// pass: "test-emulate-narrow-int"
// pipeline: "builtin.module(func.func(test-emulate-narrow-int{memref-load-bitwidth=64}))"
// function: "mlir::memref::getLinearizedMemRefOffsetAndSize"
// source: "MemRefUtils.cpp (MLIRMemRefUtils)"
// ops: 6
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "test-emulate-narrow-int"
// signature.symptom: "the result computes something else"
// signature.context: ["memref.alloca","memref.load","memref.store"]
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = 9 : i32}) -> i32 {
    %c0 = arith.constant 0 : index
    %alloca = memref.alloca() : memref<2xi32>
    memref.store %arg0, %alloca[%c0] : memref<2xi32>
    %0 = memref.load %alloca[%c0] : memref<2xi32>
    return %0 : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-emulate-narrow-int{memref-load-bitwidth=64}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// regionfuzz-fault: version=1
// fault: The element count of a huge `alloca` overflows, and the pass lists them all.
// input: degenerate
// fixable: no
// regressions: sroa-element-count-overflow

// -----
// regionfuzz: version=1 subject=mlir/sroa seed=3669702486
// id: "6cbaa1b531fb"
// aliases: ["49490f534d37"]
// kind: "hang"
// property: "terminates"
// subject: "mlir/sroa"
// pass: "sroa"
// pipeline: "builtin.module(sroa)"
// blame: "mlir::tryToDestructureMemorySlots"
// function: "mlir::tryToDestructureMemorySlots"
// source: "SROA.cpp (MLIRTransforms)"
// ops: 3
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "sroa"
// signature.code: "mlir::tryToDestructureMemorySlots"
// signature.context: ["memref.alloca"]
// signature.exact: true
module {
  func.func @f0() {
    %alloca = memref.alloca() : memref<2305843009213693952x4xi8>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(sroa)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

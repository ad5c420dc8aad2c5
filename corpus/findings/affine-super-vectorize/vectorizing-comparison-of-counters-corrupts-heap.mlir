// regionfuzz-fault: version=1
// fault: Vectorizing a comparison of counters corrupts the heap.

// -----
// regionfuzz: version=1 subject=mlir/affine-super-vectorize seed=3189183637
// id: "c8720a49f66a"
// kind: "crash"
// property: "survives"
// subject: "mlir/affine-super-vectorize"
// pass: "affine-super-vectorize"
// pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=4}))"
// ops: 15
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-super-vectorize"
// signature.symptom: "Aborted"
// signature.context: ["affine.for","affine.store","arith.cmpi"]
// signature.exact: true
module {
  func.func private @opaque0()
  func.func @f1(%arg0: memref<4xi64>, %arg1: i64, %arg2: i64, %arg3: i64) {
    affine.store %arg2, %arg0[0] : memref<4xi64>
    affine.store %arg1, %arg0[1] : memref<4xi64>
    affine.store %arg3, %arg0[2] : memref<4xi64>
    %alloca = memref.alloca() : memref<4x4xi8>
    affine.for %arg4 = 0 to 4 {
      affine.for %arg5 = 0 to 4 {
        %c0 = arith.constant 0 : index
        %0 = arith.cmpi uge, %arg5, %c0 : index
      }
      affine.for %arg5 = 0 to 4 {
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=4}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

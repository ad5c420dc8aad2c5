// regionfuzz-fault: version=1
// fault: The source of a `memref.cast` is normalized, and its result is not.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/normalize-memrefs seed=2686059324
// id: "7d9ec655f7bd"
// aliases: ["037a084c35b2"]
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/normalize-memrefs"
// pass: "normalize-memrefs"
// pipeline: "builtin.module(normalize-memrefs)"
// ops: 3
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "normalize-memrefs"
// signature.symptom: "operand type _ and result type _ are cast incompatible"
// signature.conditions: ["a view"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2xi8, strided<[2]>>) {
    %cast = memref.cast %arg0 : memref<2xi8, strided<[2]>> to memref<?xi8, strided<[2]>>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(normalize-memrefs)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

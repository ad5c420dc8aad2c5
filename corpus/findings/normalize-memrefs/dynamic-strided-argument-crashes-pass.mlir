// regionfuzz-fault: version=1
// fault: A dynamic strided argument crashes the pass.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/normalize-memrefs seed=2020259571
// id: "156a4e794aa8"
// aliases: ["c8cb4f9efa90"]
// kind: "crash"
// property: "survives"
// subject: "mlir/normalize-memrefs"
// pass: "normalize-memrefs"
// pipeline: "builtin.module(normalize-memrefs)"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "normalize-memrefs"
// signature.symptom: "Segmentation fault"
// signature.context: ["affine.load"]
// signature.conditions: ["a view"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<?xi32, strided<[4], offset: 11>>) {
    %cast = memref.cast %arg0 : memref<?xi32, strided<[4], offset: 11>> to memref<2xi32, strided<[4], offset: 11>>
    %0 = affine.load %cast[0] : memref<2xi32, strided<[4], offset: 11>>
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

// -----
// regionfuzz: version=1 subject=mlir/normalize-memrefs seed=4036375015
// id: "ad488ce64444"
// kind: "crash"
// property: "survives"
// subject: "mlir/normalize-memrefs"
// pass: "normalize-memrefs"
// pipeline: "builtin.module(normalize-memrefs)"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "normalize-memrefs"
// signature.symptom: "Segmentation fault"
// signature.context: ["affine.store"]
// signature.conditions: ["a view"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<1x?xi8, strided<[4, 1], offset: 1>>) {
    %c-1_i8 = arith.constant -1 : i8
    %cast = memref.cast %arg0 : memref<1x?xi8, strided<[4, 1], offset: 1>> to memref<1x1xi8, strided<[4, 1], offset: 1>>
    affine.store %c-1_i8, %cast[0, 0] : memref<1x1xi8, strided<[4, 1], offset: 1>>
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

// -----
// regionfuzz: version=1 subject=mlir/normalize-memrefs seed=3320068322
// id: "6a94102e805b"
// kind: "crash"
// property: "survives"
// subject: "mlir/normalize-memrefs"
// pass: "normalize-memrefs"
// pipeline: "builtin.module(normalize-memrefs)"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "normalize-memrefs"
// signature.symptom: "Segmentation fault"
// signature.context: ["memref.load"]
// signature.conditions: ["a view"]
// signature.exact: true
module {
  func.func @f1(%arg0: memref<?xi32, strided<[2]>>) {
    %c3 = arith.constant 3 : index
    %cast = memref.cast %arg0 : memref<?xi32, strided<[2]>> to memref<2xi32, strided<[2]>>
    %0 = memref.load %cast[%c3] : memref<2xi32, strided<[2]>>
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

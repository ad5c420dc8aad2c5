// regionfuzz-fault: version=1
// fault: A copy is placed before the `memref.get_global` that it reads.
// upstream: 216630

// -----
// regionfuzz: version=1 subject=mlir/affine-data-copy-generate seed=3708088263
// id: "58c399d6b0a8"
// aliases: ["b957ca10f7c5"]
// kind: "invalid-ir"
// property: "dominance"
// subject: "mlir/affine-data-copy-generate"
// pass: "affine-data-copy-generate"
// pipeline: "builtin.module(func.func(affine-data-copy-generate))"
// function: "generateCopy"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-data-copy-generate"
// signature.symptom: "operand #_ does not dominate this use"
// signature.context: ["affine.load","affine.store"]
// signature.exact: true
module {
  memref.global "private" @g2 : memref<2xi8> = dense<0>
  func.func @f3(%arg0: memref<i8, strided<[], offset: 3>>, %arg1: i8, %arg2: index) -> i8 {
    affine.store %arg1, %arg0[] : memref<i8, strided<[], offset: 3>>
    %0 = memref.get_global @g2 : memref<2xi8>
    %1 = affine.load %0[symbol(%arg2)] : memref<2xi8>
    return %1 : i8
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

// -----
// regionfuzz: version=1 subject=mlir/affine-data-copy-generate seed=3745294484
// id: "16dd330aa4f9"
// kind: "invalid-ir"
// property: "dominance"
// subject: "mlir/affine-data-copy-generate"
// pass: "affine-data-copy-generate"
// pipeline: "builtin.module(func.func(affine-data-copy-generate{generate-dma}))"
// function: "generateCopy"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-data-copy-generate"
// signature.symptom: "operand #_ does not dominate this use"
// signature.context: ["affine.load","option generate-dma"]
// signature.exact: true
module {
  memref.global constant @g0 : memref<2xi8> = dense<0>
  func.func @f1(%arg0: memref<2xi8>) {
    %0 = affine.load %arg0[0] : memref<2xi8>
    %1 = memref.get_global @g0 : memref<2xi8>
    %2 = affine.load %1[7] : memref<2xi8>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-data-copy-generate{generate-dma}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-data-copy-generate seed=2665566873
// id: "cc942a82a961"
// kind: "invalid-ir"
// property: "dominance"
// subject: "mlir/affine-data-copy-generate"
// pass: "affine-data-copy-generate"
// pipeline: "builtin.module(func.func(affine-data-copy-generate))"
// function: "generateCopy"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-data-copy-generate"
// signature.symptom: "operand #_ does not dominate this use"
// signature.context: ["a nested region","affine.load"]
// signature.exact: true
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

// regionfuzz-fault: version=1
// fault: A copy is placed before a value that its bounds use.

// -----
// regionfuzz: version=1 subject=mlir/affine-data-copy-generate seed=625623684
// id: "2ebaabfdfa1a"
// kind: "invalid-ir"
// property: "dominance"
// subject: "mlir/affine-data-copy-generate"
// pass: "affine-data-copy-generate"
// pipeline: "builtin.module(func.func(affine-data-copy-generate))"
// function: "generateCopy"
// source: "LoopUtils.cpp (MLIRAffineUtils)"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-data-copy-generate"
// signature.symptom: "operand #_ does not dominate this use"
// signature.context: ["affine.load"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2x2xi32>) -> (i32, i32) {
    %0 = affine.load %arg0[3, 3] : memref<2x2xi32>
    %alloc = memref.alloc() : memref<2xi32>
    %1 = affine.load %alloc[3] : memref<2xi32>
    return %0, %1 : i32, i32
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
// regionfuzz: version=1 subject=mlir/affine-data-copy-generate seed=3919074013
// id: "b83b89825e9e"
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
// signature.context: ["a nested region","affine.load","affine.store"]
// signature.exact: true
module {
  func.func @f1(%arg0: i32, %arg1: memref<i32>, %arg2: memref<2xi32>, %arg3: memref<2xi32>, %arg4: i1, %arg5: index) {
    affine.store %arg0, %arg1[] : memref<i32>
    %0 = scf.if %arg4 -> (memref<2xi32>) {
      scf.yield %arg2 : memref<2xi32>
    } else {
      scf.yield %arg3 : memref<2xi32>
    }
    %1 = affine.load %0[%arg5] : memref<2xi32>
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

// regionfuzz-fault: version=1
// fault: `mod` of a counter is simplified by its bounds, though it wraps within them.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/affine-simplify-structures seed=1465872163
// id: "b8976969de06"
// aliases: ["ae3586cbf296","f3b26f0b1b3c"]
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-simplify-structures"
// pass: "affine-simplify-structures"
// pipeline: "builtin.module(func.func(affine-simplify-structures))"
// blame: "fold of 'affine.for'"
// function: "mlir::affine::AffineForOp::fold"
// source: "AffineOps.cpp (MLIRAffineDialect)"
// firstDifference.before: "`affine.store %arg1, %arg0[%arg4] : memref<3xi8>`"
// firstDifference.expected: "2 in element 0"
// firstDifference.after: "`affine.store %arg1, %arg0[%arg4] : memref<3xi8>`"
// firstDifference.actual: "0 in element 0"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "fold of 'affine.for'"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for"]
#map = affine_map<()[s0] -> (1)>
#map1 = affine_map<(d0) -> (d0 mod 2)>
module {
  func.func @f0(%arg0: memref<3xi8> {regionfuzz.value = dense<0> : tensor<3xi8>}, %arg1: i8 {regionfuzz.value = 2 : i8}, %arg2: index {regionfuzz.value = 9 : index}) {
    affine.for %arg3 = -1 to #map()[%arg2] {
      affine.for %arg4 = #map1(%arg3) to 3 step 2 {
        affine.store %arg1, %arg0[%arg4] : memref<3xi8>
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-simplify-structures))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-simplify-structures seed=3318070755
// id: "4512de6a4f67"
// aliases: ["bd7f85494975"]
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-simplify-structures"
// pass: "affine-simplify-structures"
// pipeline: "builtin.module(func.func(affine-simplify-structures))"
// blame: "SimplifyAffineOp<mlir::affine::AffineApplyOp>"
// function: "SimplifyAffineOp<mlir::affine::AffineApplyOp>"
// source: "AffineOps.cpp (MLIRAffineDialect)"
// firstDifference.before: "`affine.store %1, %arg0[%arg1, %arg3] : memref<6x6xi32>`"
// firstDifference.expected: "0 in element 10"
// firstDifference.after: "`affine.store %0, %arg0[%arg1, %arg3] : memref<6x6xi32>`"
// firstDifference.actual: "1 in element 10"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "SimplifyAffineOp"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.apply","affine.for"]
#map = affine_map<(d0)[s0] -> ((d0 mod 4) ceildiv 3)>
module {
  func.func @f0(%arg0: memref<6x6xi32> {regionfuzz.value = dense<0> : tensor<6x6xi32>}, %arg1: index {regionfuzz.value = 1 : index}, %arg2: index {regionfuzz.value = 4 : index}) {
    affine.for %arg3 = 1 to 6 step 3 {
      %0 = affine.apply #map(%arg3)[%arg2]
      %1 = arith.index_cast %0 : index to i32
      affine.store %1, %arg0[%arg1, %arg3] : memref<6x6xi32>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-simplify-structures))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=208447624
// id: "0d7e69f4475d"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "SimplifyAffineOp<mlir::affine::AffineLoadOp>"
// function: "SimplifyAffineOp<mlir::affine::AffineLoadOp>"
// source: "AffineOps.cpp (MLIRAffineDialect)"
// firstDifference.before: "`%0 = affine.load %arg0[((%arg2 mod 4) * 4) mod 8] : memref<2xi8>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%0 = affine.load %arg0[%arg2 * 4 - (%arg2 floordiv 4) * 16 - 8] : memref<2xi8>`"
// firstDifference.actual: "undefined behaviour (access out of bounds)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "SimplifyAffineOp"
// signature.symptom: "the result is undefined: access out of bounds"
// signature.context: ["affine.for","affine.load"]
module {
  func.func @f0(%arg0: memref<2xi8> {regionfuzz.value = dense<0> : tensor<2xi8>}, %arg1: index {regionfuzz.value = 0 : index}) {
    affine.for %arg2 = 2 to 11 step 2 {
      %0 = affine.load %arg0[((%arg2 mod 4) * 4) mod 8] : memref<2xi8>
      affine.store %0, %arg0[%arg1] : memref<2xi8>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=751628010
// id: "52a363d4b809"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "SimplifyAffineOp<mlir::affine::AffineLoadOp>"
// function: "SimplifyAffineOp<mlir::affine::AffineLoadOp>"
// source: "AffineOps.cpp (MLIRAffineDialect)"
// firstDifference.before: "`affine.store %0, %arg0[-(%arg1 mod 3) + 2] : memref<2xi32>`"
// firstDifference.expected: "1 in element 1"
// firstDifference.after: "`affine.store %0, %arg0[-symbol(%arg1) + (symbol(%arg1) floordiv 3) * 3 + 2] : memref<2xi32>`"
// firstDifference.actual: "2 in element 1"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "SimplifyAffineOp"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.load"]
// signature.conditions: ["a divided subscript","a scaled subscript"]
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: memref<2xi32> {regionfuzz.value = dense<[1, 2]> : tensor<2xi32>}, %arg1: index {regionfuzz.value = 4 : index}) {
    affine.for %arg2 = 1 to #map(%arg1) step 2 {
      %0 = affine.load %arg0[(%arg2 mod 3) ceildiv 2] : memref<2xi32>
      affine.store %0, %arg0[-(%arg1 mod 3) + 2] : memref<2xi32>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

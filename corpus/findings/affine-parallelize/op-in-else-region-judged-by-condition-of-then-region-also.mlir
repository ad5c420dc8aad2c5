// regionfuzz-fault: version=1
// fault: An op in an else region is judged by the condition of the then region. Also in `affine-scalrep`.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/affine-parallelize seed=3448696641
// id: "75432530b051"
// aliases: ["a985dc3c82f1"]
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-parallelize"
// pass: "affine-parallelize"
// pipeline: "builtin.module(func.func(affine-parallelize))"
// function: "mlir::affine::affineParallelize"
// source: "Utils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`affine.store %arg1, %arg0[1] : memref<2xi16>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`affine.store %arg1, %arg0[1] : memref<2xi16>`"
// firstDifference.actual: "undefined behaviour (data race)"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-parallelize"
// signature.symptom: "the result is undefined: data race"
// signature.context: ["affine.for","affine.if","affine.store"]
// signature.conditions: ["one value in two places"]
#set = affine_set<()[s0] : (s0 * -2 + 2 >= 0)>
module {
  func.func @f2(%arg0: memref<2xi16> {regionfuzz.value = dense<0> : tensor<2xi16>}, %arg1: i16 {regionfuzz.value = 3 : i16}, %arg2: index {regionfuzz.value = 3 : index}) {
    affine.if #set()[%arg2] {
    } else {
      affine.for %arg3 = 0 to %arg2 {
        affine.store %arg1, %arg0[1] : memref<2xi16>
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-parallelize))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-scalrep seed=2945716186
// id: "aebaf3a5d0b3"
// aliases: ["f0daca0c0dd8"]
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-scalrep"
// pass: "affine-scalrep"
// pipeline: "builtin.module(func.func(affine-scalrep))"
// function: "mlir::affine::affineScalarReplace"
// source: "Utils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`%0 = affine.load %arg0[1] : memref<2xi32>`"
// firstDifference.expected: "7"
// firstDifference.after: "`%0 = affine.load %arg0[1] : memref<2xi32>`"
// firstDifference.actual: "0"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-scalrep"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.if","affine.load","affine.store"]
// signature.conditions: ["one value in two places"]
#set = affine_set<(d0)[s0] : (-((s0 * 6) ceildiv 4) + 1 >= 0, -(d0 + s0) + 8 >= 0)>
#set1 = affine_set<(d0) : (d0 * 2 - 6 == 0)>
module {
  func.func @f0(%arg0: memref<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg1: i32 {regionfuzz.value = 7 : i32}, %arg2: index {regionfuzz.value = 0 : index}, %arg3: index {regionfuzz.value = 3 : index}) {
    affine.if #set(%arg3)[%arg3] {
    } else {
      affine.if #set1(%arg3) {
        affine.store %arg1, %arg0[%arg2 + 1] : memref<2xi32>
        %0 = affine.load %arg0[1] : memref<2xi32>
        affine.store %0, %arg0[%arg2 + 1] : memref<2xi32>
      } else {
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-scalrep))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-parallelize seed=2385263541
// id: "f8c39f9ea516"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-parallelize"
// pass: "affine-parallelize"
// pipeline: "builtin.module(func.func(affine-parallelize))"
// function: "mlir::affine::affineParallelize"
// source: "Utils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`affine.store %arg2, %arg0[%arg4] : memref<8xi16>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`affine.store %arg2, %arg0[%arg4] : memref<8xi16>`"
// firstDifference.actual: "undefined behaviour (data race)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-parallelize"
// signature.symptom: "the result is undefined: data race"
// signature.context: ["a nested region","affine.for","affine.load","affine.store"]
module {
  func.func @f0(%arg0: memref<8xi16> {regionfuzz.value = dense<0> : tensor<8xi16>}, %arg1: memref<8xi16> {regionfuzz.value = dense<0> : tensor<8xi16>}, %arg2: i16 {regionfuzz.value = 1 : i16}, %arg3: i1 {regionfuzz.value = true}) {
    affine.for %arg4 = 0 to 6 {
      %0 = scf.if %arg3 -> (memref<8xi16>) {
        scf.yield %arg0 : memref<8xi16>
      } else {
        scf.yield %arg1 : memref<8xi16>
      }
      %1 = affine.load %0[5] : memref<8xi16>
      affine.store %arg2, %arg0[%arg4] : memref<8xi16>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-parallelize))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-parallelize seed=2922362785
// id: "f5a9b41a56e8"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-parallelize"
// pass: "affine-parallelize"
// pipeline: "builtin.module(func.func(affine-parallelize))"
// function: "mlir::affine::affineParallelize"
// source: "Utils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`affine.store %arg2, %arg0[%arg1, %arg3 ceildiv 6] : memref<2x2xindex>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`affine.store %arg2, %arg0[%arg1, %arg3 ceildiv 6] : memref<2x2xindex>`"
// firstDifference.actual: "undefined behaviour (data race)"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-parallelize"
// signature.symptom: "the result is undefined: data race"
// signature.context: ["affine.for","affine.if","affine.store"]
#set = affine_set<(d0) : (d0 == 0, d0 - 2 >= 0)>
module {
  func.func @f0(%arg0: memref<2x2xindex> {regionfuzz.value = dense<0> : tensor<2x2xindex>}, %arg1: index {regionfuzz.value = 0 : index}, %arg2: index {regionfuzz.value = 3 : index}) {
    affine.for %arg3 = 0 to 3 {
      affine.if #set(%arg3) {
      } else {
        affine.store %arg2, %arg0[%arg1, %arg3 ceildiv 6] : memref<2x2xindex>
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-parallelize))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

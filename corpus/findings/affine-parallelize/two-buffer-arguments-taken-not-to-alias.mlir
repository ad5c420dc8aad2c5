// regionfuzz-fault: version=1
// fault: Two buffer arguments are taken not to alias. Also in fusion and in affine LICM.
// fixable: no

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-fusion seed=4275484973
// id: "40a1464f466b"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-fusion"
// pass: "affine-loop-fusion"
// pipeline: "builtin.module(affine-loop-fusion)"
// function: "mlir::affine::fuseLoops"
// source: "LoopFusionUtils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`%0 = memref.load %arg0[%arg2] : memref<6xi32>`"
// firstDifference.expected: "4"
// firstDifference.after: "`%0 = memref.load %arg0[%arg2] : memref<6xi32>`"
// firstDifference.actual: "2"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-fusion"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.load","affine.store"]
// signature.conditions: ["buffer arguments that alias"]
module {
  func.func @f0(%arg0: memref<6xi32> {regionfuzz.alias = 1 : i64, regionfuzz.value = dense<0> : tensor<6xi32>}, %arg1: memref<6xi32> {regionfuzz.alias = 1 : i64, regionfuzz.value = dense<0> : tensor<6xi32>}, %arg2: index {regionfuzz.value = 2 : index}, %arg3: i32 {regionfuzz.value = 2 : i32}, %arg4: i32 {regionfuzz.value = 4 : i32}) -> i32 {
    affine.for %arg5 = 0 to 6 {
      affine.store %arg4, %arg0[%arg5] : memref<6xi32>
    }
    %0 = memref.load %arg0[%arg2] : memref<6xi32>
    affine.for %arg5 = 0 to 6 {
      %1 = affine.load %arg0[%arg5] : memref<6xi32>
      affine.store %arg3, %arg1[%arg5] : memref<6xi32>
    }
    return %0 : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(affine-loop-fusion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-parallelize seed=2053399858
// id: "7085ca36a3e0"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-parallelize"
// pass: "affine-parallelize"
// pipeline: "builtin.module(func.func(affine-parallelize))"
// function: "mlir::affine::affineParallelize"
// source: "Utils.cpp (MLIRAffineUtils)"
// firstDifference.before: "`%0 = affine.load %arg0[(%arg3 * 4) mod 6] : memref<6xi32>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%0 = affine.load %arg0[(%arg3 * 4) mod 6] : memref<6xi32>`"
// firstDifference.actual: "undefined behaviour (data race)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-parallelize"
// signature.symptom: "the result is undefined: data race"
// signature.context: ["affine.for","affine.load","affine.store"]
// signature.conditions: ["a scaled subscript","buffer arguments that alias"]
module {
  func.func @f1(%arg0: memref<6xi32> {regionfuzz.alias = 1 : i64, regionfuzz.value = dense<0> : tensor<6xi32>}, %arg1: memref<6xi32> {regionfuzz.alias = 1 : i64, regionfuzz.value = dense<0> : tensor<6xi32>}, %arg2: i32 {regionfuzz.value = 1 : i32}) {
    affine.for %arg3 = 0 to 6 {
      %0 = affine.load %arg0[(%arg3 * 4) mod 6] : memref<6xi32>
      affine.store %arg2, %arg1[%arg3] : memref<6xi32>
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
// regionfuzz: version=1 subject=mlir/affine-loop-invariant-code-motion seed=2858157766
// id: "b010146731d6"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-invariant-code-motion"
// pass: "affine-loop-invariant-code-motion"
// pipeline: "builtin.module(func.func(affine-loop-invariant-code-motion))"
// function: "LoopInvariantCodeMotion::runOnOperation"
// source: "AffineLoopInvariantCodeMotion.cpp (MLIRAffineTransforms)"
// firstDifference.before: "`affine.store %1, %arg1[3] : memref<4xi32>`"
// firstDifference.expected: "-14 in element 3"
// firstDifference.after: "`affine.store %1, %arg1[3] : memref<4xi32>`"
// firstDifference.actual: "-2 in element 3"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-invariant-code-motion"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.load","affine.store"]
// signature.conditions: ["a divided subscript","buffer arguments that alias"]
module {
  func.func @f0(%arg0: index {regionfuzz.value = 7 : index}, %arg1: memref<4xi32> {regionfuzz.alias = 1 : i64, regionfuzz.value = dense<0> : tensor<4xi32>}, %arg2: memref<4xi32> {regionfuzz.alias = 1 : i64, regionfuzz.value = dense<0> : tensor<4xi32>}, %arg3: i32 {regionfuzz.value = -2 : i32}) {
    affine.for %arg4 = 0 to %arg0 {
      %0 = affine.load %arg2[(symbol(%arg0) * -3) mod 4] : memref<4xi32>
      %1 = arith.addi %0, %arg3 : i32
      affine.store %1, %arg1[3] : memref<4xi32>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-invariant-code-motion))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-invariant-code-motion seed=3408259491
// id: "9bcd98916eb1"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-loop-invariant-code-motion"
// pass: "affine-loop-invariant-code-motion"
// pipeline: "builtin.module(func.func(affine-loop-invariant-code-motion))"
// function: "LoopInvariantCodeMotion::runOnOperation"
// source: "AffineLoopInvariantCodeMotion.cpp (MLIRAffineTransforms)"
// firstDifference.before: "`affine.store %c8_i32, %arg1[symbol(%arg2)] : memref<6xi32>`"
// firstDifference.expected: "8 in element 0"
// firstDifference.after: "`affine.store %c1_i32, %arg0[%arg3] : memref<6xi32>`"
// firstDifference.actual: "1 in element 0"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-invariant-code-motion"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.store"]
// signature.conditions: ["buffer arguments that alias"]
module {
  func.func @f0(%arg0: memref<6xi32> {regionfuzz.alias = 1 : i64, regionfuzz.value = dense<0> : tensor<6xi32>}, %arg1: memref<6xi32> {regionfuzz.alias = 1 : i64, regionfuzz.value = dense<0> : tensor<6xi32>}, %arg2: index {regionfuzz.value = 0 : index}) {
    affine.for %arg3 = 0 to 5 {
      %c1_i32 = arith.constant 1 : i32
      affine.store %c1_i32, %arg0[%arg3] : memref<6xi32>
      %c8_i32 = arith.constant 8 : i32
      affine.store %c8_i32, %arg1[symbol(%arg2)] : memref<6xi32>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-invariant-code-motion))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-super-vectorize seed=780505833
// id: "94761eff9c92"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/affine-super-vectorize"
// pass: "affine-super-vectorize"
// pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=2}))"
// function: "vectorizeLoopNest"
// source: "SuperVectorize.cpp (MLIRAffineTransforms)"
// firstDifference.before: "`affine.store %0, %arg1[%arg2, %arg3] : memref<4x4xi32>`"
// firstDifference.expected: "1455080910 in element 4"
// firstDifference.after: "`vector.transfer_write %3, %arg1[%arg2, %arg3] {permutation_map = affine_map<(d0, d1) -> (d0)>} : vector<2xi32>, memref<4x4xi32>`"
// firstDifference.actual: "-577279026 in element 4"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-super-vectorize"
// signature.symptom: "the result computes something else"
// signature.context: ["affine.for","affine.load","affine.store"]
// signature.conditions: ["buffer arguments that alias"]
module {
  func.func @f0(%arg0: memref<4x4xi32> {regionfuzz.alias = 1 : i64, regionfuzz.value = dense<[[6, -250291595, 0, -577279026], [1, 1840006240, -1840647682, -243662474], [-782451271, -2147483648, 128, 3], [257, 2147483647, -2147483642, 1455080910]]> : tensor<4x4xi32>}, %arg1: memref<4x4xi32> {regionfuzz.alias = 1 : i64, regionfuzz.value = dense<0> : tensor<4x4xi32>}) {
    affine.for %arg2 = 0 to 4 {
      affine.for %arg3 = 0 to 4 {
        %0 = affine.load %arg0[%arg3, 3] : memref<4x4xi32>
        affine.store %0, %arg1[%arg2, %arg3] : memref<4x4xi32>
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=2}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

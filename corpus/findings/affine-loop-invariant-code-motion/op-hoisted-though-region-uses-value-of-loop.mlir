// regionfuzz-fault: version=1
// fault: An op is hoisted though its region uses a value of the loop.
// upstream: 216545
// regressions: affine-licm-ignores-region-captures

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-invariant-code-motion seed=3799580732
// id: "08c9e7d8731f"
// aliases: ["fdb9ee7a2f62"]
// kind: "invalid-ir"
// property: "dominance"
// subject: "mlir/affine-loop-invariant-code-motion"
// pass: "affine-loop-invariant-code-motion"
// pipeline: "builtin.module(func.func(affine-loop-invariant-code-motion))"
// function: "LoopInvariantCodeMotion::runOnOperation"
// source: "AffineLoopInvariantCodeMotion.cpp (MLIRAffineTransforms)"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-invariant-code-motion"
// signature.symptom: "operand #_ does not dominate this use"
// signature.context: ["a nested region","affine.for"]
// signature.exact: true
module {
  func.func @f0(%arg0: i1, %arg1: index) {
    affine.for %arg2 = 0 to 2 {
      %0 = scf.if %arg0 -> (index) {
        scf.yield %arg2 : index
      } else {
        scf.yield %arg1 : index
      }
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
// regionfuzz: version=1 subject=mlir/affine-loop-invariant-code-motion seed=211040199
// id: "287def3eca53"
// kind: "invalid-ir"
// property: "dominance"
// subject: "mlir/affine-loop-invariant-code-motion"
// pass: "affine-loop-invariant-code-motion"
// pipeline: "builtin.module(func.func(affine-loop-invariant-code-motion))"
// function: "LoopInvariantCodeMotion::runOnOperation"
// source: "AffineLoopInvariantCodeMotion.cpp (MLIRAffineTransforms)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-invariant-code-motion"
// signature.symptom: "operand #_ does not dominate this use"
// signature.context: ["affine.for","scf.parallel"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: index, %arg2: index) {
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    affine.for %arg3 = -1 to %arg0 {
      %0 = scf.parallel (%arg4) = (%c0) to (%c2) step (%c1) init (%arg2) -> index {
        scf.reduce(%arg3 : index) {
        ^bb0(%arg5: index, %arg6: index):
          scf.reduce.return %arg1 : index
        }
      }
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
// regionfuzz: version=1 subject=mlir/affine-loop-invariant-code-motion seed=1025809249
// id: "d8dd2971da54"
// kind: "invalid-ir"
// property: "dominance"
// subject: "mlir/affine-loop-invariant-code-motion"
// pass: "affine-loop-invariant-code-motion"
// pipeline: "builtin.module(func.func(affine-loop-invariant-code-motion))"
// function: "LoopInvariantCodeMotion::runOnOperation"
// source: "AffineLoopInvariantCodeMotion.cpp (MLIRAffineTransforms)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-invariant-code-motion"
// signature.symptom: "operand #_ does not dominate this use"
// signature.context: ["a nested region","affine.for","affine.load"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2xi32>, %arg1: i1) {
    affine.for %arg2 = 0 to 4 {
      %0 = affine.load %arg0[%arg2] : memref<2xi32>
      scf.if %arg1 {
      } else {
        %1 = arith.index_castui %0 : i32 to index
      }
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
// regionfuzz: version=1 subject=mlir/affine-loop-invariant-code-motion seed=642497637
// id: "fdd9c7b611c0"
// kind: "invalid-ir"
// property: "dominance"
// subject: "mlir/affine-loop-invariant-code-motion"
// pass: "affine-loop-invariant-code-motion"
// pipeline: "builtin.module(func.func(affine-loop-invariant-code-motion))"
// function: "LoopInvariantCodeMotion::runOnOperation"
// source: "AffineLoopInvariantCodeMotion.cpp (MLIRAffineTransforms)"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-invariant-code-motion"
// signature.symptom: "operand #_ does not dominate this use"
// signature.context: ["a nested region","affine.for","memref.load"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2x2xi8>, %arg1: index, %arg2: index) {
    %true = arith.constant true
    %c1_i8 = arith.constant 1 : i8
    affine.for %arg3 = 1 to 2 {
      %0 = memref.load %arg0[%arg2, %arg1] : memref<2x2xi8>
      scf.if %true {
        %1 = arith.cmpi ne, %0, %c1_i8 : i8
      } else {
      }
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
// regionfuzz: version=1 subject=mlir/affine-loop-invariant-code-motion seed=1337820247
// id: "5ef3398b5abe"
// kind: "invalid-ir"
// property: "dominance"
// subject: "mlir/affine-loop-invariant-code-motion"
// pass: "affine-loop-invariant-code-motion"
// pipeline: "builtin.module(func.func(affine-loop-invariant-code-motion))"
// function: "LoopInvariantCodeMotion::runOnOperation"
// source: "AffineLoopInvariantCodeMotion.cpp (MLIRAffineTransforms)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-invariant-code-motion"
// signature.symptom: "operand #_ does not dominate this use"
// signature.context: ["a nested region","affine.for","affine.if"]
// signature.exact: true
#set = affine_set<(d0) : (-(d0 floordiv 2) >= 0, d0 ceildiv 8 >= 0)>
module {
  func.func @f0(%arg0: i1) {
    affine.for %arg1 = 1 to 2 step 2 {
      scf.if %arg0 {
        affine.if #set(%arg1) {
        } else {
        }
      } else {
      }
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
// regionfuzz: version=1 subject=mlir/affine-loop-invariant-code-motion seed=3323867084
// id: "c0ee0d8d8573"
// kind: "invalid-ir"
// property: "dominance"
// subject: "mlir/affine-loop-invariant-code-motion"
// pass: "affine-loop-invariant-code-motion"
// pipeline: "builtin.module(func.func(affine-loop-invariant-code-motion))"
// function: "LoopInvariantCodeMotion::runOnOperation"
// source: "AffineLoopInvariantCodeMotion.cpp (MLIRAffineTransforms)"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-invariant-code-motion"
// signature.symptom: "operand #_ does not dominate this use"
// signature.context: ["a structured op","affine.for"]
// signature.exact: true
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d1)>
module {
  func.func @f1(%arg0: f64, %arg1: tensor<2x2xf64>, %arg2: tensor<2xf64>, %arg3: f64) {
    %0 = affine.for %arg4 = 0 to 2 iter_args(%arg5 = %arg0) -> (f64) {
      %1 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction", "parallel"]} ins(%arg1 : tensor<2x2xf64>) outs(%arg2 : tensor<2xf64>) {
      ^bb0(%in: f64, %out: f64):
        %2 = arith.addf %in, %arg5 : f64
        linalg.yield %arg3 : f64
      } -> tensor<2xf64>
      affine.yield %arg5 : f64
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
// regionfuzz: version=1 subject=mlir/affine-loop-invariant-code-motion seed=3309075842
// id: "60ed8ce2666b"
// kind: "illegal-motion"
// property: "hoist-legality"
// subject: "mlir/affine-loop-invariant-code-motion"
// pass: "affine-loop-invariant-code-motion"
// pipeline: "builtin.module(func.func(affine-loop-invariant-code-motion))"
// function: "LoopInvariantCodeMotion::runOnOperation"
// source: "AffineLoopInvariantCodeMotion.cpp (MLIRAffineTransforms)"
// ops: 9
// unusual: "it has an unreachable block"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-loop-invariant-code-motion"
// signature.symptom: "a hoisted op needs a value of the loop"
// signature.context: ["a nested region","affine.for"]
// signature.conditions: ["an unreachable block"]
module {
  func.func @f0(%arg0: f32, %arg1: f32) {
    %0 = affine.for %arg2 = 0 to 13 step 4 iter_args(%arg3 = %arg0) -> (f32) {
      scf.execute_region {
        scf.yield
      ^bb1:  // no predecessors
        %cst = arith.constant -1.000000e+00 : f32
        %1 = arith.cmpf oeq, %cst, %arg3 : f32
        scf.yield
      }
      affine.yield %arg1 : f32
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

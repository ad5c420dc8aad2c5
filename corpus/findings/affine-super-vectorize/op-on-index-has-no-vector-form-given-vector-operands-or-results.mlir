// regionfuzz-fault: version=1
// fault: An op on `index` that has no vector form is given vector operands or results.

// -----
// regionfuzz: version=1 subject=mlir/affine-super-vectorize seed=2564474137
// id: "1b0479d32bde"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/affine-super-vectorize"
// pass: "affine-super-vectorize"
// pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=4}))"
// function: "widenOp"
// source: "SuperVectorize.cpp (MLIRAffineTransforms)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-super-vectorize"
// signature.symptom: "operand #_ must be index, but got _"
// signature.context: ["affine.delinearize_index","affine.for"]
// signature.exact: true
module {
  func.func @f0(%arg0: index) {
    %idx2 = index.constant 2
    affine.for %arg1 = 0 to 5 {
      %0:2 = affine.delinearize_index %arg0 into (1, %idx2) : index, index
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

// -----
// regionfuzz: version=1 subject=mlir/affine-super-vectorize seed=3989056405
// id: "955fa4bf3603"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/affine-super-vectorize"
// pass: "affine-super-vectorize"
// pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=4}))"
// function: "widenOp"
// source: "SuperVectorize.cpp (MLIRAffineTransforms)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-super-vectorize"
// signature.symptom: "operand #_ must be index, but got _"
// signature.context: ["affine.for","index.sub"]
// signature.exact: true
#map = affine_map<()[s0] -> (0)>
module {
  func.func @f1(%arg0: index, %arg1: index, %arg2: index) {
    %idx-1 = index.constant -1
    affine.for %arg3 = #map()[%arg1] to %arg0 {
      %0 = index.sub %arg2, %idx-1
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

// -----
// regionfuzz: version=1 subject=mlir/affine-super-vectorize seed=1582453523
// id: "3e41f9dcbd25"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/affine-super-vectorize"
// pass: "affine-super-vectorize"
// pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=4}))"
// function: "widenOp"
// source: "SuperVectorize.cpp (MLIRAffineTransforms)"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-super-vectorize"
// signature.symptom: "operand #_ must be variadic of index, but got _"
// signature.context: ["affine.for","affine.max"]
// signature.exact: true
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f1(%arg0: index) {
    affine.for %arg1 = 0 to 4 {
      %0 = affine.max #map(%arg0)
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

// -----
// regionfuzz: version=1 subject=mlir/affine-super-vectorize seed=3102185471
// id: "f773b48e4074"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/affine-super-vectorize"
// pass: "affine-super-vectorize"
// pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=2}))"
// function: "widenOp"
// source: "SuperVectorize.cpp (MLIRAffineTransforms)"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-super-vectorize"
// signature.symptom: "operand #_ must be variadic of index, but got _"
// signature.context: ["affine.for","affine.min"]
// signature.exact: true
#map = affine_map<(d0)[s0] -> (d0)>
module {
  func.func @f0(%arg0: index, %arg1: index) {
    affine.for %arg2 = 0 to 1 {
      %0 = affine.min #map(%arg0)[%arg1]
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

// -----
// regionfuzz: version=1 subject=mlir/affine-super-vectorize seed=542757722
// id: "21f66ef3f5a3"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/affine-super-vectorize"
// pass: "affine-super-vectorize"
// pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=4}))"
// function: "vectorizeLoopNest"
// source: "SuperVectorize.cpp (MLIRAffineTransforms)"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-super-vectorize"
// signature.symptom: "result #_ must be index, but got _"
// signature.context: ["affine.for"]
// signature.exact: true
module {
  func.func @f0() {
    affine.for %arg0 = 0 to 8 {
      %idx1 = index.constant 1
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

// -----
// regionfuzz: version=1 subject=mlir/affine-super-vectorize seed=1359551101
// id: "f9da0c7e1d16"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/affine-super-vectorize"
// pass: "affine-super-vectorize"
// pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=2}))"
// function: "widenOp"
// source: "SuperVectorize.cpp (MLIRAffineTransforms)"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-super-vectorize"
// signature.symptom: "operand #_ must be index, but got _"
// signature.context: ["affine.for","index.mul"]
// signature.exact: true
module {
  func.func @f0(%arg0: index) {
    affine.for %arg1 = 0 to 2 {
      %0 = index.mul %arg0, %arg0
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

// -----
// regionfuzz: version=1 subject=mlir/affine-super-vectorize seed=3656063262
// id: "58a11e159e7c"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/affine-super-vectorize"
// pass: "affine-super-vectorize"
// pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=4}))"
// function: "widenOp"
// source: "SuperVectorize.cpp (MLIRAffineTransforms)"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-super-vectorize"
// signature.symptom: "operand #_ must be variadic of index, but got _"
// signature.context: ["affine.for","affine.linearize_index"]
// signature.exact: true
#map = affine_map<()[s0] -> (4)>
module {
  func.func @f0(%arg0: index) {
    affine.for %arg1 = 0 to #map()[%arg0] {
      %c0 = arith.constant 0 : index
      %c0_0 = arith.constant 0 : index
      %0 = affine.linearize_index [%c0, %c0_0] by (2, 4) : index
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

// -----
// regionfuzz: version=1 subject=mlir/affine-super-vectorize seed=495876668
// id: "7b8e4cc5ba53"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/affine-super-vectorize"
// pass: "affine-super-vectorize"
// pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=2}))"
// function: "widenOp"
// source: "SuperVectorize.cpp (MLIRAffineTransforms)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-super-vectorize"
// signature.symptom: "operand #_ must be index, but got _"
// signature.context: ["affine.for","index.add"]
// signature.exact: true
module {
  func.func @f0(%arg0: index, %arg1: index) {
    %c1 = arith.constant 1 : index
    affine.for %arg2 = 0 to %arg1 {
      %0 = index.add %c1, %arg0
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

// -----
// regionfuzz: version=1 subject=mlir/affine-super-vectorize seed=1964597830
// id: "b33daf11e429"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/affine-super-vectorize"
// pass: "affine-super-vectorize"
// pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=2}))"
// function: "widenOp"
// source: "SuperVectorize.cpp (MLIRAffineTransforms)"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-super-vectorize"
// signature.symptom: "operand #_ must be integer or index, but got _"
// signature.context: ["affine.for","index.casts"]
// signature.exact: true
module {
  func.func @f0(%arg0: i8, %arg1: index) {
    affine.for %arg2 = 0 to %arg1 {
      %0 = index.casts %arg0 : i8 to index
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

// -----
// regionfuzz: version=1 subject=mlir/affine-super-vectorize seed=2827130334
// id: "5cca84e02dc0"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/affine-super-vectorize"
// pass: "affine-super-vectorize"
// pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=2}))"
// function: "widenOp"
// source: "SuperVectorize.cpp (MLIRAffineTransforms)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-super-vectorize"
// signature.symptom: "failed to verify that all of {true_value, false_value, result} have same type"
// signature.context: ["affine.for","arith.select"]
// signature.exact: true
module {
  func.func @f0(%arg0: i32) {
    %sum, %overflow = arith.addui_extended %arg0, %arg0 : i32, i1
    affine.for %arg1 = 0 to 6 {
      %0 = arith.select %overflow, %sum, %sum : i32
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

// regionfuzz-fault: version=1
// fault: A loop is erased while a value that it carries is still in use.

// -----
// regionfuzz: version=1 subject=mlir/affine-super-vectorize seed=3513568828
// id: "133cd00ce026"
// kind: "crash"
// property: "references"
// subject: "mlir/affine-super-vectorize"
// pass: "affine-super-vectorize"
// pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=4 vectorize-reductions}))"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-super-vectorize"
// signature.symptom: "an erased value is still in use"
// signature.context: ["affine.for","option vectorize-reductions"]
// signature.exact: true
module {
  func.func @f0(%arg0: index) {
    %0 = affine.for %arg1 = 0 to 4 iter_args(%arg2 = %arg0) -> (index) {
      %1 = arith.addi %arg2, %arg1 : index
      affine.yield %1 : index
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=4 vectorize-reductions}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-super-vectorize seed=1753347619
// id: "458f42655bf7"
// kind: "crash"
// property: "references"
// subject: "mlir/affine-super-vectorize"
// pass: "affine-super-vectorize"
// pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=4}))"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-super-vectorize"
// signature.symptom: "an erased value is still in use"
// signature.context: ["affine.for","affine.store"]
// signature.exact: true
#map = affine_map<(d0) -> (5)>
module {
  func.func @f0(%arg0: memref<2x2xi32>, %arg1: i32) {
    affine.for %arg2 = 0 to 2 {
      affine.for %arg3 = 1 to #map(%arg2) step 2 {
        affine.store %arg1, %arg0[%arg2, -1] : memref<2x2xi32>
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

// -----
// regionfuzz: version=1 subject=mlir/affine-super-vectorize seed=3575669833
// id: "74c4b3d92571"
// kind: "crash"
// property: "references"
// subject: "mlir/affine-super-vectorize"
// pass: "affine-super-vectorize"
// pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=2,4}))"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-super-vectorize"
// signature.symptom: "an erased value is still in use"
// signature.context: ["affine.for"]
// signature.exact: true
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: index, %arg1: index) {
    affine.for %arg2 = %arg1 to %arg1 step 2 {
      affine.for %arg3 = #map(%arg2) to #map(%arg0) step 4 {
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=2,4}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/affine-super-vectorize seed=3887642637
// id: "e51260491992"
// kind: "crash"
// property: "references"
// subject: "mlir/affine-super-vectorize"
// pass: "affine-super-vectorize"
// pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=2}))"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-super-vectorize"
// signature.symptom: "an erased value is still in use"
// signature.context: ["affine.for","affine.load"]
// signature.exact: true
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: memref<2x2xi32>) {
    affine.for %arg1 = -3 to -6 step 2 {
      affine.for %arg2 = #map(%arg1) to 2 step 2 {
        %0 = affine.load %arg0[%arg2, %arg2] : memref<2x2xi32>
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

// -----
// regionfuzz: version=1 subject=mlir/affine-super-vectorize seed=2284607891
// id: "38f071dfd253"
// kind: "crash"
// property: "survives"
// subject: "mlir/affine-super-vectorize"
// pass: "affine-super-vectorize"
// pipeline: "builtin.module(func.func(affine-super-vectorize{virtual-vector-size=4}))"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "affine-super-vectorize"
// signature.symptom: "Segmentation fault"
// signature.context: ["affine.for"]
// signature.exact: true
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: index) {
    affine.for %arg1 = 2 to #map(%arg0) {
      %0 = affine.for %arg2 = 0 to 1 iter_args(%arg3 = %arg1) -> (index) {
        affine.yield %arg3 : index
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

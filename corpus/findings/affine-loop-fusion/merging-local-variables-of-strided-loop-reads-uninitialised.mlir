// regionfuzz-fault: version=1
// fault: Merging local variables of a strided loop reads uninitialised memory.
// upstream: 206081
// regressions: sibling-fusion-overruns-matrix

// -----
// regionfuzz: version=1 subject=mlir/affine-loop-fusion seed=3955563073
// id: "17d81cfa3d4e"
// aliases: ["ac9a605141a3"]
// kind: "crash"
// property: "survives"
// subject: "mlir/affine-loop-fusion"
// pass: "affine-loop-fusion"
// pipeline: "builtin.module(affine-loop-fusion)"
// blame: "mlir::presburger::Matrix::setRow"
// function: "mlir::presburger::Matrix::setRow"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::presburger::Matrix::setRow"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::affine::canFuseLoops"
// signature.context: ["a read and a later loop's read of one buffer","affine.for","affine.load"]
// signature.exact: true
module {
  func.func @f2(%arg0: memref<2xi8>, %arg1: memref<2xi8>, %arg2: index, %arg3: i8) {
    affine.for %arg4 = 0 to 6 step 2 {
      %0 = affine.load %arg0[%arg4] : memref<2xi8>
    }
    affine.for %arg4 = 1 to %arg2 {
      %0 = affine.load %arg0[%arg4] : memref<2xi8>
      affine.store %arg3, %arg1[4] : memref<2xi8>
    }
    return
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
// regionfuzz: version=1 subject=pipeline seed=0
// id: "d15b737864db"
// kind: "crash"
// property: "survives"
// subject: "pipeline"
// pass: "affine-loop-fusion"
// pipeline: "builtin.module(affine-loop-fusion)"
// blame: "mlir::presburger::SimplexBase::addRow"
// function: "mlir::presburger::SimplexBase::addRow"
// source: "Simplex.cpp (MLIRPresburger)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::presburger::SimplexBase::addRow"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::affine::canFuseLoops"
// signature.context: ["a read and a later loop's read of one buffer","affine.for","affine.load"]
// signature.exact: true
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: memref<2x2xi32>, %arg1: memref<2xi32>, %arg2: index, %arg3: index, %arg4: i32) {
    affine.for %arg5 = 0 to 4 {
      affine.for %arg6 = 0 to 4 {
        %0 = affine.load %arg0[%arg5, %arg6] : memref<2x2xi32>
      }
    }
    affine.for %arg5 = 0 to #map(%arg3) {
      affine.for %arg6 = 1 to %arg2 step 2 {
        %0 = affine.load %arg0[%arg5, %arg6] : memref<2x2xi32>
        affine.store %arg4, %arg1[0] : memref<2xi32>
      }
    }
    return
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

// regionfuzz-fault: version=1
// fault: Folding a cast into a `memref.collapse_shape` crashes where its source is not contiguous.
// input: degenerate

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=439819688
// id: "c06942a483a8"
// kind: "crash"
// property: "survives"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize{top-down=false})"
// blame: "CollapseShapeOpMemRefCastFolder"
// function: "mlir::memref::CollapseShapeOp::computeCollapsedType"
// source: "MemRefOps.cpp (MLIRMemRefDialect)"
// ops: 19
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "CollapseShapeOpMemRefCastFolder: mlir::memref::CollapseShapeOp::computeCollapsedType"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::memref::CollapseShapeOp::computeCollapsedType"
// signature.context: ["memref.load","scf.for"]
// signature.conditions: ["a view"]
// signature.exact: true
module {
  func.func @f1(%arg0: memref<i32>, %arg1: memref<4xi32>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c1_0 = arith.constant 1 : index
    %c1_i32 = arith.constant 1 : i32
    %0 = scf.for %arg2 = %c0 to %c1 step %c1_0 iter_args(%arg3 = %c1_i32) -> (i32) {
      %reinterpret_cast = memref.reinterpret_cast %arg1 to offset: [0], sizes: [2, 2], strides: [%arg2, 1] : memref<4xi32> to memref<2x2xi32, strided<[?, 1]>>
      %c0_1 = arith.constant 0 : index
      %c1_2 = arith.constant 1 : index
      %c1_i32_3 = arith.constant 1 : i32
      %1 = scf.for %arg4 = %c0_1 to %arg2 step %c1_2 iter_args(%arg5 = %c1_i32_3) -> (i32) {
        %collapse_shape = memref.collapse_shape %reinterpret_cast [[0, 1]] : memref<2x2xi32, strided<[?, 1]>> into memref<4xi32, strided<[1]>>
        %c0_5 = arith.constant 0 : index
        %2 = memref.load %collapse_shape[%c0_5] : memref<4xi32, strided<[1]>>
        scf.yield %2 : i32
      }
      %c1_i32_4 = arith.constant 1 : i32
      memref.store %c1_i32_4, %arg0[] : memref<i32>
      scf.yield %1 : i32
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize{top-down=false})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

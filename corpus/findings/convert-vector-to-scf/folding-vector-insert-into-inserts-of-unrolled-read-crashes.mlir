// regionfuzz-fault: version=1
// fault: Folding a `vector.insert` into the inserts of an unrolled read crashes.

// -----
// regionfuzz: version=1 subject=mlir/convert-vector-to-scf seed=335285973
// id: "011373399074"
// kind: "crash"
// property: "survives"
// subject: "mlir/convert-vector-to-scf"
// pass: "convert-vector-to-scf"
// pipeline: "builtin.module(convert-vector-to-scf{lower-tensors full-unroll=true})"
// blame: "mlir::vector::InsertOp::fold"
// function: "mlir::vector::InsertOp::fold"
// source: "VectorOps.cpp (MLIRVectorDialect)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::vector::InsertOp::fold"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::vector::InsertOp::fold"
// signature.context: ["option full-unroll=true","option lower-tensors","vector.insert","vector.transfer_read"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x2x1xf64>, %arg1: f64, %arg2: vector<2x2xf64>, %arg3: index) -> vector<2x2x2xf64> {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %0 = vector.transfer_read %arg0[%arg3, %c1, %c0], %arg1 : tensor<2x2x1xf64>, vector<2x2x2xf64>
    %1 = vector.insert %arg2, %0 [0] : vector<2x2xf64> into vector<2x2x2xf64>
    return %1 : vector<2x2x2xf64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-scf{lower-tensors full-unroll=true})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

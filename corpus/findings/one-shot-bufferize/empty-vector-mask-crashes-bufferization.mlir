// regionfuzz-fault: version=1
// fault: An empty `vector.mask` crashes bufferization.
// input: degenerate

// -----
// regionfuzz: version=1 subject=mlir/one-shot-bufferize seed=3407029580
// id: "4b657393084c"
// kind: "crash"
// property: "survives"
// subject: "mlir/one-shot-bufferize"
// pass: "one-shot-bufferize"
// pipeline: "builtin.module(one-shot-bufferize)"
// blame: "mlir::bufferization::BufferizationOptions::isOpAllowed"
// function: "mlir::bufferization::BufferizationOptions::isOpAllowed"
// source: "BufferizableOpInterface.cpp (MLIRBufferizationDialect)"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "mlir::bufferization::BufferizationOptions::isOpAllowed"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::bufferization::bufferizeOp"
// signature.context: ["vector.mask"]
// signature.exact: true
module {
  func.func @f1(%arg0: vector<2x2xi1>, %arg1: tensor<?x?xi8>) {
    %0 = vector.mask %arg0 { vector.yield %arg1 : tensor<?x?xi8> } : vector<2x2xi1> -> tensor<?x?xi8>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

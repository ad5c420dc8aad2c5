// regionfuzz-fault: version=1
// fault: An op whose result was a valid affine symbol sinks into a region, where it is none.

// -----
// regionfuzz: version=1 subject=mlir/control-flow-sink seed=1699654093
// id: "ab669cb2671c"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/control-flow-sink"
// pass: "control-flow-sink"
// pipeline: "builtin.module(control-flow-sink)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "control-flow-sink"
// signature.symptom: "operand cannot be used as a symbol"
// signature.context: ["a nested region","affine.store","scf.if"]
// signature.exact: true
module {
  func.func @f1(%arg0: i1, %arg1: memref<2x2xi8>, %arg2: i8, %arg3: index) {
    %c-1 = arith.constant -1 : index
    %0 = scf.if %arg0 -> (index) {
      scf.yield %arg3 : index
    } else {
      scf.yield %c-1 : index
    }
    scf.if %arg0 {
      affine.store %arg2, %arg1[symbol(%0), symbol(%0)] : memref<2x2xi8>
    } else {
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(control-flow-sink)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

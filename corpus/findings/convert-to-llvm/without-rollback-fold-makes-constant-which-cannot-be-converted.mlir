// regionfuzz-fault: version=1
// fault: Without rollback, a fold that makes a constant which cannot be converted aborts.

// -----
// regionfuzz: version=1 subject=mlir/convert-to-llvm seed=1778012545
// id: "8df96e12e5f8"
// kind: "crash"
// property: "survives"
// subject: "mlir/convert-to-llvm"
// pass: "convert-to-llvm"
// pipeline: "builtin.module(convert-to-llvm{allow-pattern-rollback=false})"
// ops: 4
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-to-llvm"
// signature.symptom: "LLVM ERROR: op _ folder rollback of IR modifications requested"
// signature.context: ["option allow-pattern-rollback=false","tensor.splat"]
// signature.exact: true
module {
  func.func @f0() {
    %cst = arith.constant 0.000000e+00 : f32
    %splat = tensor.splat %cst : tensor<2x2xf32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-to-llvm{allow-pattern-rollback=false})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-to-llvm seed=1461394704
// id: "2d253125c44d"
// kind: "crash"
// property: "survives"
// subject: "mlir/convert-to-llvm"
// pass: "convert-to-llvm"
// pipeline: "builtin.module(convert-to-llvm{allow-pattern-rollback=false})"
// ops: 4
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-to-llvm"
// signature.symptom: "LLVM ERROR: op _ folder rollback of IR modifications requested"
// signature.context: ["option allow-pattern-rollback=false","tensor.expand_shape"]
// signature.exact: true
module {
  func.func @f0() -> tensor<4x2x2xi32> {
    %cst = arith.constant dense<0> : tensor<8x2xi32>
    %expanded = tensor.expand_shape %cst [[0, 1], [2]] output_shape [4, 2, 2] : tensor<8x2xi32> into tensor<4x2x2xi32>
    return %expanded : tensor<4x2x2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-to-llvm{allow-pattern-rollback=false})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

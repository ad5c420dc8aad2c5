// regionfuzz-fault: version=1
// fault: A constant subscript of an affine access becomes a cast, which is no valid one.
// fixable: no

// -----
// regionfuzz: version=1 subject=mlir/convert-arith-to-llvm seed=2165396996
// id: "d9ffbe907f28"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-arith-to-llvm"
// pass: "convert-arith-to-llvm"
// pipeline: "builtin.module(convert-arith-to-llvm)"
// function: "ArithToLLVMConversionPass::runOnOperation"
// source: "ArithToLLVM.cpp (MLIRArithToLLVM)"
// ops: 8
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-arith-to-llvm"
// signature.symptom: "operand cannot be used as a dimension id"
// signature.context: ["a nested region"]
// signature.conditions: ["another access"]
// signature.exact: true
module {
  func.func @f2(%arg0: memref<2x2xf64>, %arg1: index) {
    scf.index_switch %arg1
    case 0 {
      scf.yield
    }
    default {
      %c0 = arith.constant 0 : index
      %c0_0 = arith.constant 0 : index
      %0 = affine.vector_load %arg0[%c0, %c0_0] : memref<2x2xf64>, vector<2xf64>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-arith-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// regionfuzz-fault: version=1
// fault: An arith op on a type that SPIR-V lacks becomes a SPIR-V op that does not verify.

// -----
// regionfuzz: version=1 subject=mlir/convert-arith-to-spirv seed=838239093
// id: "83ed76817302"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-arith-to-spirv"
// pass: "convert-arith-to-spirv"
// pipeline: "builtin.module(convert-arith-to-spirv)"
// function: "ConvertArithToSPIRVPass::runOnOperation"
// source: "ArithToSPIRV.cpp (MLIRArithToSPIRV)"
// ops: 3
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-arith-to-spirv"
// signature.symptom: "operand #_ must be _/_/_/_-bit integer or fixed-length vector of _/_/_/_-bit integer values of length _/_/_/_/_ or Cooperative Matrix of _/_/_/_-bit integer values, but got _"
// signature.context: ["arith.addi"]
// signature.exact: true
module {
  func.func @f0(%arg0: i1, %arg1: i1) -> i1 {
    %0 = arith.addi %arg0, %arg1 : i1
    return %0 : i1
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-arith-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-arith-to-spirv seed=1924394245
// id: "8ff517ea0efe"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-arith-to-spirv"
// pass: "convert-arith-to-spirv"
// pipeline: "builtin.module(convert-arith-to-spirv)"
// function: "ConvertArithToSPIRVPass::runOnOperation"
// source: "ArithToSPIRV.cpp (MLIRArithToSPIRV)"
// ops: 3
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-arith-to-spirv"
// signature.symptom: "operand #_ must be _/_/_/_-bit integer or fixed-length vector of _/_/_/_-bit integer values of length _/_/_/_/_ or Cooperative Matrix of _/_/_/_-bit integer values, but got _"
// signature.exact: true
module {
  func.func @f5(%arg0: i1, %arg1: i1) {
    %0 = arith.subi %arg0, %arg1 : i1
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-arith-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-scf-to-spirv seed=3767347453
// id: "4030c0ea3eda"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-scf-to-spirv"
// pass: "convert-scf-to-spirv"
// pipeline: "builtin.module(convert-scf-to-spirv)"
// function: "SCFToSPIRVPass::runOnOperation"
// source: "SCFToSPIRVPass.cpp (MLIRSCFToSPIRV)"
// ops: 9
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-scf-to-spirv"
// signature.symptom: "operand #_ must be _/_/_/_-bit integer or fixed-length vector of _/_/_/_-bit integer values of length _/_/_/_/_ or Cooperative Matrix of _/_/_/_-bit integer values, but got _"
// signature.context: ["a nested region"]
// signature.exact: true
module {
  func.func @f2(%arg0: i1) -> i1 {
    %c1 = arith.constant 1 : index
    %c1_0 = arith.constant 1 : index
    %c1_1 = arith.constant 1 : index
    %false = arith.constant false
    %0 = scf.for %arg1 = %c1 to %c1_0 step %c1_1 iter_args(%arg2 = %false) -> (i1) {
      %1 = arith.addi %arg2, %arg0 : i1
      scf.yield %1 : i1
    }
    return %0 : i1
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-scf-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-scf-to-spirv seed=1128482879
// id: "912518055e46"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-scf-to-spirv"
// pass: "convert-scf-to-spirv"
// pipeline: "builtin.module(convert-scf-to-spirv)"
// function: "SCFToSPIRVPass::runOnOperation"
// source: "SCFToSPIRVPass.cpp (MLIRSCFToSPIRV)"
// ops: 3
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-scf-to-spirv"
// signature.symptom: "operand #_ must be _/_/_/_-bit integer or fixed-length vector of _/_/_/_-bit integer values of length _/_/_/_/_ or Cooperative Matrix of _/_/_/_-bit integer values, but got _"
// signature.context: ["arith.addi"]
// signature.exact: true
module {
  func.func @f0(%arg0: i1, %arg1: i1) {
    %0 = arith.addi %arg1, %arg0 : i1
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-scf-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-scf-to-spirv seed=4077635731
// id: "e7cc24005d71"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-scf-to-spirv"
// pass: "convert-scf-to-spirv"
// pipeline: "builtin.module(convert-scf-to-spirv)"
// function: "SCFToSPIRVPass::runOnOperation"
// source: "SCFToSPIRVPass.cpp (MLIRSCFToSPIRV)"
// ops: 3
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-scf-to-spirv"
// signature.symptom: "operand #_ must be _/_/_/_-bit integer or fixed-length vector of _/_/_/_-bit integer values of length _/_/_/_/_ or Cooperative Matrix of _/_/_/_-bit integer values, but got _"
// signature.exact: true
module {
  func.func @f1(%arg0: i1, %arg1: i1) {
    %0 = arith.subi %arg0, %arg1 : i1
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-scf-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-tensor-to-spirv seed=3143212670
// id: "78889ca7370d"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-tensor-to-spirv"
// pass: "convert-tensor-to-spirv"
// pipeline: "builtin.module(convert-tensor-to-spirv)"
// function: "ConvertTensorToSPIRVPass::runOnOperation"
// source: "TensorToSPIRVPass.cpp (MLIRTensorToSPIRV)"
// ops: 4
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-tensor-to-spirv"
// signature.symptom: "operand #_ must be _/_/_-bit float or fixed-length vector of _/_/_-bit float values of length _/_/_/_/_ or Cooperative Matrix of _/_/_-bit float values, but got _"
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x2x2xf32>) -> tensor<2x2x2xf32> {
    %cst = arith.constant dense<[[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]], [[5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00]]]> : tensor<2x2x2xf32>
    %0 = arith.addf %cst, %arg0 : tensor<2x2x2xf32>
    return %0 : tensor<2x2x2xf32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-tensor-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-tensor-to-spirv seed=994206986
// id: "2ac75ef0012f"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-tensor-to-spirv"
// pass: "convert-tensor-to-spirv"
// pipeline: "builtin.module(convert-tensor-to-spirv)"
// function: "ConvertTensorToSPIRVPass::runOnOperation"
// source: "TensorToSPIRVPass.cpp (MLIRTensorToSPIRV)"
// ops: 3
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-tensor-to-spirv"
// signature.symptom: "operand #_ must be _/_/_-bit float or fixed-length vector of _/_/_-bit float values of length _/_/_/_/_, but got _"
// signature.context: ["arith.cmpf"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x2x2x2xf32>) {
    %0 = arith.cmpf ugt, %arg0, %arg0 : tensor<2x2x2x2xf32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-tensor-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-tensor-to-spirv seed=2119829150
// id: "0942beff05b3"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-tensor-to-spirv"
// pass: "convert-tensor-to-spirv"
// pipeline: "builtin.module(convert-tensor-to-spirv)"
// function: "ConvertTensorToSPIRVPass::runOnOperation"
// source: "TensorToSPIRVPass.cpp (MLIRTensorToSPIRV)"
// ops: 3
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-tensor-to-spirv"
// signature.symptom: "operand #_ must be _/_/_/_-bit integer or fixed-length vector of _/_/_/_-bit integer values of length _/_/_/_/_ or Cooperative Matrix of _/_/_/_-bit integer values, but got _"
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<1xi32>, %arg1: tensor<1xi32>) -> tensor<1xi32> {
    %0 = arith.subi %arg0, %arg1 : tensor<1xi32>
    return %0 : tensor<1xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-tensor-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-tensor-to-spirv seed=1021206665
// id: "696430e1c71e"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-tensor-to-spirv"
// pass: "convert-tensor-to-spirv"
// pipeline: "builtin.module(convert-tensor-to-spirv)"
// function: "ConvertTensorToSPIRVPass::runOnOperation"
// source: "TensorToSPIRVPass.cpp (MLIRTensorToSPIRV)"
// ops: 3
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-tensor-to-spirv"
// signature.symptom: "operand #_ must be _/_/_/_-bit integer or fixed-length vector of _/_/_/_-bit integer values of length _/_/_/_/_ or Cooperative Matrix of _/_/_/_-bit integer values, but got _"
// signature.context: ["arith.addi"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x2xi8>, %arg1: tensor<2x2xi8>) -> tensor<2x2xi8> {
    %0 = arith.addi %arg0, %arg1 : tensor<2x2xi8>
    return %0 : tensor<2x2xi8>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-tensor-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-tensor-to-spirv seed=2738743586
// id: "ad072a18644e"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-tensor-to-spirv"
// pass: "convert-tensor-to-spirv"
// pipeline: "builtin.module(convert-tensor-to-spirv)"
// function: "ConvertTensorToSPIRVPass::runOnOperation"
// source: "TensorToSPIRVPass.cpp (MLIRTensorToSPIRV)"
// ops: 3
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-tensor-to-spirv"
// signature.symptom: "operand #_ must be _/_/_/_-bit integer or fixed-length vector of _/_/_/_-bit integer values of length _/_/_/_/_, but got _"
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x2x2xi32>, %arg1: tensor<2x2x2xi32>) {
    %0 = arith.andi %arg1, %arg0 : tensor<2x2x2xi32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-tensor-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-tensor-to-spirv seed=2700765074
// id: "bb007fc4ca2a"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-tensor-to-spirv"
// pass: "convert-tensor-to-spirv"
// pipeline: "builtin.module(convert-tensor-to-spirv)"
// function: "ConvertTensorToSPIRVPass::runOnOperation"
// source: "TensorToSPIRVPass.cpp (MLIRTensorToSPIRV)"
// ops: 5
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-tensor-to-spirv"
// signature.symptom: "operand #_ must be _/_/_/_-bit integer or fixed-length vector of _/_/_/_-bit integer values of length _/_/_/_/_, but got _"
// signature.context: ["arith.cmpi"]
// signature.exact: true
module {
  func.func @f0() -> tensor<2x2xi1> {
    %cst = arith.constant dense<0> : tensor<2x2xi32>
    %cst_0 = arith.constant dense<0> : tensor<2x2xi32>
    %0 = arith.cmpi sgt, %cst, %cst_0 : tensor<2x2xi32>
    return %0 : tensor<2x2xi1>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-tensor-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-scf-to-spirv seed=1997427572
// id: "128a32dc98ac"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-scf-to-spirv"
// pass: "convert-scf-to-spirv"
// pipeline: "builtin.module(convert-scf-to-spirv)"
// function: "SCFToSPIRVPass::runOnOperation"
// source: "SCFToSPIRVPass.cpp (MLIRSCFToSPIRV)"
// ops: 12
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-scf-to-spirv"
// signature.symptom: "operand #_ must be _/_/_/_-bit integer or fixed-length vector of _/_/_/_-bit integer values of length _/_/_/_/_, but got _"
// signature.context: ["scf.parallel"]
// signature.exact: true
module {
  func.func @f2(%arg0: i1) {
    %idx0 = index.constant 0
    %idx2 = index.constant 2
    %c1 = arith.constant 1 : index
    %idx3 = index.constant 3
    %idx7 = index.constant 7
    %c4 = arith.constant 4 : index
    %0 = scf.parallel (%arg1, %arg2) = (%idx0, %idx3) to (%idx2, %idx7) step (%c1, %c4) init (%arg0) -> i1 {
      scf.reduce(%arg0 : i1) {
      ^bb0(%arg3: i1, %arg4: i1):
        %1 = arith.maxui %arg3, %arg4 : i1
        scf.reduce.return %1 : i1
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-scf-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-tensor-to-spirv seed=1846298554
// id: "c9793723e79c"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-tensor-to-spirv"
// pass: "convert-tensor-to-spirv"
// pipeline: "builtin.module(convert-tensor-to-spirv)"
// function: "ConvertTensorToSPIRVPass::runOnOperation"
// source: "TensorToSPIRVPass.cpp (MLIRTensorToSPIRV)"
// ops: 4
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-tensor-to-spirv"
// signature.symptom: "operand #_ must be _/_/_/_-bit integer or fixed-length vector of _/_/_/_-bit integer values of length _/_/_/_/_ or Cooperative Matrix of _/_/_/_-bit integer values, but got _"
// signature.context: ["arith.subi"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2xi8>) -> tensor<2xi8> {
    %cst = arith.constant dense<0> : tensor<2xi8>
    %0 = arith.subi %cst, %arg0 : tensor<2xi8>
    return %0 : tensor<2xi8>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-tensor-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-arith-to-spirv seed=591703747
// id: "62952dde511c"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-arith-to-spirv"
// pass: "convert-arith-to-spirv"
// pipeline: "builtin.module(convert-arith-to-spirv)"
// function: "ConvertArithToSPIRVPass::runOnOperation"
// source: "ArithToSPIRV.cpp (MLIRArithToSPIRV)"
// ops: 12
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-arith-to-spirv"
// signature.symptom: "operand #_ must be _/_/_/_-bit integer or fixed-length vector of _/_/_/_-bit integer values of length _/_/_/_/_, but got _"
// signature.context: ["scf.parallel"]
// signature.exact: true
module {
  func.func @f0(%arg0: i1) {
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    %c3 = arith.constant 3 : index
    %c-1 = arith.constant -1 : index
    %c1_0 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %0 = scf.parallel (%arg1, %arg2) = (%c1, %c-1) to (%c4, %c1_0) step (%c3, %c2) init (%arg0) -> i1 {
      scf.reduce(%arg0 : i1) {
      ^bb0(%arg3: i1, %arg4: i1):
        %1 = arith.maxsi %arg3, %arg4 : i1
        scf.reduce.return %1 : i1
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-arith-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-tensor-to-spirv seed=1897371389
// id: "3c1e18436c85"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-tensor-to-spirv"
// pass: "convert-tensor-to-spirv"
// pipeline: "builtin.module(convert-tensor-to-spirv)"
// function: "ConvertTensorToSPIRVPass::runOnOperation"
// source: "TensorToSPIRVPass.cpp (MLIRTensorToSPIRV)"
// ops: 3
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-tensor-to-spirv"
// signature.symptom: "operand #_ must be _/_/_/_-bit integer or fixed-length vector of _/_/_/_-bit integer values of length _/_/_/_/_, but got _"
// signature.context: ["arith.xori"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<i32>, %arg1: tensor<i32>) -> tensor<i32> {
    %0 = arith.xori %arg0, %arg1 : tensor<i32>
    return %0 : tensor<i32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-tensor-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

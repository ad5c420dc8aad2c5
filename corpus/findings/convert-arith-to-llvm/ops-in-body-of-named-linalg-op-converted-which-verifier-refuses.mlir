// regionfuzz-fault: version=1
// fault: The ops in the body of a named linalg op are converted, which its verifier refuses.
// fixable: no

// -----
// regionfuzz: version=1 subject=mlir/convert-arith-to-llvm seed=2906524395
// id: "1af80813bcf2"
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
// signature.symptom: "expected add/mul op in the body"
// signature.context: ["a structured op"]
// signature.exact: true
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f1(%arg0: tensor<1x2xi8>, %arg1: tensor<2x2xi8>, %arg2: tensor<1x2xf32>) {
    %0 = linalg.matmul indexing_maps = [#map, #map1, #map2] ins(%arg0, %arg1 : tensor<1x2xi8>, tensor<2x2xi8>) outs(%arg2 : tensor<1x2xf32>) -> tensor<1x2xf32>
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

// -----
// regionfuzz: version=1 subject=mlir/convert-to-llvm seed=1135614102
// id: "537ed81ddcd2"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-to-llvm"
// pass: "convert-to-llvm"
// pipeline: "builtin.module(convert-to-llvm)"
// function: "StaticConvertToLLVM::transform"
// source: "ConvertToLLVMPass.cpp (MLIRConvertToLLVMPass)"
// ops: 6
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-to-llvm"
// signature.symptom: "expected add/mul op in the body"
// signature.context: ["a structured op"]
// signature.exact: true
#map = affine_map<(d0, d1, d2, d3) -> (d0, d3, d1)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: memref<1x2x1xf64>, %arg1: memref<1x2x1xf64>, %arg2: memref<1x2x2xf64, strided<[16, 4, 1]>>) {
    linalg.batch_matmul indexing_maps = [#map, #map1, #map2] ins(%arg2, %arg0 : memref<1x2x2xf64, strided<[16, 4, 1]>>, memref<1x2x1xf64>) outs(%arg1 : memref<1x2x1xf64>)
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-tensor-to-spirv seed=1438464149
// id: "450c977daa35"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-tensor-to-spirv"
// pass: "convert-tensor-to-spirv"
// pipeline: "builtin.module(convert-tensor-to-spirv)"
// function: "ConvertTensorToSPIRVPass::runOnOperation"
// source: "TensorToSPIRVPass.cpp (MLIRTensorToSPIRV)"
// ops: 6
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-tensor-to-spirv"
// signature.symptom: "expected add/mul op in the body"
// signature.context: ["a structured op"]
// signature.exact: true
#map = affine_map<(d0, d1, d2, d3) -> (d0, d3, d1)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d2, d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module {
  func.func @f0(%arg0: tensor<2x2x2xi8>, %arg1: tensor<2x2x2xi8>, %arg2: tensor<2x2x2xi8>) {
    %0 = linalg.batch_matmul indexing_maps = [#map, #map1, #map2] ins(%arg0, %arg1 : tensor<2x2x2xi8>, tensor<2x2x2xi8>) outs(%arg2 : tensor<2x2x2xi8>) -> tensor<2x2x2xi8>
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
// regionfuzz: version=1 subject=mlir/convert-arith-to-spirv seed=363487676
// id: "68ea17f12f34"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-arith-to-spirv"
// pass: "convert-arith-to-spirv"
// pipeline: "builtin.module(convert-arith-to-spirv)"
// function: "ConvertArithToSPIRVPass::runOnOperation"
// source: "ArithToSPIRV.cpp (MLIRArithToSPIRV)"
// ops: 7
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-arith-to-spirv"
// signature.symptom: "expected add/mul op in the body"
// signature.context: ["a structured op"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x2xi32>) {
    %cst = arith.constant dense<0> : tensor<2xi32>
    %0 = linalg.matvec ins(%arg0, %cst : tensor<2x2xi32>, tensor<2xi32>) outs(%cst : tensor<2xi32>) -> tensor<2xi32>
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
// regionfuzz: version=1 subject=mlir/convert-to-emitc seed=2362840172
// id: "ee94a1065e25"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-to-emitc"
// pass: "convert-to-emitc"
// pipeline: "builtin.module(convert-to-emitc)"
// function: "StaticConvertToEmitC::transform"
// source: "ConvertToEmitCPass.cpp (MLIRConvertToEmitC)"
// ops: 6
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-to-emitc"
// signature.symptom: "expected add/mul op in the body"
// signature.context: ["a structured op"]
// signature.exact: true
#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d2, d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
module {
  func.func @f2(%arg0: memref<2x2x2xf64>, %arg1: memref<2x2x2xf64>, %arg2: memref<2x2x2xf64>) {
    linalg.batch_matmul indexing_maps = [#map, #map1, #map2] ins(%arg0, %arg1 : memref<2x2x2xf64>, memref<2x2x2xf64>) outs(%arg2 : memref<2x2x2xf64>)
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-to-emitc)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

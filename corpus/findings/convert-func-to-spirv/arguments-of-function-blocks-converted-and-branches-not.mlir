// regionfuzz-fault: version=1
// fault: The arguments of a function's blocks are converted, and its branches are not.
// fixable: no

// -----
// regionfuzz: version=1 subject=mlir/convert-func-to-spirv seed=788361560
// id: "bbafed7c3cfb"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-func-to-spirv"
// pass: "convert-func-to-spirv"
// pipeline: "builtin.module(convert-func-to-spirv)"
// function: "ConvertFuncToSPIRVPass::runOnOperation"
// source: "FuncToSPIRVPass.cpp (MLIRFuncToSPIRV)"
// ops: 4
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-func-to-spirv"
// signature.symptom: "type mismatch for bb argument #_ of successor #_"
// signature.context: ["a branch"]
// signature.exact: true
module {
  func.func private @f2() {
    %c1_i8 = arith.constant 1 : i8
    cf.br ^bb1(%c1_i8 : i8)
  ^bb1(%0: i8):  // pred: ^bb0
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-func-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-gpu-to-llvm-spv seed=1718444658
// id: "8d0d76150048"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-gpu-to-llvm-spv"
// pass: "convert-gpu-to-llvm-spv"
// pipeline: "builtin.module(gpu.module(convert-gpu-to-llvm-spv))"
// function: "GPUToLLVMSPVConversionPass::runOnOperation"
// source: "GPUToLLVMSPV.cpp (MLIRGPUToLLVMSPV)"
// ops: 5
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-gpu-to-llvm-spv"
// signature.symptom: "type mismatch for bb argument #_ of successor #_"
// signature.context: ["a branch"]
// signature.exact: true
module attributes {gpu.container_module} {
  gpu.module @f2_kernel {
    gpu.func @f2_kernel(%arg0: index, %arg1: index, %arg2: index, %arg3: index, %arg4: i32, %arg5: i32, %arg6: index, %arg7: index, %arg8: memref<4xi32>) attributes {known_block_size = array<i32: 1, 1, 1>, known_grid_size = array<i32: 4, 1, 1>} {
      cf.br ^bb1(%arg1 : index)
    ^bb1(%0: index):  // 2 preds: ^bb0, ^bb1
      %c1 = arith.constant 1 : index
      cf.br ^bb1(%c1 : index)
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(gpu.module(convert-gpu-to-llvm-spv))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-to-emitc seed=924019067
// id: "f08135cdef80"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-to-emitc"
// pass: "convert-to-emitc"
// pipeline: "builtin.module(convert-to-emitc)"
// function: "StaticConvertToEmitC::transform"
// source: "ConvertToEmitCPass.cpp (MLIRConvertToEmitC)"
// ops: 3
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-to-emitc"
// signature.symptom: "type mismatch for bb argument #_ of successor #_"
// signature.context: ["a branch"]
// signature.exact: true
module {
  func.func @f0(%arg0: index) {
    cf.br ^bb1(%arg0 : index)
  ^bb1(%0: index):  // pred: ^bb0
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

// -----
// regionfuzz: version=1 subject=mlir/convert-scf-to-spirv seed=2485142801
// id: "f00904c965c6"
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
// signature.symptom: "type mismatch for bb argument #_ of successor #_"
// signature.context: ["a branch"]
// signature.exact: true
module {
  func.func @f1(%arg0: index) {
    cf.br ^bb1(%arg0 : index)
  ^bb1(%0: index):  // pred: ^bb0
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

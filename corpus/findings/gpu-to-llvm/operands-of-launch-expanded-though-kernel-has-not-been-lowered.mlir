// regionfuzz-fault: version=1
// fault: The operands of a launch are expanded, though its kernel has not been lowered.
// fixable: no

// -----
// regionfuzz: version=1 subject=mlir/gpu-to-llvm seed=1718444658
// id: "9559f97d06cc"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/gpu-to-llvm"
// pass: "gpu-to-llvm"
// pipeline: "builtin.module(gpu-to-llvm)"
// function: "GpuToLLVMConversionPass::runOnOperation"
// source: "GPUToLLVMConversion.cpp (MLIRGPUToGPURuntimeTransforms)"
// ops: 10
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "gpu-to-llvm"
// signature.symptom: "got _ kernel operands but expected _"
// signature.conditions: ["another access"]
// signature.exact: true
module attributes {gpu.container_module} {
  func.func @f0(%arg0: memref<2xi32>, %arg1: index, %arg2: index) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c11 = arith.constant 11 : index
    %c1_0 = arith.constant 1 : index
    gpu.launch_func  @f0_kernel::@f0_kernel blocks in (%arg1, %c1_0, %c1_0) threads in (%c1_0, %c1_0, %c1_0)  args(%c1 : index, %c0 : index, %c11 : index, %arg2 : index, %arg0 : memref<2xi32>)
    return
  }
  gpu.module @f0_kernel {
    gpu.func @f0_kernel(%arg0: index, %arg1: index, %arg2: index, %arg3: index, %arg4: memref<2xi32>) kernel attributes {known_block_size = array<i32: 1, 1, 1>} {
      gpu.return
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(gpu-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/gpu-to-llvm seed=4053381532
// id: "87a55160ac39"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/gpu-to-llvm"
// pass: "gpu-to-llvm"
// pipeline: "builtin.module(gpu-to-llvm{use-bare-pointers-for-host=true})"
// function: "GpuToLLVMConversionPass::runOnOperation"
// source: "GPUToLLVMConversion.cpp (MLIRGPUToGPURuntimeTransforms)"
// ops: 9
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "gpu-to-llvm"
// signature.symptom: "type of function argument _ does not match"
// signature.context: ["option use-bare-pointers-for-host=true"]
// signature.conditions: ["another access"]
// signature.exact: true
module attributes {gpu.container_module} {
  func.func @f0(%arg0: memref<2xi32>, %arg1: memref<2xi32>, %arg2: memref<2xi32>, %arg3: index) {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c1_0 = arith.constant 1 : index
    gpu.launch_func  @f0_kernel::@f0_kernel blocks in (%arg3, %c1_0, %c1_0) threads in (%c1_0, %c1_0, %c1_0)  args(%c1 : index, %c0 : index, %arg0 : memref<2xi32>, %arg2 : memref<2xi32>, %arg1 : memref<2xi32>)
    return
  }
  gpu.module @f0_kernel {
    gpu.func @f0_kernel(%arg0: index, %arg1: index, %arg2: memref<2xi32>, %arg3: memref<2xi32>, %arg4: memref<2xi32>) kernel attributes {known_block_size = array<i32: 1, 1, 1>} {
      gpu.return
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(gpu-to-llvm{use-bare-pointers-for-host=true})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/gpu-to-llvm seed=2206616658
// id: "f583dd99165d"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/gpu-to-llvm"
// pass: "gpu-to-llvm"
// pipeline: "builtin.module(gpu-to-llvm{use-bare-pointers-for-kernels=true})"
// function: "GpuToLLVMConversionPass::runOnOperation"
// source: "GPUToLLVMConversion.cpp (MLIRGPUToGPURuntimeTransforms)"
// ops: 13
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "gpu-to-llvm"
// signature.symptom: "type of function argument _ does not match"
// signature.context: ["option use-bare-pointers-for-kernels=true"]
// signature.conditions: ["another access"]
// signature.exact: true
module attributes {gpu.container_module} {
  func.func @f0(%arg0: memref<2x2x2xi32>, %arg1: index, %arg2: index, %arg3: index) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c0_0 = arith.constant 0 : index
    %c1_1 = arith.constant 1 : index
    %c0_2 = arith.constant 0 : index
    %c1_3 = arith.constant 1 : index
    %c1_4 = arith.constant 1 : index
    gpu.launch_func  @f0_kernel::@f0_kernel blocks in (%arg3, %arg2, %arg1) threads in (%c1_4, %c1_4, %c1_4)  args(%c1 : index, %c0 : index, %c1_1 : index, %c0_0 : index, %c1_3 : index, %c0_2 : index, %arg0 : memref<2x2x2xi32>)
    return
  }
  gpu.module @f0_kernel {
    gpu.func @f0_kernel(%arg0: index, %arg1: index, %arg2: index, %arg3: index, %arg4: index, %arg5: index, %arg6: memref<2x2x2xi32>) kernel attributes {known_block_size = array<i32: 1, 1, 1>} {
      gpu.return
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(gpu-to-llvm{use-bare-pointers-for-kernels=true})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/gpu-to-llvm seed=3117086266
// id: "fa9c9f9575f1"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/gpu-to-llvm"
// pass: "gpu-to-llvm"
// pipeline: "builtin.module(gpu-to-llvm)"
// function: "GpuToLLVMConversionPass::runOnOperation"
// source: "GPUToLLVMConversion.cpp (MLIRGPUToGPURuntimeTransforms)"
// ops: 12
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "gpu-to-llvm"
// signature.symptom: "type of function argument _ does not match"
// signature.context: ["gpu.launch_func"]
// signature.exact: true
module attributes {gpu.container_module} {
  func.func @f1(%arg0: index, %arg1: index, %arg2: index) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %c-4 = arith.constant -4 : index
    %c8 = arith.constant 8 : index
    %c1_0 = arith.constant 1 : index
    gpu.launch_func  @f1_kernel::@f1_kernel blocks in (%arg2, %arg1, %c1_0) threads in (%c1_0, %c1_0, %c1_0)  args(%c1 : index, %c0 : index, %c-4 : index, %c3 : index, %arg0 : index, %c8 : index)
    return
  }
  gpu.module @f1_kernel {
    gpu.func @f1_kernel(%arg0: index, %arg1: index, %arg2: index, %arg3: index, %arg4: index, %arg5: index) kernel attributes {known_block_size = array<i32: 1, 1, 1>} {
      gpu.return
    }
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(gpu-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

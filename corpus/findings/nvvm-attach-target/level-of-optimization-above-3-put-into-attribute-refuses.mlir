// regionfuzz-fault: version=1
// fault: A level of optimization above 3 is put into an attribute that refuses it.
// fixable: no

// -----
// regionfuzz: version=1 subject=mlir/nvvm-attach-target seed=3582606794
// id: "483586adeaff"
// kind: "round-trip"
// property: "round-trip"
// subject: "mlir/nvvm-attach-target"
// pass: "nvvm-attach-target"
// pipeline: "builtin.module(nvvm-attach-target{O=8})"
// ops: 1
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "nvvm-attach-target"
// signature.symptom: "generic form does not parse back: The optimization level must be a number between _ and _."
module attributes {gpu.container_module} {
  gpu.module @f0_kernel {
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(nvvm-attach-target{O=8})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/nvvm-attach-target seed=139509071
// id: "79d8bfd02935"
// kind: "round-trip"
// property: "round-trip"
// subject: "mlir/nvvm-attach-target"
// pass: "gpu-map-parallel-loops,convert-parallel-loops-to-gpu,gpu-kernel-outlining,nvvm-attach-target"
// pipeline: "builtin.module(func.func(gpu-map-parallel-loops),convert-parallel-loops-to-gpu,gpu-kernel-outlining,nvvm-attach-target{O=4})"
// function: "ParallelLoopToGpuPass::runOnOperation"
// source: "SCFToGPUPass.cpp (MLIRSCFToGPU)"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "gpu-map-parallel-loops,convert-parallel-loops-to-gpu,gpu-kernel-outlining,nvvm-attach-target"
// signature.symptom: "generic form does not parse back: The optimization level must be a number between _ and _."
// signature.context: ["scf.parallel"]
module {
  func.func @f3() {
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c1_0 = arith.constant 1 : index
    scf.parallel (%arg0) = (%c1) to (%c2) step (%c1_0) {
      scf.reduce
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(gpu-map-parallel-loops),convert-parallel-loops-to-gpu,gpu-kernel-outlining,nvvm-attach-target{O=4})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

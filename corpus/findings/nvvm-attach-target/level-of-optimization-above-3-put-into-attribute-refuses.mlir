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

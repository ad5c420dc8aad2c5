// regionfuzz-fault: version=1
// fault: A `memref.alloca_scope` in a region of one block is lowered to branches there.
// fixable: no

// -----
// regionfuzz: version=1 subject=mlir/finalize-memref-to-llvm seed=152894333
// id: "ceea1e564942"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/finalize-memref-to-llvm"
// pass: "finalize-memref-to-llvm"
// pipeline: "builtin.module(finalize-memref-to-llvm)"
// function: "FinalizeMemRefToLLVMConversionPass::runOnOperation"
// source: "MemRefToLLVM.cpp (MLIRMemRefToLLVM)"
// ops: 7
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "finalize-memref-to-llvm"
// signature.symptom: "expects region #_ to have _ or _ blocks"
// signature.context: ["memref.alloca_scope","scf.while"]
// signature.exact: true
module {
  func.func @f2(%arg0: i1) {
    scf.while : () -> () {
      memref.alloca_scope  {
      }
      scf.condition(%arg0)
    } do {
      scf.yield
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(finalize-memref-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/finalize-memref-to-llvm seed=630282658
// id: "e9bb8eca3e9d"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/finalize-memref-to-llvm"
// pass: "finalize-memref-to-llvm"
// pipeline: "builtin.module(finalize-memref-to-llvm)"
// function: "FinalizeMemRefToLLVMConversionPass::runOnOperation"
// source: "MemRefToLLVM.cpp (MLIRMemRefToLLVM)"
// ops: 6
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "finalize-memref-to-llvm"
// signature.symptom: "expects region #_ to have _ or _ blocks"
// signature.context: ["affine.for","memref.alloca_scope"]
// signature.exact: true
module {
  func.func @f0() {
    affine.for %arg0 = 0 to 5 {
      memref.alloca_scope  {
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(finalize-memref-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/finalize-memref-to-llvm seed=838239093
// id: "884d4322a257"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/finalize-memref-to-llvm"
// pass: "finalize-memref-to-llvm"
// pipeline: "builtin.module(finalize-memref-to-llvm)"
// function: "FinalizeMemRefToLLVMConversionPass::runOnOperation"
// source: "MemRefToLLVM.cpp (MLIRMemRefToLLVM)"
// ops: 9
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "finalize-memref-to-llvm"
// signature.symptom: "expects region #_ to have _ or _ blocks"
// signature.context: ["memref.alloca_scope","scf.for"]
// signature.exact: true
module {
  func.func @f0() {
    %c0_i32 = arith.constant 0 : i32
    %c3_i32 = arith.constant 3 : i32
    %c1_i32 = arith.constant 1 : i32
    scf.for %arg0 = %c0_i32 to %c3_i32 step %c1_i32  : i32 {
      memref.alloca_scope  {
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(finalize-memref-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-openmp-to-llvm seed=3744181044
// id: "68e7582f7047"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-openmp-to-llvm"
// pass: "convert-openmp-to-llvm"
// pipeline: "builtin.module(convert-openmp-to-llvm)"
// function: "ConvertOpenMPToLLVMPass::runOnOperation"
// source: "OpenMPToLLVM.cpp (MLIROpenMPToLLVM)"
// ops: 14
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-openmp-to-llvm"
// signature.symptom: "expects region #_ to have _ or _ blocks"
// signature.context: ["memref.alloca_scope","omp.loop_nest","omp.wsloop","scf.index_switch"]
// signature.exact: true
module {
  func.func @f1(%arg0: index) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %idx0 = index.constant 0
    omp.wsloop {
      omp.loop_nest (%arg1, %arg2) : index = (%c0, %idx0) to (%arg0, %c2) step (%c1, %c1) collapse(2) {
        scf.index_switch %c1
        case 1 {
          scf.yield
        }
        default {
          memref.alloca_scope  {
          }
        }
        omp.yield
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-openmp-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/finalize-memref-to-llvm seed=2923309236
// id: "3a533cd6fc21"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/finalize-memref-to-llvm"
// pass: "finalize-memref-to-llvm"
// pipeline: "builtin.module(finalize-memref-to-llvm)"
// function: "FinalizeMemRefToLLVMConversionPass::runOnOperation"
// source: "MemRefToLLVM.cpp (MLIRMemRefToLLVM)"
// ops: 8
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "finalize-memref-to-llvm"
// signature.symptom: "expects region #_ to have _ or _ blocks"
// signature.context: ["memref.alloca_scope","scf.index_switch"]
// signature.exact: true
module {
  func.func @f0(%arg0: index) {
    scf.index_switch %arg0
    case 2 {
      scf.yield
    }
    case 0 {
      scf.yield
    }
    default {
      memref.alloca_scope  {
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(finalize-memref-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/finalize-memref-to-llvm seed=372693966
// id: "a05cff37ffda"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/finalize-memref-to-llvm"
// pass: "finalize-memref-to-llvm"
// pipeline: "builtin.module(finalize-memref-to-llvm)"
// function: "FinalizeMemRefToLLVMConversionPass::runOnOperation"
// source: "MemRefToLLVM.cpp (MLIRMemRefToLLVM)"
// ops: 6
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "finalize-memref-to-llvm"
// signature.symptom: "expects region #_ to have _ or _ blocks"
// signature.context: ["affine.if","memref.alloca_scope"]
// signature.exact: true
#set = affine_set<()[s0] : (s0 floordiv 2 - 2 >= 0)>
module {
  func.func @f0(%arg0: index) {
    affine.if #set()[%arg0] {
      memref.alloca_scope  {
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(finalize-memref-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/finalize-memref-to-llvm seed=1674926632
// id: "bd6100121d86"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/finalize-memref-to-llvm"
// pass: "finalize-memref-to-llvm"
// pipeline: "builtin.module(finalize-memref-to-llvm)"
// function: "FinalizeMemRefToLLVMConversionPass::runOnOperation"
// source: "MemRefToLLVM.cpp (MLIRMemRefToLLVM)"
// ops: 7
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "finalize-memref-to-llvm"
// signature.symptom: "expects region #_ to have _ or _ blocks"
// signature.context: ["memref.alloca_scope","scf.if"]
// signature.exact: true
module {
  func.func @f0(%arg0: i1) {
    scf.if %arg0 {
      memref.alloca_scope  {
      }
    } else {
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(finalize-memref-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-openmp-to-llvm seed=2073677640
// id: "982165ace692"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-openmp-to-llvm"
// pass: "convert-openmp-to-llvm"
// pipeline: "builtin.module(convert-openmp-to-llvm)"
// function: "ConvertOpenMPToLLVMPass::runOnOperation"
// source: "OpenMPToLLVM.cpp (MLIROpenMPToLLVM)"
// ops: 6
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-openmp-to-llvm"
// signature.symptom: "expects region #_ to have _ or _ blocks"
// signature.context: ["memref.alloca_scope","scf.forall"]
// signature.exact: true
module {
  func.func @f7(%arg0: index) {
    scf.forall (%arg1, %arg2, %arg3) in (%arg0, %arg0, 1) {
      memref.alloca_scope  {
      }
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-openmp-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/gpu-to-llvm seed=3202656988
// id: "9ad6040f6fb7"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/gpu-to-llvm"
// pass: "gpu-to-llvm"
// pipeline: "builtin.module(gpu-to-llvm)"
// function: "GpuToLLVMConversionPass::runOnOperation"
// source: "GPUToLLVMConversion.cpp (MLIRGPUToGPURuntimeTransforms)"
// ops: 9
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "gpu-to-llvm"
// signature.symptom: "expects region #_ to have _ or _ blocks"
// signature.context: ["memref.alloca_scope","scf.parallel"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2xi8>, %arg1: i8) {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    scf.parallel (%arg2) = (%c0) to (%c0) step (%c2) {
      memref.alloca_scope  {
        memref.store %arg1, %arg0[%c0] : memref<2xi8>
      }
      scf.reduce
    }
    return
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

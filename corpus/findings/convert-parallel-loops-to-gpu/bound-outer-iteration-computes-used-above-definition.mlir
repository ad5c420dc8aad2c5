// regionfuzz-fault: version=1
// fault: A bound that an outer iteration computes is used above its definition.

// -----
// regionfuzz: version=1 subject=mlir/convert-parallel-loops-to-gpu seed=3545302225
// id: "1b9aaeb834de"
// kind: "invalid-ir"
// property: "dominance"
// subject: "mlir/convert-parallel-loops-to-gpu"
// pass: "convert-parallel-loops-to-gpu"
// pipeline: "builtin.module(convert-parallel-loops-to-gpu)"
// function: "ParallelLoopToGpuPass::runOnOperation"
// source: "SCFToGPUPass.cpp (MLIRSCFToGPU)"
// ops: 14
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-parallel-loops-to-gpu"
// signature.symptom: "operand #_ does not dominate this use"
// signature.context: ["scf.parallel"]
// signature.exact: true
module {
  func.func @f0(%arg0: i1, %arg1: i1) {
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %c5 = arith.constant 5 : index
    %c0 = arith.constant 0 : index
    %0 = scf.parallel (%arg2, %arg3) = (%c3, %c0) to (%c5, %c1) step (%c1, %c2) init (%arg1) -> i1 {
      %1 = scf.parallel (%arg4) = (%c0) to (%c2) step (%c1) init (%arg0) -> i1 {
        %false = arith.constant false
        scf.reduce(%false : i1) {
        ^bb0(%arg5: i1, %arg6: i1):
          scf.reduce.return %arg5 : i1
        }
      } {mapping = [#gpu.loop_dim_map<processor = sequential, map = (d0) -> (d0), bound = (d0) -> (d0)>]}
      scf.reduce(%1 : i1) {
      ^bb0(%arg4: i1, %arg5: i1):
        scf.reduce.return %arg4 : i1
      }
    } {mapping = [#gpu.loop_dim_map<processor = thread_x, map = (d0) -> (d0), bound = (d0) -> (d0)>, #gpu.loop_dim_map<processor = thread_y, map = (d0) -> (d0), bound = (d0) -> (d0)>]}
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-parallel-loops-to-gpu)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// regionfuzz: version=1 subject=mlir/convert-parallel-loops-to-gpu seed=522822963
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0() {
    %idx3 = index.constant 3
    %idx8 = index.constant 8
    affine.for %arg0 = 0 to 3 {
      scf.parallel (%arg1) = (%arg0) to (%idx8) step (%idx3) {
        scf.reduce 
      } {mapping = [#gpu.loop_dim_map<processor = block_x, map = (d0) -> (d0), bound = (d0) -> (d0)>]}
    }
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

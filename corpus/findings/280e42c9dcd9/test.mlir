// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-parallel-loops-to-gpu)' %s \
// RUN: | mlir-opt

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

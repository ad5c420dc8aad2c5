// regionfuzz: version=1 subject=mlir/convert-scf-to-spirv seed=1997427572
// RUN: mlir-opt --run-reproducer %s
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

// regionfuzz: version=1 subject=mlir/convert-scf-to-openmp seed=1668266533
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f2(%arg0: i1, %arg1: index, %arg2: index, %arg3: index, %arg4: i1) -> i1 {
    %idx1 = index.constant 1
    %idx2 = index.constant 2
    %idx0 = index.constant 0
    %idx-1 = index.constant -1
    %0 = scf.parallel (%arg5, %arg6, %arg7) = (%idx1, %arg2, %idx0) to (%arg3, %arg1, %idx-1) step (%idx2, %idx1, %idx1) init (%arg0) -> i1 {
      scf.reduce(%arg4 : i1) {
      ^bb0(%arg8: i1, %arg9: i1):
        %1 = arith.andi %arg8, %arg9 : i1
        scf.reduce.return %1 : i1
      }
    }
    return %0 : i1
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-scf-to-openmp)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// regionfuzz: version=1 subject=mlir/affine-loop-unroll-jam seed=2714808275
module {
  func.func @f2(%arg0: i32, %arg1: i1) -> i32 {
    %0 = affine.for %arg2 = 0 to 4 iter_args(%arg3 = %arg0) -> (i32) {
      %1 = scf.if %arg1 -> (i32) {
        %2:2 = affine.for %arg4 = 0 to 4 iter_args(%arg5 = %arg0, %arg6 = %arg3) -> (i32, i32) {
          affine.yield %arg5, %arg5 : i32, i32
        }
        scf.yield %2#1 : i32
      } else {
        scf.yield %arg3 : i32
      }
      affine.yield %1 : i32
    }
    return %0 : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll-jam))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// RUN: mlir-opt '--pass-pipeline=builtin.module(test-affine-loop-unswitch)' %s \
// RUN: | mlir-opt

#set = affine_set<(d0) : (-((d0 mod 2) floordiv 3) >= 0)>
#set1 = affine_set<(d0) : (d0 * 2 - 3 >= 0)>
module {
  func.func private @opaque1()
  func.func @f2(%arg0: index, %arg1: i8, %arg2: i8) -> i8 {
    %0 = affine.if #set(%arg0) -> i8 {
      affine.if #set1(%arg0) {
      } else {
        func.call @opaque1() : () -> ()
      }
      affine.yield %arg2 : i8
    } else {
      affine.yield %arg1 : i8
    }
    return %0 : i8
  }
}

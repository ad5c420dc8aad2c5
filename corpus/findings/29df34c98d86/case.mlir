// regionfuzz: version=1 subject=mlir/canonicalize seed=1339917561
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f2() -> i32 {
    %0 = ub.poison : i32
    %c2_i32 = arith.constant 2 : i32
    %sum, %overflow = arith.addui_extended %c2_i32, %0 : i32, i1
    return %sum : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

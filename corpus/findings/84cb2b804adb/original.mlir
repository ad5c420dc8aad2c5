// regionfuzz: version=1 subject=mlir/canonicalize seed=1339917561
module {
  func.func @f2() {
    %0 = ub.poison : i32
    %c2_i32 = arith.constant 2 : i32
    %sum, %overflow = arith.addui_extended %c2_i32, %0 : i32, i1
    %1 = arith.extsi %overflow : i1 to i32
    return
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

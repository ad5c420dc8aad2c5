// regionfuzz: version=1 subject=mlir/remove-dead-values seed=788993419
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f2() {
    %true = arith.constant true
    scf.if %true {
      %alloc = memref.alloc() : memref<i32>
    } else {
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values{canonicalize=false})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

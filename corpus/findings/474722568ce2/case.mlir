// regionfuzz: version=1 subject=mlir/remove-dead-values seed=227378551
// RUN: mlir-opt --run-reproducer %s
module {
  func.func private @f0(%arg0: index) {
    %c0 = arith.constant 0 : index
    %0 = arith.cmpi sgt, %arg0, %c0 : index
    scf.if %0 {
      %c1 = arith.constant 1 : index
      func.call @f0(%c1) : (index) -> ()
    } else {
    }
    return
  }
  func.func @f1() {
    %idx0 = index.constant 0
    call @f0(%idx0) : (index) -> ()
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

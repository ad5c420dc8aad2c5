// regionfuzz: version=1 subject=mlir/scf-parallel-loop-fusion seed=3954174651
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func private @opaque2()
  func.func private @opaque3()
  func.func @f4() {
    %c-3 = arith.constant -3 : index
    %c8 = arith.constant 8 : index
    %c3 = arith.constant 3 : index
    scf.parallel (%arg0) = (%c-3) to (%c8) step (%c3) {
      func.call @opaque2() : () -> ()
      scf.reduce 
    }
    scf.parallel (%arg0) = (%c-3) to (%c8) step (%c3) {
      func.call @opaque3() : () -> ()
      scf.reduce 
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(scf-parallel-loop-fusion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// regionfuzz: version=1 subject=mlir/scf-parallel-loop-fusion seed=2434805046
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func private @opaque0()
  func.func private @opaque1()
  func.func @f2() {
    %idx-3 = index.constant -3
    %c1 = arith.constant 1 : index
    scf.parallel (%arg0) = (%idx-3) to (%c1) step (%c1) {
      func.call @opaque0() : () -> ()
      scf.reduce 
    }
    scf.parallel (%arg0) = (%idx-3) to (%c1) step (%c1) {
      func.call @opaque1() : () -> ()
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

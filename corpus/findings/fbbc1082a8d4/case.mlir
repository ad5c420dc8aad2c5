// regionfuzz: version=1 subject=mlir/buffer-deallocation-pipeline seed=1842664404
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f0(%arg0: memref<2xi8> {regionfuzz.value = dense<-128> : tensor<2xi8>}, %arg1: i8 {regionfuzz.value = 1 : i8}) {
    %c0 = arith.constant 0 : index
    %c-6588122883467697005 = arith.constant -6588122883467697005 : index
    %c7924804570290556757 = arith.constant 7924804570290556757 : index
    %c5270498306774157604 = arith.constant 5270498306774157604 : index
    %c0_0 = arith.constant 0 : index
    %alloc = memref.alloc() : memref<2xi8>
    scf.for %arg2 = %c-6588122883467697005 to %c7924804570290556757 step %c5270498306774157604 {
      memref.store %arg1, %arg0[%c0_0] : memref<2xi8>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(buffer-deallocation-pipeline)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

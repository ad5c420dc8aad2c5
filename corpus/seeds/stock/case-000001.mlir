// regionfuzz: version=1 subject=mlir/canonicalize seed=3782962452
module {
  func.func @f0(%arg0: memref<6x6xi8>, %arg1: i8, %arg2: memref<4xi8>) -> i8 {
    %c9_i8 = arith.constant 9 : i8
    %c0_i8 = arith.constant 0 : i8
    %c0 = arith.constant 0 : index
    %idx4 = index.constant 4
    %idx1 = index.constant 1
    %c79_i8 = arith.constant 79 : i8
    affine.for %arg3 = 0 to 3 {
      affine.for %arg4 = 0 to 4 {
        %2 = affine.load %arg0[%arg3, %arg4 + 1] : memref<6x6xi8>
        %3 = arith.addi %2, %c9_i8 : i8
        %4 = affine.load %arg0[%arg3 + 1, %arg4] : memref<6x6xi8>
        %5 = arith.addi %4, %3 : i8
        affine.store %5, %arg0[%arg3 + 2, %arg4 + 1] : memref<6x6xi8>
      }
    }
    %0 = arith.addi %arg1, %c0_i8 : i8
    %alloca = memref.alloca() : memref<4xi8>
    affine.for %arg3 = 0 to 4 {
      affine.store %c79_i8, %alloca[%arg3] : memref<4xi8>
    }
    scf.parallel (%arg3) = (%c0) to (%idx4) step (%idx1) {
      %2 = memref.load %alloca[%arg3] : memref<4xi8>
      memref.store %0, %alloca[%arg3] : memref<4xi8>
      scf.reduce 
    }
    scf.parallel (%arg3) = (%c0) to (%idx4) step (%idx1) {
      %2 = memref.load %alloca[%arg3] : memref<4xi8>
      memref.store %2, %arg2[%arg3] : memref<4xi8>
      scf.reduce 
    }
    %1 = affine.load %alloca[1] : memref<4xi8>
    return %0 : i8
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

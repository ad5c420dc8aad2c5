// regionfuzz: version=1 subject=mlir/sccp seed=3765129710
module {
  func.func @f0(%arg0: index, %arg1: memref<4xindex>, %arg2: memref<4xi16>, %arg3: i16) -> i16 {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c-1_i16 = arith.constant -1 : i16
    %c12_i16 = arith.constant 12 : i16
    %c-136283368916992791 = arith.constant -136283368916992791 : index
    %0 = arith.addi %arg0, %c-136283368916992791 : index
    %c6 = arith.constant 6 : index
    %1 = arith.cmpi sle, %0, %c6 : index
    %2 = scf.if %1 -> (i16) {
      %3 = scf.if %1 -> (i16) {
        %c1 = arith.constant 1 : index
        %4 = scf.for %arg4 = %c0 to %c2 step %c1 iter_args(%arg5 = %c-1_i16) -> (i16) {
          scf.if %1 {
            %5 = arith.addi %arg5, %arg5 : i16
            %6 = scf.if %1 -> (i16) {
              %7 = arith.addi %c-1_i16, %5 : i16
              affine.for %arg6 = 0 to 2 {
                %8 = arith.select %1, %0, %arg6 : index
                %9 = affine.load %arg1[0] : memref<4xindex>
                %10 = arith.addi %9, %8 : index
                affine.store %10, %arg1[0] : memref<4xindex>
              }
              scf.yield %7 : i16
            } else {
              scf.yield %5 : i16
            }
            affine.store %6, %arg2[0] : memref<4xi16>
          }
          scf.yield %c12_i16 : i16
        }
        scf.yield %4 : i16
      } else {
        scf.yield %arg3 : i16
      }
      scf.yield %3 : i16
    } else {
      %c5_i16 = arith.constant 5 : i16
      scf.yield %c5_i16 : i16
    }
    return %2 : i16
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(sccp)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

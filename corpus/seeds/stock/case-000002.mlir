// regionfuzz: version=1 subject=mlir/cse seed=608099829
#map = affine_map<(d0, d1) -> (5, d0 - d1)>
module {
  func.func @f0(%arg0: index, %arg1: index, %arg2: index, %arg3: i1, %arg4: f64, %arg5: memref<4xf64>, %arg6: memref<4xindex>) -> (index, index, index, index) {
    %c0 = arith.constant 0 : index
    %0 = arith.xori %arg0, %c0 : index
    %1 = arith.xori %c0, %arg0 : index
    %c1 = arith.constant 1 : index
    %2 = arith.xori %1, %c1 : index
    %3 = arith.xori %1, %c1 : index
    %4 = arith.xori %arg1, %arg2 : index
    affine.for %arg7 = 0 to 4 {
      affine.for %arg8 = 0 to 2 {
        %c1859696948379350957 = arith.constant 1859696948379350957 : index
        %5 = arith.maxsi %arg8, %c1859696948379350957 : index
        %c0_0 = arith.constant 0 : index
        %c16 = arith.constant 16 : index
        %c4 = arith.constant 4 : index
        scf.for %arg9 = %c0_0 to %c16 step %c4 {
          %6 = affine.min #map(%c16, %arg9)
          %c-9223372036854775807 = arith.constant -9223372036854775807 : index
          %7 = arith.divsi %6, %c-9223372036854775807 : index
          scf.if %arg3 {
            %8 = arith.divf %arg4, %arg4 : f64
            %c-1 = arith.constant -1 : index
            %9 = arith.maxsi %7, %c-1 : index
            %10 = arith.index_cast %9 : index to i64
            %11 = arith.sitofp %10 : i64 to f64
            %12 = arith.addf %8, %11 : f64
            %13 = affine.load %arg5[0] : memref<4xf64>
            %14 = arith.addf %13, %12 : f64
            affine.store %14, %arg5[0] : memref<4xf64>
          }
        }
        affine.store %5, %arg6[0] : memref<4xindex>
      }
    }
    return %0, %2, %3, %4 : index, index, index, index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(cse)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

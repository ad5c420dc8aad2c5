// regionfuzz: version=1 subject=core/early-exits seed=608099829
#map = affine_map<(d0, d1) -> (5, d0 - d1)>
module {
  func.func @f0(%arg0: i64, %arg1: i64, %arg2: f64, %arg3: memref<4xf64>, %arg4: memref<4xi64>) -> (f64, i64, i64) {
    %0 = arith.andi %arg0, %arg1 : i64
    %c3_i64 = arith.constant 3 : i64
    %1 = arith.cmpi ugt, %arg0, %c3_i64 : i64
    %2 = nest.if %1 -> f64 {
      %c0_i64 = arith.constant 0 : i64
      %4 = arith.shli %arg1, %c0_i64 : i64
      %c0_i64_0 = arith.constant 0 : i64
      %c4_i64 = arith.constant 4 : i64
      %c1_i64 = arith.constant 1 : i64
      %5:3 = scf.while (%arg5 = %c4_i64) : (i64) -> (i64, f64, f64) {
        %11 = arith.cmpi sgt, %arg5, %c0_i64_0 : i64
        scf.condition(%11) %arg5, %arg2, %arg2 : i64, f64, f64
      } do {
      ^bb0(%arg5: i64, %arg6: f64, %arg7: f64):
        %c0_i64_1 = arith.constant 0 : i64
        %11 = arith.cmpi ne, %arg5, %c0_i64_1 : i64
        %12 = nest.if %11 -> i64 {
          %c0 = arith.constant 0 : index
          %c16 = arith.constant 16 : index
          %c4 = arith.constant 4 : index
          scf.for %arg8 = %c0 to %c16 step %c4 {
            %16 = affine.min #map(%c16, %arg8)
            %17 = arith.index_castui %16 : index to i32
            %18 = arith.sitofp %17 : i32 to f64
            %19 = arith.truncf %18 : f64 to f32
            %20 = arith.extf %19 : f32 to f64
            affine.store %20, %arg3[0] : memref<4xf64>
          }
          %c1_i64_2 = arith.constant 1 : i64
          nest.yield %c1_i64_2 : i64
        } else {
          %16 = arith.subf %arg6, %arg7 : f64
          %cst = arith.constant 1.000000e+00 : f64
          %17 = arith.cmpf olt, %16, %cst : f64
          %18 = arith.extsi %17 : i1 to i64
          nest.yield %18 : i64
        }
        %13 = arith.subi %arg5, %c1_i64 : i64
        %14 = affine.load %arg4[0] : memref<4xi64>
        %15 = arith.addi %14, %12 : i64
        affine.store %15, %arg4[0] : memref<4xi64>
        scf.yield %13 : i64
      }
      %6 = arith.addf %5#1, %5#2 : f64
      %7 = arith.sitofp %5#0 : i64 to f64
      %8 = arith.addf %6, %7 : f64
      %9 = arith.sitofp %4 : i64 to f64
      %10 = arith.addf %8, %9 : f64
      nest.yield %10 : f64
    } else {
      %cst = arith.constant 5.000000e-01 : f64
      %4 = arith.maximumf %cst, %arg2 : f64
      nest.yield %4 : f64
    }
    %3 = arith.xori %arg1, %0 : i64
    return %2, %3, %3 : f64, i64, i64
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(regionfuzz-early-exits)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// regionfuzz: version=1 subject=mlir/affine-loop-invariant-code-motion seed=3517818245
module {
  memref.global @g0 : memref<4xi64> = dense<[36, 92, 9, -3]>
  func.func @f1(%arg0: i64 {regionfuzz.value = -5434248888069759931 : i64}, %arg1: index {regionfuzz.value = 2147483654 : index}, %arg2: f32 {regionfuzz.value = 4.250000e+00 : f32}, %arg3: i8 {regionfuzz.value = 8 : i8}, %arg4: i8 {regionfuzz.value = 3 : i8}, %arg5: memref<4xi8> {regionfuzz.value = dense<[6, 4, 6, 3]> : tensor<4xi8>}, %arg6: memref<4xf32> {regionfuzz.value = dense<[2.750000e+00, 6.000000e+00, -2.500000e-01, 1.000000e-01]> : tensor<4xf32>}, %arg7: memref<4xi8> {regionfuzz.value = dense<[115, 0, 4, 8]> : tensor<4xi8>}, %arg8: memref<4x4xi8> {regionfuzz.value = dense<[[1, 4, 0, 6], [6, 4, 0, 0], [3, 109, 3, 2], [-1, 0, 4, 7]]> : tensor<4x4xi8>}, %arg9: memref<4xindex> {regionfuzz.value = dense<[6, 4, 1, 3]> : tensor<4xindex>}, %arg10: i1 {regionfuzz.value = false}, %arg11: memref<4x4xi8> {regionfuzz.value = dense<[[127, 5, 127, 9], [0, -1, 0, 6], [-1, 8, 4, 9], [127, -1, 1, -2]]> : tensor<4x4xi8>}) -> (i64, i1, i64) {
    %c9223372036854775807_i64 = arith.constant 9223372036854775807 : i64
    %c3 = arith.constant 3 : index
    %0 = arith.andi %arg1, %c3 : index
    %c1 = arith.constant 1 : index
    %1 = arith.addi %0, %c1 : index
    %c6 = arith.constant 6 : index
    %2 = arith.remui %arg1, %c6 : index
    %c64_i8 = arith.constant 64 : i8
    %c1_i8 = arith.constant 1 : i8
    %cst = arith.constant 1.000000e+00 : f32
    %c1_i64 = arith.constant 1 : i64
    %c13 = arith.constant 13 : index
    %3 = arith.remui %2, %c13 : index
    %c2 = arith.constant 2 : index
    %4 = arith.addi %3, %c2 : index
    %c5 = arith.constant 5 : index
    %5 = arith.remui %2, %c5 : index
    %c-1 = arith.constant -1 : index
    %6 = arith.addi %5, %c-1 : index
    %c0_i8 = arith.constant 0 : i8
    %c3_i8 = arith.constant 3 : i8
    %c-1_i8 = arith.constant -1 : i8
    %c9_i8 = arith.constant 9 : i8
    %c6_i8 = arith.constant 6 : i8
    %7 = memref.get_global @g0 : memref<4xi64>
    %sum, %overflow = arith.addui_extended %arg0, %c9223372036854775807_i64 : i64, i1
    affine.for %arg12 = 1 to %1 step 3 {
      %8 = arith.shli %1, %c3 : index
      %9:2 = affine.for %arg13 = %2 to 2 iter_args(%arg14 = %arg4, %arg15 = %c1_i64) -> (i8, i64) {
        %cst_0 = arith.constant -7.250000e+00 : f32
        %19 = arith.addf %cst_0, %arg2 : f32
        %20 = arith.muli %c64_i8, %arg3 : i8
        %21 = arith.muli %arg4, %c1_i8 : i8
        %22 = arith.cmpf olt, %arg2, %cst : f32
        %23 = arith.extsi %22 : i1 to i64
        %cst_1 = arith.constant 5.000000e-01 : f32
        %24 = arith.addf %19, %cst_1 : f32
        %25 = arith.cmpf olt, %24, %cst : f32
        %26 = arith.extsi %25 : i1 to i64
        %27 = arith.addi %23, %26 : i64
        %28 = arith.extui %21 : i8 to i64
        %29 = arith.addi %27, %28 : i64
        %30 = arith.subi %arg14, %20 : i8
        %31 = arith.subi %arg15, %29 : i64
        affine.yield %30, %31 : i8, i64
      }
      affine.for %arg13 = %4 to 11 step 4 {
        %19 = arith.andi %4, %c3 : index
        %20 = arith.shli %arg13, %19 : index
        affine.for %arg14 = %1 to %6 {
          %26 = arith.index_castui %arg14 : index to i16
          %27 = arith.uitofp %26 : i16 to f32
          %28 = affine.load %arg5[1] : memref<4xi8>
          %29 = arith.subi %9#0, %c0_i8 : i8
          %30 = arith.addi %29, %28 : i8
          %31 = affine.load %arg6[0] : memref<4xf32>
          %32 = arith.addf %31, %27 : f32
          affine.store %32, %arg6[0] : memref<4xf32>
          affine.store %30, %arg7[0] : memref<4xi8>
        }
        %21 = arith.divui %9#0, %c3_i8 : i8
        affine.store %9#0, %arg5[%arg13 mod 4] : memref<4xi8>
        affine.store %c-1_i8, %arg8[%arg13 mod 4, %arg13 mod 4] : memref<4x4xi8>
        %22 = arith.index_castui %21 : i8 to index
        %23 = arith.addi %20, %22 : index
        %24 = affine.load %arg9[0] : memref<4xindex>
        %25 = arith.addi %24, %23 : index
        affine.store %25, %arg9[0] : memref<4xindex>
      }
      %10 = scf.if %arg10 -> (i8) {
        %19 = arith.subi %9#0, %c9_i8 : i8
        scf.yield %19 : i8
      } else {
        scf.yield %c6_i8 : i8
      }
      %11 = affine.load %arg11[%arg12, (symbol(%5) * 2) mod 4] : memref<4x4xi8>
      %12 = affine.load %arg11[%arg12, (%arg12 + 3) ceildiv 3] : memref<4x4xi8>
      %13 = arith.addi %12, %11 : i8
      %14 = arith.addi %13, %10 : i8
      %15 = arith.extsi %14 : i8 to i64
      %16 = arith.xori %9#1, %15 : i64
      %17 = arith.index_cast %8 : index to i64
      %18 = arith.addi %16, %17 : i64
      affine.store %18, %7[0] : memref<4xi64>
    }
    return %sum, %overflow, %sum : i64, i1, i64
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-invariant-code-motion))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

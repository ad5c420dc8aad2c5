// regionfuzz-fault: version=1
// fault: Splitting a `delinearize_index` of a `linearize_index` crashes in some runs.

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=178006912
// id: "8f0ac632f718"
// kind: "crash"
// property: "survives"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize{top-down=false region-simplify=disabled max-num-rewrites=8 max-iterations=3})"
// blame: "SplitDelinearizeSpanningLastLinearizeArg"
// source: "AffineOps.cpp (MLIRAffineDialect)"
// ops: 230
// stock: true
// flaky: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "SplitDelinearizeSpanningLastLinearizeArg"
// signature.symptom: "Segmentation fault"
// signature.exact: true
// signature.partial: true
#map = affine_map<(d0, d1) -> (d0 floordiv 6 - d1)>
#map1 = affine_map<(d0) -> (d0 floordiv 6)>
#map2 = affine_map<(d0) -> (6, d0 + 2, d0)>
#map3 = affine_map<(d0) -> (0)>
#map4 = affine_map<(d0) -> ((d0 ceildiv 8) floordiv 2 - 2)>
module {
  func.func @f0(%arg0: i64, %arg1: memref<i32>, %arg2: f32, %arg3: i64, %arg4: f32, %arg5: i32, %arg6: i32, %arg7: memref<4xindex>, %arg8: memref<4xi64>, %arg9: memref<6xi32>, %arg10: memref<6xi32>, %arg11: memref<6xi32>) {
    %c65535_i64 = arith.constant 65535 : i64
    %c7_i64 = arith.constant 7 : i64
    %c65536_i64 = arith.constant 65536 : i64
    %cst = arith.constant 1.000000e+00 : f32
    %true = arith.constant true
    %c470923766_i32 = arith.constant 470923766 : i32
    %c1 = arith.constant 1 : index
    %c2_i32 = arith.constant 2 : i32
    %c1_i32 = arith.constant 1 : i32
    %c3_i32 = arith.constant 3 : i32
    %c8_i32 = arith.constant 8 : i32
    %c7_i32 = arith.constant 7 : i32
    %c-1_i32 = arith.constant -1 : i32
    %c7 = arith.constant 7 : index
    %c-1_i64 = arith.constant -1 : i64
    %c8388607_i64 = arith.constant 8388607 : i64
    %c4_i32 = arith.constant 4 : i32
    %c12 = arith.constant 12 : index
    %c3 = arith.constant 3 : index
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %c-1 = arith.constant -1 : index
    %c35184372088832_i64 = arith.constant 35184372088832 : i64
    %0 = arith.maxsi %c65535_i64, %arg0 : i64
    affine.for %arg12 = 0 to 3 {
      %c-1_0 = arith.constant -1 : index
      %1 = arith.muli %arg12, %c-1_0 : index
      affine.for %arg13 = 0 to 6 {
        %14 = arith.shrui %arg13, %arg13 : index
        %15 = affine.for %arg14 = 0 to 2 iter_args(%arg15 = %c-1_i64) -> (i64) {
          %28:2 = affine.for %arg16 = 0 to 1 iter_args(%arg17 = %c470923766_i32, %arg18 = %c1) -> (i32, index) {
            %47 = affine.load %arg1[] : memref<i32>
            %48 = arith.cmpf olt, %arg2, %arg2 : f32
            %49 = arith.muli %arg3, %c7_i64 : i64
            %50 = arith.cmpi ne, %49, %0 : i64
            %51:2 = scf.if %50 -> (i1, f32) {
              %63:2 = scf.if %50 -> (i1, f32) {
                %64 = scf.if %50 -> (i1) {
                  %65 = arith.subf %arg2, %arg2 : f32
                  %66 = arith.cmpf true, %65, %65 : f32
                  scf.yield %66 : i1
                } else {
                  %low, %high = arith.mului_extended %c65536_i64, %0 : i64
                  %65 = arith.divf %arg4, %arg2 : f32
                  %66 = arith.trunci %low : i64 to i1
                  %67 = arith.addi %50, %66 : i1
                  %68 = arith.trunci %high : i64 to i1
                  %69 = arith.addi %67, %68 : i1
                  %70 = arith.cmpf olt, %65, %cst : f32
                  %71 = arith.addi %69, %70 : i1
                  scf.yield %71 : i1
                }
                scf.yield %64, %arg4 : i1, f32
              } else {
                %64 = affine.apply #map(%arg16, %arg13)
                %65 = arith.maxnumf %arg4, %arg4 : f32
                %66 = arith.index_cast %64 : index to i64
                %67 = arith.sitofp %66 : i64 to f32
                %68 = arith.addf %65, %67 : f32
                scf.yield %50, %68 : i1, f32
              }
              scf.yield %63#0, %63#1 : i1, f32
            } else {
              scf.yield %true, %arg4 : i1, f32
            }
            %52 = affine.apply #map1(%arg16)
            %53 = arith.maximumf %51#1, %51#1 : f32
            %54 = arith.cmpf olt, %53, %cst : f32
            %55 = arith.index_castui %54 : i1 to index
            %56 = arith.addi %52, %55 : index
            %57 = arith.index_castui %51#0 : i1 to index
            %58 = arith.addi %56, %57 : index
            %59 = arith.index_castui %48 : i1 to index
            %60 = arith.subi %58, %59 : index
            %61 = arith.addi %arg17, %47 : i32
            %62 = arith.subi %arg18, %60 : index
            affine.yield %61, %62 : i32, index
          }
          %c0 = arith.constant 0 : index
          %c1_1 = arith.constant 1 : index
          %cst_2 = arith.constant 0x7F800000 : f32
          %29:4 = scf.for %arg16 = %c0 to %c1 step %c1_1 iter_args(%arg17 = %arg5, %arg18 = %c2_i32, %arg19 = %0, %arg20 = %cst_2) -> (i32, i32, i64, f32) {
            %47 = arith.subf %arg2, %arg2 : f32
            %c32768_i32 = arith.constant 32768 : i32
            %48 = arith.andi %arg18, %c32768_i32 : i32
            %49 = arith.addi %arg17, %48 : i32
            %50 = arith.addf %arg20, %47 : f32
            scf.yield %49, %c1_i32, %arg19, %50 : i32, i32, i64, f32
          }
          %30 = affine.for %arg16 = 0 to 1 iter_args(%arg17 = %c1) -> (index) {
            %47 = arith.cmpi ule, %29#1, %arg5 : i32
            %48 = arith.divsi %arg6, %c3_i32 : i32
            %c-7256378618561892562 = arith.constant -7256378618561892562 : index
            %49:3 = affine.for %arg18 = 0 to 1 iter_args(%arg19 = %48, %arg20 = %c8_i32, %arg21 = %c-7256378618561892562) -> (i32, i32, index) {
              %53 = arith.maxsi %arg20, %c7_i32 : i32
              %54 = arith.muli %48, %c-1_i32 : i32
              %55 = affine.max #map2(%arg18)
              %56 = arith.addi %arg19, %54 : i32
              %57 = arith.addi %arg21, %55 : index
              affine.yield %56, %53, %57 : i32, i32, index
            }
            %low, %high = arith.mulsi_extended %49#1, %c-1_i32 : i32
            %50 = scf.if %47 -> (index) {
              %53 = arith.index_castui %high : i32 to index
              %54 = arith.index_cast %53 : index to i32
              %55 = arith.trunci %54 : i32 to i8
              %56 = arith.extsi %55 : i8 to i32
              %57 = arith.subi %low, %49#0 : i32
              %58 = arith.addi %57, %56 : i32
              %59 = arith.index_cast %58 : i32 to index
              %60 = arith.addi %49#2, %59 : index
              scf.yield %60 : index
            } else {
              %53 = affine.apply #map3(%arg12)
              scf.yield %53 : index
            }
            %c0_3 = arith.constant 0 : index
            %51 = arith.muli %c0_3, %50 : index
            %52 = arith.addi %arg17, %51 : index
            affine.yield %52 : index
          }
          %31 = arith.andi %30, %c7 : index
          %32:3 = affine.delinearize_index %31 into (1, 4, 2) : index, index, index
          %33 = arith.addi %32#2, %32#1 : index
          %34 = arith.addi %33, %32#0 : index
          %35 = arith.addi %34, %28#1 : index
          %36 = arith.index_cast %35 : index to i64
          %37 = arith.sitofp %36 : i64 to f32
          %38 = arith.addf %29#3, %37 : f32
          %39 = arith.cmpf olt, %38, %cst : f32
          %40 = arith.extui %39 : i1 to i64
          %41 = arith.addi %29#2, %40 : i64
          %42 = arith.extui %29#0 : i32 to i64
          %43 = arith.addi %41, %42 : i64
          %44 = arith.extsi %28#0 : i32 to i64
          %45 = arith.subi %43, %44 : i64
          %46 = arith.addi %arg15, %45 : i64
          affine.yield %46 : i64
        }
        %c4_i64 = arith.constant 4 : i64
        %16 = arith.shli %arg0, %c4_i64 : i64
        %17 = arith.trunci %16 : i64 to i8
        %18 = arith.sitofp %17 : i8 to f32
        %19 = arith.extf %18 : f32 to f64
        %20 = arith.truncf %19 : f64 to f32
        %21 = arith.cmpf olt, %20, %cst : f32
        %22 = arith.extsi %21 : i1 to i64
        %23 = arith.subi %15, %22 : i64
        %24 = affine.load %arg7[0] : memref<4xindex>
        %25 = arith.addi %24, %14 : index
        affine.store %25, %arg7[0] : memref<4xindex>
        %26 = affine.load %arg8[0] : memref<4xi64>
        %27 = arith.subi %26, %23 : i64
        affine.store %27, %arg8[0] : memref<4xi64>
      }
      %2 = affine.for %arg13 = 0 to 6 iter_args(%arg14 = %arg6) -> (i32) {
        %14 = affine.load %arg9[%arg13] : memref<6xi32>
        %15 = arith.maxsi %c8388607_i64, %arg3 : i64
        %16 = arith.addi %arg14, %14 : i32
        %17 = arith.trunci %15 : i64 to i32
        %18 = arith.addi %16, %17 : i32
        affine.yield %18 : i32
      }
      affine.for %arg13 = 0 to 6 {
        %14 = affine.load %arg10[%arg13] : memref<6xi32>
        %15 = arith.addi %14, %c4_i32 : i32
        affine.store %15, %arg11[%arg13] : memref<6xi32>
      }
      %3 = arith.index_castui %2 : i32 to index
      %4 = affine.for %arg13 = 0 to 5 iter_args(%arg14 = %3) -> (index) {
        %14 = affine.apply #map4(%arg13)
        %15 = arith.maxui %14, %c12 : index
        %false = arith.constant false
        %16 = scf.if %false -> (index) {
          %27 = arith.cmpi uge, %arg5, %arg6 : i32
          %28 = scf.if %27 -> (index) {
            %29:2 = scf.if %27 -> (index, index) {
              %31:2 = scf.if %27 -> (index, index) {
                %c1_3 = arith.constant 1 : index
                %c2 = arith.constant 2 : index
                %32 = affine.linearize_index [%c1_3, %c2, %c3] by (3, 3, 4) : index
                %33:3 = affine.delinearize_index %32 into (3, 4) : index, index, index
                %34 = arith.addi %33#2, %33#1 : index
                scf.yield %33#0, %34 : index, index
              } else {
                scf.yield %1, %c-9223372036854775808 : index, index
              }
              scf.yield %31#0, %31#1 : index, index
            } else {
              scf.yield %1, %1 : index, index
            }
            %30 = arith.addi %29#1, %29#0 : index
            scf.yield %30 : index
          } else {
            %c4307416483698053800 = arith.constant 4307416483698053800 : index
            scf.yield %c4307416483698053800 : index
          }
          scf.yield %28 : index
        } else {
          scf.yield %c-1 : index
        }
        %cst_1 = arith.constant 1.000000e+00 : f32
        %17 = affine.for %arg15 = 0 to 2 iter_args(%arg16 = %cst_1) -> (f32) {
          %27 = arith.mulf %arg4, %arg4 : f32
          %cst_3 = arith.constant 5.000000e-01 : f32
          %28 = arith.addf %27, %cst_3 : f32
          %29:2 = affine.for %arg17 = 0 to 1 iter_args(%arg18 = %arg4, %arg19 = %16) -> (f32, index) {
            %cst_4 = arith.constant 0x4B800000 : f32
            %37 = arith.mulf %arg4, %cst_4 : f32
            %c-9223372036854775807_i64 = arith.constant -9223372036854775807 : i64
            %38 = arith.muli %c-9223372036854775807_i64, %0 : i64
            %39:3 = affine.delinearize_index %arg17 into (4, 2) : index, index, index
            %40 = affine.linearize_index disjoint [%39#0, %39#1, %39#2] by (4, 2) : index
            %41:3 = affine.delinearize_index %40 into (2, 4, 3) : index, index, index
            %42 = arith.addi %41#2, %41#1 : index
            %43 = arith.addi %42, %41#0 : index
            %44 = arith.index_castui %38 : i64 to index
            %45 = arith.subi %43, %44 : index
            %46 = arith.addf %arg18, %37 : f32
            %47 = arith.subi %arg19, %45 : index
            affine.yield %46, %47 : f32, index
          }
          %30 = arith.cmpi ne, %29#1, %16 : index
          %31 = arith.select %30, %0, %arg3 : i64
          %32 = arith.maxsi %c35184372088832_i64, %31 : i64
          %33 = arith.sitofp %32 : i64 to f32
          %34 = arith.addf %29#0, %33 : f32
          %35 = arith.addf %28, %34 : f32
          %36 = arith.addf %arg16, %35 : f32
          affine.yield %36 : f32
        }
        %c1_i32_2 = arith.constant 1 : i32
        %18 = arith.muli %2, %c1_i32_2 : i32
        %19 = arith.mulf %arg4, %arg4 : f32
        %20 = arith.maxnumf %17, %19 : f32
        %21 = arith.sitofp %18 : i32 to f32
        %22 = arith.addf %20, %21 : f32
        %23 = arith.cmpf olt, %22, %cst : f32
        %24 = arith.index_castui %23 : i1 to index
        %25 = arith.addi %15, %24 : index
        %26 = arith.addi %arg14, %25 : index
        affine.yield %26 : index
      }
      %5 = affine.load %arg11[%arg12] : memref<6xi32>
      %6 = arith.mulf %arg4, %arg4 : f32
      %7 = arith.sitofp %5 : i32 to f32
      %8 = arith.addf %6, %7 : f32
      %9 = arith.cmpf olt, %8, %cst : f32
      %10 = arith.index_cast %9 : i1 to index
      %11 = arith.subi %4, %10 : index
      %12 = affine.load %arg7[1] : memref<4xindex>
      %13 = arith.addi %12, %11 : index
      affine.store %13, %arg7[1] : memref<4xindex>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize{top-down=false region-simplify=disabled max-num-rewrites=8 max-iterations=3})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

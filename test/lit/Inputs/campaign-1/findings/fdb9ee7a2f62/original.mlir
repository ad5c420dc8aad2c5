// regionfuzz: version=1 subject=mlir/affine-loop-invariant-code-motion seed=1328693247
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (d0 * 2)>
module {
  func.func @f0(%arg0: index, %arg1: i32, %arg2: i32, %arg3: i8, %arg4: index, %arg5: memref<2xi32>, %arg6: memref<2xi32>, %arg7: i32, %arg8: memref<3xi32>, %arg9: memref<3xi32>, %arg10: i1, %arg11: i1) -> (i32, i32, i32, index) {
    %c5 = arith.constant 5 : index
    %0 = arith.remui %arg0, %c5 : index
    %c2 = arith.constant 2 : index
    %1 = arith.addi %0, %c2 : index
    %c64_i32 = arith.constant 64 : i32
    %c9_i32 = arith.constant 9 : i32
    %c34_i8 = arith.constant 34 : i8
    %true = arith.constant true
    %idx1 = index.constant 1
    %c-1_i8 = arith.constant -1 : i8
    %idx-4 = index.constant -4
    %c3_i32 = arith.constant 3 : i32
    %c0 = arith.constant 0 : index
    %c11 = arith.constant 11 : index
    %c-2_i32 = arith.constant -2 : i32
    %c-1_i32 = arith.constant -1 : i32
    %c-5_i32 = arith.constant -5 : i32
    %2 = arith.andi %arg4, %idx1 : index
    %c128 = arith.constant 128 : index
    %c256_i32 = arith.constant 256 : i32
    %idx272573511285341156 = index.constant 272573511285341156
    %idx3 = index.constant 3
    %idx9007199254740992 = index.constant 9007199254740992
    %c12 = arith.constant 12 : index
    %idx-2 = index.constant -2
    %c-9223372036854775807 = arith.constant -9223372036854775807 : index
    %c127_i32 = arith.constant 127 : i32
    %c0_i32 = arith.constant 0 : i32
    %c-2147483648_i32 = arith.constant -2147483648 : i32
    %c2_i32 = arith.constant 2 : i32
    %c7_i32 = arith.constant 7 : i32
    %3:4 = affine.for %arg12 = #map(%1) to 5 step 2 iter_args(%arg13 = %arg1, %arg14 = %c64_i32, %arg15 = %arg2, %arg16 = %idx-4) -> (i32, i32, i32, index) {
      %4 = arith.minsi %arg15, %c9_i32 : i32
      %5 = arith.cmpi slt, %arg3, %c34_i8 : i8
      %6:2 = scf.if %5 -> (index, index) {
        %12 = arith.andi %arg15, %arg13 : i32
        %c0_0 = arith.constant 0 : index
        %13:2 = affine.for %arg17 = 0 to 3 iter_args(%arg18 = %arg4, %arg19 = %c0_0) -> (index, index) {
          %14 = arith.addi %0, %arg12 : index
          %15:2 = affine.for %arg20 = 0 to 3 iter_args(%arg21 = %arg11, %arg22 = %c12) -> (i1, index) {
            %22 = arith.ori %5, %5 : i1
            %alloc = memref.alloc(%c2) : memref<?xi32>
            affine.for %arg23 = 0 to 2 {
              %36 = affine.load %arg5[%arg23] : memref<2xi32>
              affine.store %36, %alloc[%arg23] : memref<?xi32>
            }
            %23 = affine.for %arg23 = 0 to 2 iter_args(%arg24 = %12) -> (i32) {
              %36 = affine.load %alloc[%arg23] : memref<?xi32>
              %c2_i32_1 = arith.constant 2 : i32
              %37 = arith.shrui %arg24, %c2_i32_1 : i32
              %38 = arith.addi %37, %36 : i32
              affine.yield %38 : i32
            }
            %24 = scf.if %5 -> (i1) {
              scf.yield %22 : i1
            } else {
              scf.yield %true : i1
            }
            %25:4 = affine.for %arg23 = 0 to 2 iter_args(%arg24 = %24, %arg25 = %24, %arg26 = %24, %arg27 = %c11) -> (i1, i1, i1, index) {
              %36 = index.add %arg23, %idx1
              %37 = arith.remui %arg3, %c-1_i8 : i8
              %38 = affine.load %arg6[0] : memref<2xi32>
              %39 = arith.cmpi ne, %arg7, %4 : i32
              %40 = scf.if %39 -> (index) {
                %50 = affine.apply #map1(%arg17)
                %51 = index.add %idx-4, %50
                %52 = arith.ceildivsi %23, %c3_i32 : i32
                %53 = arith.index_castui %52 : i32 to index
                %54 = arith.addi %51, %53 : index
                scf.yield %54 : index
              } else {
                scf.yield %c0 : index
              }
              %41 = scf.if %arg26 -> (memref<3xi32>) {
                scf.yield %arg8 : memref<3xi32>
              } else {
                scf.yield %arg9 : memref<3xi32>
              }
              %42 = affine.load %41[%arg23] : memref<3xi32>
              %43 = arith.subi %42, %38 : i32
              %44 = arith.index_castui %43 : i32 to index
              %45 = arith.subi %40, %44 : index
              %46 = arith.addi %45, %36 : index
              %47 = arith.index_cast %37 : i8 to index
              %48 = arith.addi %46, %47 : index
              %49 = arith.addi %arg27, %48 : index
              affine.yield %arg25, %arg25, %39, %49 : i1, i1, i1, index
            }
            %c2147483646_i32 = arith.constant 2147483646 : i32
            %26:3 = affine.for %arg23 = 0 to 2 iter_args(%arg24 = %c-2_i32, %arg25 = %c2147483646_i32, %arg26 = %25#3) -> (i32, i32, index) {
              %low_1, %high_2 = arith.mulsi_extended %arg24, %c-1_i32 : i32
              %36 = scf.if %arg10 -> (i32) {
                %49 = arith.addi %arg2, %23 : i32
                scf.yield %49 : i32
              } else {
                %c3_i32_3 = arith.constant 3 : i32
                %49 = arith.andi %23, %c3_i32_3 : i32
                %50 = arith.addi %49, %c-5_i32 : i32
                %51 = arith.remsi %arg2, %50 : i32
                scf.yield %51 : i32
              }
              %c-3_i32 = arith.constant -3 : i32
              %37 = arith.addi %12, %c-3_i32 : i32
              %38 = affine.for %arg27 = 0 to %2 iter_args(%arg28 = %idx-2) -> (index) {
                %49 = arith.muli %arg27, %c128 : index
                %true_3 = arith.constant true
                %50 = arith.addi %arg11, %true_3 : i1
                %51 = arith.addi %23, %c256_i32 : i32
                %52:3 = affine.for %arg29 = 0 to 1 iter_args(%arg30 = %arg3, %arg31 = %1, %arg32 = %c12) -> (i8, index, index) {
                  %c67_i8 = arith.constant 67 : i8
                  %61 = arith.addi %arg30, %c67_i8 : i8
                  %62 = arith.muli %49, %arg4 overflow<nsw> : index
                  %63:2 = affine.for %arg33 = 0 to 1 iter_args(%arg34 = %62, %arg35 = %arg20) -> (index, index) {
                    %69 = arith.addi %idx272573511285341156, %arg33 : index
                    %70 = arith.remui %arg12, %idx3 : index
                    %idx1_4 = index.constant 1
                    %71 = arith.addi %70, %idx1_4 : index
                    %72 = scf.index_switch %71 -> index 
                    case 3 {
                      %79 = arith.ori %arg7, %51 : i32
                      %80 = arith.index_cast %79 : i32 to index
                      scf.yield %80 : index
                    }
                    case 2 {
                      %c-2147483648_i32_5 = arith.constant -2147483648 : i32
                      %79 = arith.addi %c-2147483648_i32_5, %51 : i32
                      %80 = arith.index_castui %79 : i32 to index
                      scf.yield %80 : index
                    }
                    default {
                      %c7 = arith.constant 7 : index
                      %79 = arith.addi %c7, %71 overflow<nuw> : index
                      %80 = arith.muli %idx9007199254740992, %arg4 : index
                      %81 = arith.addi %80, %79 : index
                      scf.yield %81 : index
                    }
                    %73 = arith.addi %arg20, %72 : index
                    %74 = arith.ori %arg3, %c-1_i8 : i8
                    %75 = arith.index_cast %74 : i8 to index
                    %76 = arith.addi %73, %75 : index
                    %77 = arith.addi %arg34, %69 : index
                    %78 = arith.addi %arg35, %76 : index
                    affine.yield %77, %78 : index, index
                  }
                  %64 = arith.addi %63#1, %idx1 : index
                  %idx-1167624866034387981 = index.constant -1167624866034387981
                  %65 = index.minu %64, %idx-1167624866034387981
                  %66 = arith.addi %arg30, %61 : i8
                  %67 = arith.addi %arg31, %63#0 : index
                  %68 = arith.addi %arg32, %65 : index
                  affine.yield %66, %67, %68 : i8, index, index
                }
                %c4_i16 = arith.constant 4 : i16
                %53 = index.casts %c4_i16 : i16 to index
                %54 = arith.addi %53, %52#2 : index
                %55 = arith.addi %54, %52#1 : index
                %56 = arith.index_cast %52#0 : i8 to index
                %57 = arith.addi %55, %56 : index
                %58 = arith.index_castui %50 : i1 to index
                %59 = arith.addi %57, %58 : index
                %60 = arith.addi %arg28, %59 : index
                affine.yield %60 : index
              }
              %39 = arith.ori %25#2, %25#2 : i1
              %40 = arith.addi %arg24, %37 : i32
              %41 = arith.index_cast %39 : i1 to index
              %42 = arith.addi %38, %41 : index
              %43 = arith.index_cast %36 : i32 to index
              %44 = arith.addi %42, %43 : index
              %45 = arith.index_castui %high_2 : i32 to index
              %46 = arith.addi %44, %45 : index
              %47 = arith.addi %arg25, %low_1 : i32
              %48 = arith.addi %arg26, %46 : index
              affine.yield %40, %47, %48 : i32, i32, index
            }
            %27 = arith.muli %26#2, %c-9223372036854775807 : index
            %28 = arith.index_cast %26#1 : i32 to index
            %29 = arith.addi %27, %28 : index
            %30 = arith.index_cast %26#0 : i32 to index
            %31 = arith.addi %29, %30 : index
            %32 = arith.index_cast %25#1 : i1 to index
            %33 = arith.addi %31, %32 : index
            %34 = arith.addi %arg21, %25#0 : i1
            %35 = arith.subi %arg22, %33 : index
            affine.yield %34, %35 : i1, index
          }
          affine.store %c127_i32, %arg9[%arg12 - 2] : memref<3xi32>
          %16 = arith.muli %15#1, %c0 : index
          %17 = index.mul %16, %16
          %18 = arith.subi %arg18, %17 : index
          %19 = arith.index_cast %15#0 : i1 to index
          %20 = arith.addi %14, %19 : index
          %21 = arith.addi %arg19, %20 : index
          affine.yield %18, %21 : index, index
        }
        scf.yield %13#0, %13#1 : index, index
      } else {
        %12 = arith.shrsi %4, %c0_i32 : i32
        %13 = arith.index_castui %12 : i32 to index
        scf.yield %13, %c0 : index, index
      }
      %7 = arith.cmpi uge, %2, %c0 : index
      %8 = scf.if %7 -> (i32) {
        %12 = arith.ori %arg2, %c-2147483648_i32 : i32
        scf.yield %12 : i32
      } else {
        scf.yield %c2_i32 : i32
      }
      %9 = arith.ori %c2_i32, %8 : i32
      %low, %high = arith.mului_extended %9, %c7_i32 : i32
      %10 = arith.addi %6#1, %6#0 : index
      %11 = arith.addi %arg16, %10 : index
      affine.yield %high, %low, %arg13, %11 : i32, i32, i32, index
    }
    return %3#0, %3#1, %3#2, %3#3 : i32, i32, i32, index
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

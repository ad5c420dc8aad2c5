// regionfuzz: version=1 subject=core/licm seed=608099829
#set = affine_set<(d0)[s0] : (s0 - 5 >= 0, d0 mod 4 - 2 >= 0)>
module {
  func.func @f0(%arg0: index, %arg1: index, %arg2: i64, %arg3: memref<4xindex>, %arg4: memref<4xi64>) -> index {
    %c7 = arith.constant 7 : index
    %0 = arith.andi %arg0, %c7 : index
    %c12 = arith.constant 12 : index
    %1 = arith.maxsi %arg0, %c12 : index
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    scf.for unsigned %arg5 = %c0 to %c2 step %c1 {
      %3 = arith.xori %arg1, %arg5 : index
      %c0_0 = arith.constant 0 : index
      %c3 = arith.constant 3 : index
      %c1_1 = arith.constant 1 : index
      scf.for %arg6 = %c0_0 to %c3 step %c1_1 {
        %c-1 = arith.constant -1 : index
        %6 = arith.remsi %arg6, %c-1 : index
        %7 = affine.if #set(%0)[%0] -> index {
          %c7_4 = arith.constant 7 : index
          %18 = arith.andi %arg6, %c7_4 : index
          %c1_5 = arith.constant 1 : index
          %19 = arith.addi %18, %c1_5 : index
          %20 = arith.divsi %6, %19 : index
          %c0_6 = arith.constant 0 : index
          %c3_7 = arith.constant 3 : index
          %c1_8 = arith.constant 1 : index
          %21 = nest.loop(%c3_7, %20) -> index {
          ^bb0(%arg7: index, %arg8: index):
            %22 = arith.subi %arg7, %c1_8 : index
            %23 = arith.cmpi slt, %c0_6, %arg7 : index
            cf.cond_br %23, ^bb2, ^bb1
          ^bb1:  // pred: ^bb0
            nest.break 1 %arg8 : index
          ^bb2:  // pred: ^bb0
            %c5 = arith.constant 5 : index
            %24 = arith.cmpi ne, %20, %c5 : index
            nest.if %24 {
              nest.continue 2 %22, %6 : index, index
            }
            nest.continue 1 %22, %arg8 : index, index
          }
          affine.yield %21 : index
        } else {
          %from_elements_4 = tensor.from_elements %arg2, %arg2, %arg2, %arg2 : tensor<4xi64>
          %18 = affine.for %arg7 = 0 to 2 iter_args(%arg8 = %from_elements_4) -> (tensor<4xi64>) {
            %c1_9 = arith.constant 1 : index
            %extracted_slice = tensor.extract_slice %arg8[%c1_9] [2] [1] : tensor<4xi64> to tensor<2xi64>
            %c0_10 = arith.constant 0 : index
            %inserted = tensor.insert %arg2 into %extracted_slice[%c0_10] : tensor<2xi64>
            %inserted_slice = tensor.insert_slice %inserted into %arg8[%c1_9] [2] [1] : tensor<2xi64> into tensor<4xi64>
            %c0_11 = arith.constant 0 : index
            %21 = arith.shrui %arg7, %c0_11 : index
            %22 = affine.load %arg3[0] : memref<4xindex>
            %23 = arith.addi %22, %21 : index
            affine.store %23, %arg3[0] : memref<4xindex>
            affine.yield %inserted_slice : tensor<4xi64>
          }
          %c0_5 = arith.constant 0 : index
          %c4_6 = arith.constant 4 : index
          %c1_7 = arith.constant 1 : index
          %c1_i64_8 = arith.constant 1 : i64
          %19 = scf.for %arg7 = %c0_5 to %c4_6 step %c1_7 iter_args(%arg8 = %c1_i64_8) -> (i64) {
            %extracted = tensor.extract %18[%arg7] : tensor<4xi64>
            %21 = arith.addi %arg8, %arg8 : i64
            %22 = arith.addi %21, %extracted : i64
            scf.yield %22 : i64
          }
          %20 = arith.index_castui %19 : i64 to index
          affine.yield %20 : index
        }
        %c-1_i64 = arith.constant -1 : i64
        %8 = arith.cmpi uge, %arg2, %c-1_i64 : i64
        %c255 = arith.constant 255 : index
        %9 = arith.andi %c255, %0 : index
        %from_elements = tensor.from_elements %arg2, %arg2, %arg2, %arg2 : tensor<4xi64>
        %10 = affine.for %arg7 = 0 to 4 iter_args(%arg8 = %from_elements) -> (tensor<4xi64>) {
          %extracted_slice = tensor.extract_slice %arg8[2] [1] [1] : tensor<4xi64> to tensor<1xi64>
          %c0_4 = arith.constant 0 : index
          %extracted = tensor.extract %extracted_slice[%c0_4] : tensor<1xi64>
          %18 = arith.addi %extracted, %arg2 : i64
          %inserted = tensor.insert %18 into %extracted_slice[%c0_4] : tensor<1xi64>
          %inserted_slice = tensor.insert_slice %inserted into %arg8[2] [1] [1] : tensor<1xi64> into tensor<4xi64>
          affine.yield %inserted_slice : tensor<4xi64>
        }
        %c0_2 = arith.constant 0 : index
        %c4 = arith.constant 4 : index
        %c1_3 = arith.constant 1 : index
        %c1_i64 = arith.constant 1 : i64
        %11 = scf.for %arg7 = %c0_2 to %c4 step %c1_3 iter_args(%arg8 = %c1_i64) -> (i64) {
          %extracted = tensor.extract %10[%arg7] : tensor<4xi64>
          %18 = arith.addi %arg8, %arg8 : i64
          %19 = arith.addi %18, %extracted : i64
          scf.yield %19 : i64
        }
        %12 = arith.index_cast %9 : index to i64
        %13 = arith.addi %11, %12 : i64
        %14 = arith.extsi %8 : i1 to i64
        %15 = arith.addi %13, %14 : i64
        affine.store %7, %arg3[1] : memref<4xindex>
        %16 = affine.load %arg4[0] : memref<4xi64>
        %17 = arith.subi %16, %15 : i64
        affine.store %17, %arg4[0] : memref<4xi64>
      }
      %4 = affine.load %arg3[2] : memref<4xindex>
      %5 = arith.addi %4, %3 : index
      affine.store %5, %arg3[2] : memref<4xindex>
    }
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %2 = arith.minui %1, %c-9223372036854775808 : index
    return %2 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(regionfuzz-licm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

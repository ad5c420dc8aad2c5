// regionfuzz: version=1 subject=mlir/buffer-deallocation-simplification seed=3044076839
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: memref<2x1xf32, strided<[?, ?], offset: ?>>, %arg1: memref<i32>, %arg2: memref<f32>, %arg3: memref<2x1xf32, strided<[?, ?], offset: ?>>, %arg4: i1, %arg5: memref<f32>, %arg6: memref<f32>, %arg7: memref<2x?xf32>, %arg8: index) {
    %false = arith.constant false
    %false_0 = arith.constant false
    %false_1 = arith.constant false
    %0 = scf.index_switch %arg8 -> memref<2x1xf32, strided<[?, ?], offset: ?>> 
    case 0 {
      scf.yield %arg3 : memref<2x1xf32, strided<[?, ?], offset: ?>>
    }
    default {
      %cast = memref.cast %arg7 : memref<2x?xf32> to memref<2x1xf32>
      %cast_2 = memref.cast %cast : memref<2x1xf32> to memref<2x1xf32, strided<[?, ?], offset: ?>>
      scf.yield %cast_2 : memref<2x1xf32, strided<[?, ?], offset: ?>>
    }
    %true = arith.constant true
    %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %0 : memref<2x1xf32, strided<[?, ?], offset: ?>> -> memref<f32>, index, index, index, index, index
    %1 = bufferization.dealloc (%arg2, %arg1, %arg6, %base_buffer, %arg5 : memref<f32>, memref<i32>, memref<f32>, memref<f32>, memref<f32>) if (%false, %false_0, %false_1, %arg4, %true) retain (%arg0 : memref<2x1xf32, strided<[?, ?], offset: ?>>)
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(buffer-deallocation-simplification)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

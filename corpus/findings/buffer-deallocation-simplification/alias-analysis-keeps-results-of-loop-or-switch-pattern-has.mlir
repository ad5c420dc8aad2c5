// regionfuzz-fault: version=1
// fault: The alias analysis keeps the results of a loop or switch that a pattern has erased.

// -----
// regionfuzz: version=1 subject=mlir/buffer-deallocation-simplification seed=3044076839
// id: "d0d1737bed83"
// kind: "crash"
// property: "survives"
// subject: "mlir/buffer-deallocation-simplification"
// pass: "buffer-deallocation-simplification"
// pipeline: "builtin.module(buffer-deallocation-simplification)"
// blame: "RemoveDeallocMemrefsContainedInRetained"
// function: "mlir::BufferOriginAnalysis::isSameAllocation"
// source: "BufferViewFlowAnalysis.cpp (MLIRBufferizationTransforms)"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "RemoveDeallocMemrefsContainedInRetained: mlir::BufferOriginAnalysis::isSameAllocation"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::BufferOriginAnalysis::isSameAllocation"
// signature.context: ["a nested region"]
// signature.conditions: ["a view","another access"]
// signature.exact: true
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

// -----
// regionfuzz: version=1 subject=mlir/buffer-deallocation-simplification seed=508289546
// id: "c02c82f1fb39"
// kind: "crash"
// property: "survives"
// subject: "mlir/buffer-deallocation-simplification"
// pass: "buffer-deallocation-simplification"
// pipeline: "builtin.module(buffer-deallocation-simplification)"
// blame: "SplitDeallocWhenNotAliasingAnyOther"
// function: "mlir::BufferOriginAnalysis::isSameAllocation"
// source: "BufferViewFlowAnalysis.cpp (MLIRBufferizationTransforms)"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "SplitDeallocWhenNotAliasingAnyOther: mlir::BufferOriginAnalysis::isSameAllocation"
// signature.symptom: "Segmentation fault"
// signature.entry: "mlir::BufferOriginAnalysis::isSameAllocation"
// signature.context: ["scf.for"]
// signature.conditions: ["a view","another access"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<i16>, %arg1: i1, %arg2: i1, %arg3: i1, %arg4: i1, %arg5: i1, %arg6: memref<i16>, %arg7: memref<i16>, %arg8: memref<i16>, %arg9: i1, %arg10: memref<i16>, %arg11: memref<i16>, %arg12: memref<i16>, %arg13: memref<i16>, %arg14: memref<i16>, %arg15: memref<i16>) {
    %false = arith.constant false
    %false_0 = arith.constant false
    %false_1 = arith.constant false
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c8 = arith.constant 8 : index
    %cast = memref.cast %arg0 : memref<i16> to memref<i16>
    %0 = scf.for %arg16 = %c0 to %c8 step %c1 iter_args(%arg17 = %cast) -> (memref<i16>) {
      scf.yield %arg8 : memref<i16>
    }
    bufferization.dealloc (%arg7, %arg6, %arg15, %arg14, %arg13, %0, %arg12, %arg11, %arg10 : memref<i16>, memref<i16>, memref<i16>, memref<i16>, memref<i16>, memref<i16>, memref<i16>, memref<i16>, memref<i16>) if (%false, %false_0, %false_1, %arg1, %arg2, %arg9, %arg3, %arg4, %arg5)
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

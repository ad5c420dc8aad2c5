// regionfuzz: version=1 subject=mlir/buffer-deallocation-pipeline seed=3651245122
// RUN: regionfuzz replay --no-baseline %s
"builtin.module"() ({
  "func.func"() <{arg_attrs = [{regionfuzz.value = dense<3> : tensor<i32>}, {regionfuzz.value = 1 : index}, {regionfuzz.value = dense<0> : tensor<4xindex>}, {regionfuzz.value = 1 : index}, {regionfuzz.value = dense<-1> : tensor<index>}, {regionfuzz.value = false}, {regionfuzz.value = 2 : index}, {regionfuzz.value = 1 : i32}, {regionfuzz.value = 3 : index}], function_type = (memref<i32>, index, memref<4xindex>, index, memref<index>, i1, index, i32, index) -> memref<i32>, sym_name = "f0"}> ({
  ^bb0(%arg0: memref<i32>, %arg1: index, %arg2: memref<4xindex>, %arg3: index, %arg4: memref<index>, %arg5: i1, %arg6: index, %arg7: i32, %arg8: index):
    %0 = "index.constant"() <{value = 3 : index}> : () -> index
    %1 = "arith.constant"() <{value = 2 : index}> : () -> index
    %2 = "index.constant"() <{value = 1 : index}> : () -> index
    %3 = "scf.for"(%arg1, %1, %2, %arg0) ({
    ^bb0(%arg10: index, %arg11: memref<i32>):
      %5 = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<i32>
      %6 = "arith.constant"() <{value = 0 : i32}> : () -> i32
      "memref.store"(%6, %5) <{nontemporal = false}> : (i32, memref<i32>) -> ()
      "scf.yield"(%5) : (memref<i32>) -> ()
    }) : (index, index, index, memref<i32>) -> memref<i32>
    "cf.cond_br"(%arg5)[^bb3, ^bb1] <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> ()
  ^bb1:  // pred: ^bb0
    "memref.store"(%arg3, %arg2, %2) <{nontemporal = false}> : (index, memref<4xindex>, index) -> ()
    "cf.br"()[^bb3] : () -> ()
  ^bb2:  // no predecessors
    "scf.for"(%arg1, %1, %arg8) ({
    ^bb0(%arg9: index):
      %4 = "arith.index_cast"(%arg9) : (index) -> i32
      "memref.store"(%4, %arg0) <{nontemporal = false}> : (i32, memref<i32>) -> ()
      "scf.yield"() : () -> ()
    }) : (index, index, index) -> ()
    "cf.br"()[^bb3] : () -> ()
  ^bb3:  // 3 preds: ^bb0, ^bb1, ^bb2
    "func.return"(%3) : (memref<i32>) -> ()
  }) : () -> ()
}) : () -> ()

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(buffer-deallocation-pipeline)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

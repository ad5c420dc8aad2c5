// regionfuzz-fault: version=1
// fault: An `affine.for` that carries a buffer gets an ownership operand that its segment sizes do not count.

// -----
// regionfuzz: version=1 subject=mlir/buffer-deallocation-pipeline seed=896264422
// id: "d4a629d83c14"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/buffer-deallocation-pipeline"
// pass: "buffer-deallocation-pipeline"
// pipeline: "builtin.module(buffer-deallocation-pipeline)"
// function: "ExpandReallocPass::runOnOperation"
// source: "ExpandRealloc.cpp (MLIRMemRefTransforms)"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "buffer-deallocation-pipeline"
// signature.symptom: "operand count _ does not match with the total size _ specified in attribute _"
// signature.context: ["affine.for"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<index>, %arg1: memref<index>, %arg2: index) {
    %0 = affine.for %arg3 = 0 to %arg2 iter_args(%arg4 = %arg0) -> (memref<index>) {
      affine.store %arg3, %arg1[] : memref<index>
      affine.yield %arg1 : memref<index>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(buffer-deallocation-pipeline)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/ownership-based-buffer-deallocation seed=144810937
// id: "4296ab060e7c"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/ownership-based-buffer-deallocation"
// pass: "ownership-based-buffer-deallocation"
// pipeline: "builtin.module(ownership-based-buffer-deallocation)"
// function: "BufferDeallocation::appendOpResults"
// source: "OwnershipBasedBufferDeallocation.cpp (MLIRBufferizationTransforms)"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "ownership-based-buffer-deallocation"
// signature.symptom: "operand count _ does not match with the total size _ specified in attribute _"
// signature.context: ["affine.for"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<i16>, %arg1: memref<i16>) {
    %0 = affine.for %arg2 = 0 to 8 iter_args(%arg3 = %arg0) -> (memref<i16>) {
      affine.yield %arg1 : memref<i16>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(ownership-based-buffer-deallocation)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/buffer-deallocation-pipeline seed=651475396
// id: "6d1f214665fb"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/buffer-deallocation-pipeline"
// pass: "buffer-deallocation-pipeline"
// pipeline: "builtin.module(buffer-deallocation-pipeline)"
// function: "ExpandReallocPass::runOnOperation"
// source: "ExpandRealloc.cpp (MLIRMemRefTransforms)"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "buffer-deallocation-pipeline"
// signature.symptom: "operand count _ does not match with the total size _ specified in attribute _"
// signature.context: ["affine.for"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<i32>, %arg1: memref<i32>, %arg2: i32) {
    %0 = affine.for %arg3 = 0 to 2 iter_args(%arg4 = %arg1) -> (memref<i32>) {
      affine.store %arg2, %arg4[] : memref<i32>
      affine.yield %arg0 : memref<i32>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(buffer-deallocation-pipeline)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/buffer-deallocation-pipeline seed=852082910
// id: "d189561e1555"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/buffer-deallocation-pipeline"
// pass: "buffer-deallocation-pipeline"
// pipeline: "builtin.module(buffer-deallocation-pipeline)"
// blame: "AndOfExtUI"
// function: "AndOfExtUI"
// source: "ArithOps.cpp (MLIRArithDialect)"
// ops: 22
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "AndOfExtUI"
// signature.symptom: "operand count _ does not match with the total size _ specified in attribute _"
// signature.context: ["a branch","affine.for","affine.if","arith.andi"]
// signature.exact: true
#map = affine_map<(d0) -> (d0 + 4)>
#set = affine_set<()[s0] : (s0 floordiv 6 + 1 >= 0)>
module {
  func.func @f0(%arg0: i32, %arg1: i32, %arg2: memref<i32>, %arg3: memref<i32>, %arg4: memref<4xi32>, %arg5: i16, %arg6: i32, %arg7: index, %arg8: i32, %arg9: memref<4xi16>, %arg10: index, %arg11: index, %arg12: index, %arg13: i1, %arg14: i1, %arg15: i32, %arg16: memref<i32>, %arg17: i1, %arg18: i32, %arg19: i32, %arg20: memref<4xi32, #map>) -> memref<i32> {
    %c-154_i16 = arith.constant -154 : i16
    %c7 = arith.constant 7 : index
    %0 = arith.andi %arg7, %c7 : index
    %c-7175_i16 = arith.constant -7175 : i16
    %1:2 = affine.for %arg21 = -1 to 4 step 2 iter_args(%arg22 = %arg2, %arg23 = %arg3) -> (memref<i32>, memref<i32>) {
      affine.yield %arg23, %arg22 : memref<i32>, memref<i32>
    }
    cf.cond_br %arg17, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %2 = arith.cmpi ne, %arg5, %c-154_i16 : i16
    %3 = arith.extsi %2 : i1 to i32
    affine.store %3, %arg4[1] : memref<4xi32>
    cf.br ^bb3(%arg16 : memref<i32>)
  ^bb2:  // pred: ^bb0
    %alloc = memref.alloc() : memref<i32>
    cf.br ^bb3(%alloc : memref<i32>)
  ^bb3(%4: memref<i32>):  // 2 preds: ^bb1, ^bb2
    %5 = arith.subi %arg12, %0 : index
    %cast = memref.cast %arg3 : memref<i32> to memref<i32>
    affine.store %arg15, %cast[] : memref<i32>
    affine.if #set()[%5] {
      affine.store %c-7175_i16, %arg9[0] : memref<4xi16>
      affine.store %arg19, %arg4[3] : memref<4xi32>
    }
    return %1#0 : memref<i32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(buffer-deallocation-pipeline)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

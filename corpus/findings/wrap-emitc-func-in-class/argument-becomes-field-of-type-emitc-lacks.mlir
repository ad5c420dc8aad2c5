// regionfuzz-fault: version=1
// fault: An argument becomes a field of a type that EmitC lacks.

// -----
// regionfuzz: version=1 subject=mlir/wrap-emitc-func-in-class seed=1025809249
// id: "69827cf4a19c"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/wrap-emitc-func-in-class"
// pass: "wrap-emitc-func-in-class"
// pipeline: "builtin.module(wrap-emitc-func-in-class)"
// blame: "WrapFuncInClass"
// function: "WrapFuncInClass::matchAndRewrite"
// source: "WrapFuncInClass.cpp (MLIREmitCTransforms)"
// ops: 2
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WrapFuncInClass"
// signature.symptom: "expected valid emitc type"
// signature.exact: true
module {
  emitc.func @f0(%arg0: index, %arg1: i8, %arg2: memref<4xindex>, %arg3: index, %arg4: i8, %arg5: i8) {
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(wrap-emitc-func-in-class)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

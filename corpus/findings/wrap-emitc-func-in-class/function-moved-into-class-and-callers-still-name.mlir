// regionfuzz-fault: version=1
// fault: A function is moved into a class, and its callers still name it.

// -----
// regionfuzz: version=1 subject=mlir/wrap-emitc-func-in-class seed=1661049363
// id: "f36de4b5cfb8"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/wrap-emitc-func-in-class"
// pass: "wrap-emitc-func-in-class"
// pipeline: "builtin.module(wrap-emitc-func-in-class)"
// blame: "WrapFuncInClass"
// function: "WrapFuncInClass::matchAndRewrite"
// source: "WrapFuncInClass.cpp (MLIREmitCTransforms)"
// ops: 4
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WrapFuncInClass"
// signature.symptom: "_ does not reference a valid function"
// signature.exact: true
module {
  emitc.func @opaque0(i32) attributes {specifiers = ["extern"]}
  emitc.func @f1(%arg0: i32) attributes {specifiers = ["static"]} {
    call @opaque0(%arg0) : (i32) -> ()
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

// -----
// regionfuzz: version=1 subject=mlir/wrap-emitc-func-in-class seed=1444162061
// id: "56602433dcea"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/wrap-emitc-func-in-class"
// pass: "wrap-emitc-func-in-class"
// pipeline: "builtin.module(wrap-emitc-func-in-class)"
// blame: "WrapFuncInClass"
// function: "WrapFuncInClass::matchAndRewrite"
// source: "WrapFuncInClass.cpp (MLIREmitCTransforms)"
// ops: 5
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "WrapFuncInClass"
// signature.symptom: "_ does not reference a valid global memref"
// signature.context: ["memref.get_global"]
// signature.exact: true
module {
  memref.global "private" @g0 : memref<f64> = dense<5.400000e+01>
  emitc.func @f1(%arg0: i32, %arg1: index) -> i32 {
    %0 = memref.get_global @g0 : memref<f64>
    %c1_i32 = arith.constant 1 : i32
    return %c1_i32 : i32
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

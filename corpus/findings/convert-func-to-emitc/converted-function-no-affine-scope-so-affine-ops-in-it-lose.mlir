// regionfuzz-fault: version=1
// fault: The converted function is no affine scope, so the affine ops in it lose their symbols.
// fixable: no

// -----
// regionfuzz: version=1 subject=mlir/convert-func-to-emitc seed=1777206563
// id: "74b9cf1af6bc"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-func-to-emitc"
// pass: "convert-func-to-emitc"
// pipeline: "builtin.module(convert-func-to-emitc)"
// function: "ConvertFuncToEmitC::runOnOperation"
// source: "FuncToEmitCPass.cpp (MLIRFuncToEmitC)"
// ops: 3
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-func-to-emitc"
// signature.symptom: "operand cannot be used as a dimension id"
// signature.context: ["affine.store"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2x2xi8, strided<[7, 1], offset: 2>>, %arg1: i8, %arg2: index) {
    affine.store %arg1, %arg0[%arg2, 0] : memref<2x2xi8, strided<[7, 1], offset: 2>>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-func-to-emitc)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-func-to-emitc seed=3182136816
// id: "90f318f4420b"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-func-to-emitc"
// pass: "convert-func-to-emitc"
// pipeline: "builtin.module(convert-func-to-emitc)"
// function: "ConvertFuncToEmitC::runOnOperation"
// source: "FuncToEmitCPass.cpp (MLIRFuncToEmitC)"
// ops: 3
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-func-to-emitc"
// signature.symptom: "operand cannot be used as a dimension id"
// signature.context: ["affine.load"]
// signature.exact: true
module {
  func.func @f3(%arg0: memref<2x2xi32>, %arg1: index) {
    %0 = affine.load %arg0[6, %arg1] : memref<2x2xi32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-func-to-emitc)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-func-to-emitc seed=3870852412
// id: "afb9df0cb5b5"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-func-to-emitc"
// pass: "convert-func-to-emitc"
// pipeline: "builtin.module(convert-func-to-emitc)"
// function: "ConvertFuncToEmitC::runOnOperation"
// source: "FuncToEmitCPass.cpp (MLIRFuncToEmitC)"
// ops: 4
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-func-to-emitc"
// signature.symptom: "operand cannot be used as a dimension id"
// signature.context: ["affine.for"]
// signature.exact: true
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f2(%arg0: index) {
    affine.for %arg1 = 3 to #map(%arg0) {
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-func-to-emitc)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-func-to-emitc seed=1025809249
// id: "e87a07f21507"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-func-to-emitc"
// pass: "convert-func-to-emitc"
// pipeline: "builtin.module(convert-func-to-emitc)"
// function: "ConvertFuncToEmitC::runOnOperation"
// source: "FuncToEmitCPass.cpp (MLIRFuncToEmitC)"
// ops: 4
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-func-to-emitc"
// signature.symptom: "operand cannot be used as a dimension id"
// signature.context: ["affine.if"]
// signature.exact: true
#set = affine_set<(d0)[s0] : ((s0 ceildiv 6) mod 2 - 1 >= 0, -(d0 ceildiv 8) + 2 >= 0)>
module {
  func.func @f1(%arg0: index) {
    affine.if #set(%arg0)[%arg0] {
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-func-to-emitc)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-func-to-emitc seed=590263871
// id: "526f9e173d9d"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-func-to-emitc"
// pass: "convert-func-to-emitc"
// pipeline: "builtin.module(convert-func-to-emitc)"
// function: "ConvertFuncToEmitC::runOnOperation"
// source: "FuncToEmitCPass.cpp (MLIRFuncToEmitC)"
// ops: 3
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-func-to-emitc"
// signature.symptom: "operand cannot be used as a symbol"
// signature.context: ["affine.load"]
// signature.exact: true
module {
  func.func private @f0(%arg0: memref<2xi8>, %arg1: index) {
    %0 = affine.load %arg0[symbol(%arg1)] : memref<2xi8>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-func-to-emitc)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-func-to-emitc seed=4141943189
// id: "efedcd9f3b0d"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-func-to-emitc"
// pass: "convert-func-to-emitc"
// pipeline: "builtin.module(convert-func-to-emitc)"
// function: "ConvertFuncToEmitC::runOnOperation"
// source: "FuncToEmitCPass.cpp (MLIRFuncToEmitC)"
// ops: 3
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-func-to-emitc"
// signature.symptom: "operand cannot be used as a symbol"
// signature.context: ["affine.store"]
// signature.exact: true
module {
  func.func private @f0(%arg0: i32, %arg1: memref<2x2xi32>, %arg2: index) {
    affine.store %arg0, %arg1[5, symbol(%arg2)] : memref<2x2xi32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-func-to-emitc)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-func-to-emitc seed=4053381532
// id: "33fcdd43e605"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-func-to-emitc"
// pass: "convert-func-to-emitc"
// pipeline: "builtin.module(convert-func-to-emitc)"
// function: "ConvertFuncToEmitC::runOnOperation"
// source: "FuncToEmitCPass.cpp (MLIRFuncToEmitC)"
// ops: 4
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-func-to-emitc"
// signature.symptom: "operand cannot be used as a symbol"
// signature.context: ["affine.for"]
// signature.exact: true
module {
  func.func @f0(%arg0: index) {
    affine.for %arg1 = 0 to %arg0 {
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-func-to-emitc)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-func-to-emitc seed=1408407129
// id: "6160f29c3ea9"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-func-to-emitc"
// pass: "convert-func-to-emitc"
// pipeline: "builtin.module(convert-func-to-emitc)"
// function: "ConvertFuncToEmitC::runOnOperation"
// source: "FuncToEmitCPass.cpp (MLIRFuncToEmitC)"
// ops: 5
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-func-to-emitc"
// signature.symptom: "operand cannot be used as a symbol"
// signature.context: ["a branch","affine.for"]
// signature.exact: true
module {
  func.func @f1(%arg0: i32, %arg1: index) {
    cf.switch %arg0 : i32, [
      default: ^bb1]
  ^bb1:  // pred: ^bb0
    affine.for %arg2 = 0 to %arg1 {
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-func-to-emitc)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-func-to-emitc seed=3680441941
// id: "600648a81cf6"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-func-to-emitc"
// pass: "convert-func-to-emitc"
// pipeline: "builtin.module(convert-func-to-emitc)"
// function: "ConvertFuncToEmitC::runOnOperation"
// source: "FuncToEmitCPass.cpp (MLIRFuncToEmitC)"
// ops: 5
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-func-to-emitc"
// signature.symptom: "operand cannot be used as a symbol"
// signature.context: ["affine.if"]
// signature.exact: true
#set = affine_set<()[s0] : (-(s0 floordiv 4) == 0)>
module {
  func.func @f2(%arg0: index) {
    affine.if #set()[%arg0] {
    } else {
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-func-to-emitc)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-func-to-spirv seed=3989056405
// id: "e7954d97b093"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-func-to-spirv"
// pass: "convert-func-to-spirv"
// pipeline: "builtin.module(convert-func-to-spirv)"
// function: "ConvertFuncToSPIRVPass::runOnOperation"
// source: "FuncToSPIRVPass.cpp (MLIRFuncToSPIRV)"
// ops: 5
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-func-to-spirv"
// signature.symptom: "operand cannot be used as a dimension id"
// signature.context: ["affine.if"]
// signature.exact: true
#set = affine_set<(d0) : (-d0 + 1 >= 0)>
module {
  func.func private @f0(%arg0: index) {
    affine.if #set(%arg0) {
    } else {
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-func-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-func-to-spirv seed=345905552
// id: "6642ff50d199"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-func-to-spirv"
// pass: "convert-func-to-spirv"
// pipeline: "builtin.module(convert-func-to-spirv)"
// function: "ConvertFuncToSPIRVPass::runOnOperation"
// source: "FuncToSPIRVPass.cpp (MLIRFuncToSPIRV)"
// ops: 5
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-func-to-spirv"
// signature.symptom: "operand cannot be used as a symbol"
// signature.context: ["affine.if"]
// signature.exact: true
#set = affine_set<()[s0] : (-(s0 mod 6 + s0) + 5 >= 0)>
module {
  func.func private @f0(%arg0: index) {
    affine.if #set()[%arg0] {
    } else {
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-func-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-func-to-spirv seed=2672188733
// id: "1fbac60f607d"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-func-to-spirv"
// pass: "convert-func-to-spirv"
// pipeline: "builtin.module(convert-func-to-spirv)"
// function: "ConvertFuncToSPIRVPass::runOnOperation"
// source: "FuncToSPIRVPass.cpp (MLIRFuncToSPIRV)"
// ops: 4
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-func-to-spirv"
// signature.symptom: "operand cannot be used as a symbol"
// signature.context: ["affine.load"]
// signature.exact: true
module {
  func.func private @f1(%arg0: index) -> index {
    %alloc = memref.alloc() : memref<2xindex>
    %0 = affine.load %alloc[symbol(%arg0)] : memref<2xindex>
    return %0 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-func-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-func-to-spirv seed=181312661
// id: "39ecc6b4e5ab"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-func-to-spirv"
// pass: "convert-func-to-spirv"
// pipeline: "builtin.module(convert-func-to-spirv)"
// function: "ConvertFuncToSPIRVPass::runOnOperation"
// source: "FuncToSPIRVPass.cpp (MLIRFuncToSPIRV)"
// ops: 5
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-func-to-spirv"
// signature.symptom: "operand cannot be used as a symbol"
// signature.context: ["affine.store"]
// signature.exact: true
module {
  memref.global @g5 : memref<2xi8> = dense<0>
  func.func private @f4(%arg0: index, %arg1: i8) {
    %0 = memref.get_global @g5 : memref<2xi8>
    affine.store %arg1, %0[symbol(%arg0)] : memref<2xi8>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-func-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-to-emitc seed=1466074924
// id: "d5c1620e0872"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-to-emitc"
// pass: "convert-to-emitc"
// pipeline: "builtin.module(convert-to-emitc)"
// function: "StaticConvertToEmitC::transform"
// source: "ConvertToEmitCPass.cpp (MLIRConvertToEmitC)"
// ops: 4
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-to-emitc"
// signature.symptom: "operand cannot be used as a dimension id"
// signature.context: ["affine.store"]
// signature.exact: true
#map = affine_map<(d0)[s0] -> (0, 2)>
"builtin.module"() ({
  "func.func"() <{function_type = (memref<2x2xi32>, index) -> (), sym_name = "f0", sym_visibility = "private"}> ({
  ^bb0(%arg0: memref<2x2xi32>, %arg1: index):
    %0 = "arith.constant"() <{value = 10 : i32}> : () -> i32
    "affine.store"(%0, %arg0, %arg1, %arg1) <{map = #map}> : (i32, memref<2x2xi32>, index, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-to-emitc)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-to-emitc seed=192166857
// id: "852c7034d9ec"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-to-emitc"
// pass: "convert-to-emitc"
// pipeline: "builtin.module(convert-to-emitc)"
// function: "StaticConvertToEmitC::transform"
// source: "ConvertToEmitCPass.cpp (MLIRConvertToEmitC)"
// ops: 4
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-to-emitc"
// signature.symptom: "operand cannot be used as a dimension id"
// signature.context: ["affine.for"]
// signature.exact: true
#map = affine_map<(d0) -> (d0)>
module {
  func.func @f0(%arg0: index) {
    affine.for %arg1 = #map(%arg0) to 2 {
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-to-emitc)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-to-emitc seed=2721551450
// id: "300fbf06097b"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-to-emitc"
// pass: "convert-to-emitc"
// pipeline: "builtin.module(convert-to-emitc)"
// function: "StaticConvertToEmitC::transform"
// source: "ConvertToEmitCPass.cpp (MLIRConvertToEmitC)"
// ops: 4
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-to-emitc"
// signature.symptom: "operand cannot be used as a dimension id"
// signature.context: ["affine.if"]
// signature.exact: true
#set = affine_set<(d0)[s0] : (-(d0 - s0) - 201 == 0)>
module {
  func.func @f0(%arg0: index, %arg1: index) {
    affine.if #set(%arg1)[%arg0] {
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-to-emitc)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-to-emitc seed=4095691697
// id: "6169c6a5656e"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-to-emitc"
// pass: "convert-to-emitc"
// pipeline: "builtin.module(convert-to-emitc)"
// function: "StaticConvertToEmitC::transform"
// source: "ConvertToEmitCPass.cpp (MLIRConvertToEmitC)"
// ops: 3
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-to-emitc"
// signature.symptom: "operand cannot be used as a symbol"
// signature.context: ["affine.load"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2xi16>, %arg1: index) {
    %0 = affine.load %arg0[symbol(%arg1)] : memref<2xi16>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-to-emitc)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-to-emitc seed=4053381532
// id: "cdd35f59be33"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-to-emitc"
// pass: "convert-to-emitc"
// pipeline: "builtin.module(convert-to-emitc)"
// function: "StaticConvertToEmitC::transform"
// source: "ConvertToEmitCPass.cpp (MLIRConvertToEmitC)"
// ops: 4
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-to-emitc"
// signature.symptom: "operand cannot be used as a symbol"
// signature.context: ["affine.for"]
// signature.exact: true
module {
  func.func @f0(%arg0: index) {
    affine.for %arg1 = 0 to %arg0 {
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-to-emitc)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-to-emitc seed=3680441941
// id: "4a4044cd8421"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-to-emitc"
// pass: "convert-to-emitc"
// pipeline: "builtin.module(convert-to-emitc)"
// function: "StaticConvertToEmitC::transform"
// source: "ConvertToEmitCPass.cpp (MLIRConvertToEmitC)"
// ops: 5
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-to-emitc"
// signature.symptom: "operand cannot be used as a symbol"
// signature.context: ["affine.if"]
// signature.exact: true
#set = affine_set<()[s0] : (-(s0 floordiv 4) == 0)>
module {
  func.func @f2(%arg0: index) {
    affine.if #set()[%arg0] {
    } else {
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-to-emitc)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-func-to-spirv seed=2138035081
// id: "7950c82d3bd8"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-func-to-spirv"
// pass: "convert-func-to-spirv"
// pipeline: "builtin.module(convert-func-to-spirv)"
// function: "ConvertFuncToSPIRVPass::runOnOperation"
// source: "FuncToSPIRVPass.cpp (MLIRFuncToSPIRV)"
// ops: 6
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-func-to-spirv"
// signature.symptom: "operand cannot be used as a dimension id"
// signature.context: ["affine.store"]
// signature.exact: true
module {
  memref.global @g1 : memref<2xi16> = dense<0>
  func.func private @f0(%arg0: index) {
    %0 = memref.get_global @g1 : memref<2xi16>
    %c1_i16 = arith.constant 1 : i16
    affine.store %c1_i16, %0[%arg0] : memref<2xi16>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-func-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-to-emitc seed=2380881154
// id: "d72f633d8f83"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-to-emitc"
// pass: "convert-to-emitc"
// pipeline: "builtin.module(convert-to-emitc)"
// function: "StaticConvertToEmitC::transform"
// source: "ConvertToEmitCPass.cpp (MLIRConvertToEmitC)"
// ops: 3
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-to-emitc"
// signature.symptom: "operand cannot be used as a symbol"
// signature.context: ["affine.store"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2xi32>, %arg1: i32, %arg2: index) {
    affine.store %arg1, %arg0[symbol(%arg2)] : memref<2xi32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-to-emitc)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-scf-to-spirv seed=2684702829
// id: "d77365347590"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-scf-to-spirv"
// pass: "convert-scf-to-spirv"
// pipeline: "builtin.module(convert-scf-to-spirv)"
// function: "SCFToSPIRVPass::runOnOperation"
// source: "SCFToSPIRVPass.cpp (MLIRSCFToSPIRV)"
// ops: 4
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-scf-to-spirv"
// signature.symptom: "operand cannot be used as a symbol"
// signature.context: ["affine.for"]
// signature.exact: true
module {
  func.func @f2(%arg0: index) {
    affine.for %arg1 = 0 to %arg0 step 3 {
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-scf-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-to-emitc seed=1277731488
// id: "25b156a0ea47"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-to-emitc"
// pass: "convert-to-emitc"
// pipeline: "builtin.module(convert-to-emitc)"
// function: "StaticConvertToEmitC::transform"
// source: "ConvertToEmitCPass.cpp (MLIRConvertToEmitC)"
// ops: 3
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-to-emitc"
// signature.symptom: "operand cannot be used as a dimension id"
// signature.context: ["affine.load"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2x2xi32>, %arg1: index) {
    %0 = affine.load %arg0[0, %arg1] : memref<2x2xi32>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-to-emitc)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-func-to-spirv seed=1789976675
// id: "41244f25551e"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-func-to-spirv"
// pass: "convert-func-to-spirv"
// pipeline: "builtin.module(convert-func-to-spirv)"
// function: "ConvertFuncToSPIRVPass::runOnOperation"
// source: "FuncToSPIRVPass.cpp (MLIRFuncToSPIRV)"
// ops: 5
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-func-to-spirv"
// signature.symptom: "operand cannot be used as a dimension id"
// signature.context: ["affine.load"]
// signature.exact: true
module {
  memref.global @g1 : memref<2x2xi8> = dense<0>
  func.func private @f0(%arg0: index) {
    %0 = memref.get_global @g1 : memref<2x2xi8>
    %1 = affine.load %0[%arg0, %arg0] : memref<2x2xi8>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-func-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-func-to-spirv seed=161296375
// id: "d8a54c8f8d8d"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-func-to-spirv"
// pass: "convert-func-to-spirv"
// pipeline: "builtin.module(convert-func-to-spirv)"
// function: "ConvertFuncToSPIRVPass::runOnOperation"
// source: "FuncToSPIRVPass.cpp (MLIRFuncToSPIRV)"
// ops: 6
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-func-to-spirv"
// signature.symptom: "operand cannot be used as a symbol"
// signature.context: ["affine.apply","affine.if"]
// signature.exact: true
#map = affine_map<()[s0] -> (s0)>
#set = affine_set<(d0) : ((d0 ceildiv 6) floordiv 2 + 1 >= 0)>
module {
  func.func private @f2(%arg0: index) {
    %0 = affine.apply #map()[%arg0]
    affine.if #set(%0) {
    } else {
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-func-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-scf-to-spirv seed=1052451736
// id: "7c8c8c5658fd"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/convert-scf-to-spirv"
// pass: "convert-scf-to-spirv"
// pipeline: "builtin.module(convert-scf-to-spirv)"
// function: "SCFToSPIRVPass::runOnOperation"
// source: "SCFToSPIRVPass.cpp (MLIRSCFToSPIRV)"
// ops: 5
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-scf-to-spirv"
// signature.symptom: "operand cannot be used as a dimension id"
// signature.context: ["affine.if"]
// signature.exact: true
#set = affine_set<(d0) : (-d0 + 7 == 0, d0 ceildiv 6 >= 0)>
module {
  func.func private @f2(%arg0: index) {
    affine.if #set(%arg0) {
    } else {
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-scf-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

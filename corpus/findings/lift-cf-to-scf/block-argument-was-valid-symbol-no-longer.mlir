// regionfuzz-fault: version=1
// fault: A block argument that was a valid symbol no longer is.
// upstream: none
// fixable: no

// -----
// regionfuzz: version=1 subject=mlir/lift-cf-to-scf seed=3132574327
// id: "3adb9fd0c13f"
// aliases: ["66fae7c82653"]
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/lift-cf-to-scf"
// pass: "lift-cf-to-scf"
// pipeline: "builtin.module(lift-cf-to-scf)"
// function: "mlir::ControlFlowToSCFTransformation::createCFGSwitchOp"
// source: "ControlFlowToSCF.cpp (MLIRControlFlowToSCF)"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "lift-cf-to-scf"
// signature.symptom: "operand cannot be used as a symbol"
// signature.context: ["a branch","affine.if"]
// signature.exact: true
#set = affine_set<(d0)[s0] : (d0 + s0 - 6 >= 0)>
module {
  func.func @f0(%arg0: index, %arg1: index) {
    %c3 = arith.constant 3 : index
    cf.br ^bb1(%c3 : index)
  ^bb1(%0: index):  // 2 preds: ^bb0, ^bb1
    affine.if #set(%arg1)[%0] {
    } else {
    }
    cf.br ^bb1(%arg0 : index)
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(lift-cf-to-scf)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/lift-cf-to-scf seed=4174813937
// id: "da63ac2f47b6"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/lift-cf-to-scf"
// pass: "lift-cf-to-scf"
// pipeline: "builtin.module(lift-cf-to-scf)"
// function: "mlir::ControlFlowToSCFTransformation::createCFGSwitchOp"
// source: "ControlFlowToSCF.cpp (MLIRControlFlowToSCF)"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "lift-cf-to-scf"
// signature.symptom: "operand cannot be used as a symbol"
// signature.context: ["a branch","affine.load"]
// signature.exact: true
module {
  func.func @f1(%arg0: index, %arg1: memref<2xi32>) {
    %c1 = arith.constant 1 : index
    cf.br ^bb1(%c1 : index)
  ^bb1(%0: index):  // 2 preds: ^bb0, ^bb1
    %1 = affine.load %arg1[symbol(%0)] : memref<2xi32>
    cf.br ^bb1(%arg0 : index)
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(lift-cf-to-scf)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/lift-cf-to-scf seed=675064124
// id: "e810e0605f29"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/lift-cf-to-scf"
// pass: "lift-cf-to-scf"
// pipeline: "builtin.module(lift-cf-to-scf)"
// function: "mlir::ControlFlowToSCFTransformation::createCFGSwitchOp"
// source: "ControlFlowToSCF.cpp (MLIRControlFlowToSCF)"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "lift-cf-to-scf"
// signature.symptom: "operand cannot be used as a symbol"
// signature.context: ["a branch","affine.store"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2xf64>, %arg1: index, %arg2: index, %arg3: f64) {
    cf.br ^bb1(%arg2 : index)
  ^bb1(%0: index):  // 2 preds: ^bb0, ^bb1
    affine.store %arg3, %arg0[symbol(%0)] : memref<2xf64>
    cf.br ^bb1(%arg1 : index)
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(lift-cf-to-scf)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/lift-cf-to-scf seed=2390679618
// id: "e8b561ac18ca"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/lift-cf-to-scf"
// pass: "lift-cf-to-scf"
// pipeline: "builtin.module(lift-cf-to-scf)"
// function: "mlir::ControlFlowToSCFTransformation::createCFGSwitchOp"
// source: "ControlFlowToSCF.cpp (MLIRControlFlowToSCF)"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "lift-cf-to-scf"
// signature.symptom: "operand cannot be used as a dimension id"
// signature.context: ["a branch","affine.store"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2xi16>, %arg1: i16, %arg2: index) {
    %c-1 = arith.constant -1 : index
    cf.br ^bb1(%c-1 : index)
  ^bb1(%0: index):  // 2 preds: ^bb0, ^bb1
    affine.store %arg1, %arg0[%0] : memref<2xi16>
    cf.br ^bb1(%arg2 : index)
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(lift-cf-to-scf)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/lift-cf-to-scf seed=3444624349
// id: "9420c8e8113d"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/lift-cf-to-scf"
// pass: "lift-cf-to-scf"
// pipeline: "builtin.module(lift-cf-to-scf)"
// function: "mlir::ControlFlowToSCFTransformation::createCFGSwitchOp"
// source: "ControlFlowToSCF.cpp (MLIRControlFlowToSCF)"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "lift-cf-to-scf"
// signature.symptom: "operand cannot be used as a dimension id"
// signature.context: ["a branch","affine.load"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2xi32>, %arg1: index) {
    %idx2 = index.constant 2
    cf.br ^bb1(%idx2 : index)
  ^bb1(%0: index):  // 2 preds: ^bb0, ^bb1
    %1 = affine.load %arg0[%0] : memref<2xi32>
    cf.br ^bb1(%arg1 : index)
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(lift-cf-to-scf)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// regionfuzz-fault: version=1
// fault: An empty `vector.mask` folds for ever, so every conversion hangs on it.
// input: degenerate

// -----
// regionfuzz: version=1 subject=mlir/convert-complex-to-libm seed=1873333494
// id: "f74dc166ad2a"
// kind: "hang"
// property: "terminates"
// subject: "mlir/convert-complex-to-libm"
// pass: "convert-complex-to-libm"
// pipeline: "builtin.module(convert-complex-to-libm)"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-complex-to-libm"
// signature.context: ["vector.mask"]
module {
  func.func @f0(%arg0: vector<2xi1>) {
    vector.mask %arg0 { vector.yield } : vector<2xi1>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-complex-to-libm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-complex-to-llvm seed=2973833268
// id: "5b44c6bc2a3d"
// kind: "hang"
// property: "terminates"
// subject: "mlir/convert-complex-to-llvm"
// pass: "convert-complex-to-llvm"
// pipeline: "builtin.module(convert-complex-to-llvm)"
// ops: 4
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-complex-to-llvm"
// signature.context: ["vector.mask"]
module {
  func.func @f0(%arg0: vector<1xi1>) {
    vector.mask %arg0 { vector.yield } : vector<1xi1>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-complex-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-complex-to-spirv seed=1254126505
// id: "5042b4b983a2"
// kind: "hang"
// property: "terminates"
// subject: "mlir/convert-complex-to-spirv"
// pass: "convert-complex-to-spirv"
// pipeline: "builtin.module(convert-complex-to-spirv)"
// ops: 4
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-complex-to-spirv"
// signature.context: ["vector.mask"]
module {
  func.func @f0(%arg0: vector<1xi1>) {
    vector.mask %arg0 { vector.yield } : vector<1xi1>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-complex-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-math-to-emitc seed=3463672636
// id: "30a1d3b626e5"
// kind: "hang"
// property: "terminates"
// subject: "mlir/convert-math-to-emitc"
// pass: "convert-math-to-emitc"
// pipeline: "builtin.module(convert-math-to-emitc)"
// ops: 4
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-math-to-emitc"
// signature.context: ["vector.mask"]
module {
  func.func @f0(%arg0: vector<2xi1>) {
    vector.mask %arg0 { vector.yield } : vector<2xi1>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-math-to-emitc)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-math-to-llvm seed=1801609955
// id: "5cbe508bb97e"
// kind: "hang"
// property: "terminates"
// subject: "mlir/convert-math-to-llvm"
// pass: "convert-math-to-llvm"
// pipeline: "builtin.module(convert-math-to-llvm)"
// ops: 4
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-math-to-llvm"
// signature.context: ["vector.mask"]
module {
  func.func @f0(%arg0: vector<1xi1>) {
    vector.mask %arg0 { vector.yield } : vector<1xi1>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-math-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-tensor-to-linalg seed=4081949959
// id: "92bb39b02085"
// kind: "hang"
// property: "terminates"
// subject: "mlir/convert-tensor-to-linalg"
// pass: "convert-tensor-to-linalg"
// pipeline: "builtin.module(convert-tensor-to-linalg)"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-tensor-to-linalg"
// signature.context: ["vector.mask"]
module {
  func.func @f0(%arg0: vector<1xi1>) {
    vector.mask %arg0 { vector.yield } : vector<1xi1>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-tensor-to-linalg)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-vector-to-spirv seed=918418855
// id: "12ce9bd86ce6"
// kind: "hang"
// property: "terminates"
// subject: "mlir/convert-vector-to-spirv"
// pass: "convert-vector-to-spirv"
// pipeline: "builtin.module(convert-vector-to-spirv)"
// ops: 4
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-vector-to-spirv"
// signature.context: ["vector.mask"]
module {
  func.func @f0(%arg0: vector<2xi1>) {
    vector.mask %arg0 { vector.yield } : vector<2xi1>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-complex-to-rocdl-library-calls seed=1552647529
// id: "a225aa8f209a"
// kind: "hang"
// property: "terminates"
// subject: "mlir/convert-complex-to-rocdl-library-calls"
// pass: "convert-complex-to-rocdl-library-calls"
// pipeline: "builtin.module(convert-complex-to-rocdl-library-calls)"
// ops: 5
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-complex-to-rocdl-library-calls"
// signature.context: ["vector.mask"]
module {
  func.func @f0() {
    %cst = arith.constant dense<true> : vector<2xi1>
    vector.mask %cst { vector.yield } : vector<2xi1>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-complex-to-rocdl-library-calls)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-complex-to-standard seed=2871739033
// id: "f7b524a8730e"
// kind: "hang"
// property: "terminates"
// subject: "mlir/convert-complex-to-standard"
// pass: "convert-complex-to-standard"
// pipeline: "builtin.module(convert-complex-to-standard)"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-complex-to-standard"
// signature.context: ["vector.mask"]
module {
  func.func @f0(%arg0: vector<2x2xi1>) {
    vector.mask %arg0 { vector.yield } : vector<2x2xi1>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-complex-to-standard)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-math-to-spirv seed=3787754620
// id: "fafca357724a"
// kind: "hang"
// property: "terminates"
// subject: "mlir/convert-math-to-spirv"
// pass: "convert-math-to-spirv"
// pipeline: "builtin.module(convert-math-to-spirv)"
// ops: 4
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-math-to-spirv"
// signature.context: ["vector.mask"]
module {
  func.func @f1(%arg0: vector<1xi1>) {
    vector.mask %arg0 { vector.yield } : vector<1xi1>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-math-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/memref-expand seed=2170822449
// id: "05a5d2b7f8fa"
// kind: "hang"
// property: "terminates"
// subject: "mlir/memref-expand"
// pass: "memref-expand"
// pipeline: "builtin.module(memref-expand)"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "memref-expand"
// signature.context: ["vector.mask"]
module {
  func.func @f0(%arg0: vector<2xi1>) {
    vector.mask %arg0 { vector.yield } : vector<2xi1>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(memref-expand)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/tosa-to-arith seed=2193408358
// id: "635f2878d22f"
// kind: "hang"
// property: "terminates"
// subject: "mlir/tosa-to-arith"
// pass: "tosa-to-arith"
// pipeline: "builtin.module(tosa-to-arith)"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "tosa-to-arith"
// signature.context: ["vector.mask"]
module {
  func.func @f2(%arg0: vector<2xi1>) {
    vector.mask %arg0 { vector.yield } : vector<2xi1>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(tosa-to-arith)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/tosa-to-tensor seed=3358198014
// id: "27c55db69359"
// kind: "hang"
// property: "terminates"
// subject: "mlir/tosa-to-tensor"
// pass: "tosa-to-tensor"
// pipeline: "builtin.module(tosa-to-tensor)"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "tosa-to-tensor"
// signature.context: ["vector.mask"]
module {
  func.func @f1(%arg0: vector<1xi1>) {
    vector.mask %arg0 { vector.yield } : vector<1xi1>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(tosa-to-tensor)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-tensor-to-spirv seed=3649947689
// id: "78365aff4c86"
// kind: "hang"
// property: "terminates"
// subject: "mlir/convert-tensor-to-spirv"
// pass: "convert-tensor-to-spirv"
// pipeline: "builtin.module(convert-tensor-to-spirv)"
// ops: 4
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-tensor-to-spirv"
// signature.context: ["vector.mask"]
module {
  func.func @f1(%arg0: vector<2x2xi1>) {
    vector.mask %arg0 { vector.yield } : vector<2x2xi1>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-tensor-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-func-to-llvm seed=3475325012
// id: "7892d332824f"
// kind: "hang"
// property: "terminates"
// subject: "mlir/convert-func-to-llvm"
// pass: "convert-func-to-llvm"
// pipeline: "builtin.module(convert-func-to-llvm)"
// ops: 4
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-func-to-llvm"
// signature.context: ["vector.mask"]
module {
  func.func @f0(%arg0: vector<2xi1>) {
    vector.mask %arg0 { vector.yield } : vector<2xi1>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-func-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-arith-to-llvm seed=3571731170
// id: "195d0186478a"
// kind: "hang"
// property: "terminates"
// subject: "mlir/convert-arith-to-llvm"
// pass: "convert-arith-to-llvm"
// pipeline: "builtin.module(convert-arith-to-llvm)"
// ops: 4
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-arith-to-llvm"
// signature.context: ["vector.mask"]
module {
  func.func @f0(%arg0: vector<2xi1>) {
    vector.mask %arg0 { vector.yield } : vector<2xi1>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-arith-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/expand-realloc seed=79741145
// id: "fcb536991aa7"
// kind: "hang"
// property: "terminates"
// subject: "mlir/expand-realloc"
// pass: "expand-realloc"
// pipeline: "builtin.module(expand-realloc)"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "expand-realloc"
// signature.context: ["vector.mask"]
module {
  func.func @f0(%arg0: vector<2xi1>) {
    vector.mask %arg0 { vector.yield } : vector<2xi1>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(expand-realloc)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/convert-to-llvm seed=3081542328
// id: "287da5437059"
// kind: "hang"
// property: "terminates"
// subject: "mlir/convert-to-llvm"
// pass: "convert-to-llvm"
// pipeline: "builtin.module(convert-to-llvm)"
// ops: 4
// unusual: "the pass expects what earlier passes leave, and may not be meant for it"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-to-llvm"
// signature.context: ["vector.mask"]
module {
  func.func @f0(%arg0: vector<1xi1>) {
    vector.mask %arg0 { vector.yield } : vector<1xi1>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-vector-linearize seed=2150075391
// id: "0556eb30538c"
// kind: "hang"
// property: "terminates"
// subject: "mlir/test-vector-linearize"
// pass: "test-vector-linearize"
// pipeline: "builtin.module(test-vector-linearize)"
// ops: 4
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "test-vector-linearize"
// signature.context: ["vector.mask"]
module {
  func.func @f0(%arg0: vector<2x2xi1>) {
    vector.mask %arg0 { vector.yield } : vector<2x2xi1>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-vector-linearize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// regionfuzz-fault: version=1
// fault: Two `index_cast`s, or two `index_castui`s, cancel though the first truncates.
// upstream: 90296 189042 90238

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=1810697003
// id: "68328db0cc53"
// aliases: ["ab3cbdbf7695"]
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "IndexCastOfIndexCast"
// function: "IndexCastOfIndexCast"
// source: "ArithOps.cpp (MLIRArithDialect)"
// firstDifference.before: "`%1 = arith.index_cast %0 : i32 to index`"
// firstDifference.expected: "579001283"
// firstDifference.after: "argument 0 of 'func.func'"
// firstDifference.actual: "-8783478659730973757"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "IndexCastOfIndexCast"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.index_cast"]
// signature.conditions: ["a large number"]
module {
  func.func @f1(%arg0: index {regionfuzz.value = -8783478659730973757 : index}) -> index attributes {regionfuzz.environment = 1 : i64} {
    %0 = arith.index_cast %arg0 : index to i32
    %1 = arith.index_cast %0 : i32 to index
    return %1 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=2923050391
// id: "845db0cf02ca"
// aliases: ["5c267a3d713e"]
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "IndexCastUIOfIndexCastUI"
// function: "IndexCastUIOfIndexCastUI"
// source: "ArithOps.cpp (MLIRArithDialect)"
// firstDifference.before: "`%1 = arith.index_castui %0 : i16 to index`"
// firstDifference.expected: "65534"
// firstDifference.after: "argument 0 of 'func.func'"
// firstDifference.actual: "-2"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "IndexCastUIOfIndexCastUI"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.index_castui"]
// signature.conditions: ["a negative number"]
module {
  func.func @f1(%arg0: index {regionfuzz.value = -2 : index}) -> index {
    %0 = arith.index_castui %arg0 : index to i16
    %1 = arith.index_castui %0 : i16 to index
    return %1 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=3200459528
// id: "c32025d61c35"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "IndexCastOfIndexCast"
// function: "IndexCastOfIndexCast"
// source: "ArithOps.cpp (MLIRArithDialect)"
// firstDifference.before: "`%2 = arith.index_cast %1 : i8 to index`"
// firstDifference.expected: "-1"
// firstDifference.after: "`%0 = arith.index_castui %arg0 : i8 to index`"
// firstDifference.actual: "255"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "IndexCastOfIndexCast"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.index_cast"]
// signature.conditions: ["a negative number"]
module {
  func.func @f0(%arg0: i8 {regionfuzz.value = -1 : i8}) -> index {
    %0 = arith.index_castui %arg0 : i8 to index
    %1 = arith.index_cast %0 : index to i8
    %2 = arith.index_cast %1 : i8 to index
    return %2 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=1139802127
// lowering: builtin.module(func.func(tosa-to-linalg-named,tosa-to-linalg,tosa-to-tensor,tosa-to-arith))
// id: "29854ebfa39a"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "IndexCastUIOfIndexCastUI"
// function: "IndexCastUIOfIndexCastUI"
// source: "ArithOps.cpp (MLIRArithDialect)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "IndexCastUIOfIndexCastUI"
// signature.symptom: "after lowering, the result computes something else"
// signature.context: ["arith.extui","arith.index_castui","tosa.reverse"]
module {
  func.func @f0(%arg0: index {regionfuzz.value = -2 : index}, %arg1: tensor<2xi32> {regionfuzz.value = dense<-2> : tensor<2xi32>}) -> (index, tensor<2xi32>) {
    %0 = tosa.reverse %arg1 {axis = 0 : i32} : (tensor<2xi32>) -> tensor<2xi32>
    %1 = arith.index_castui %arg0 : index to i8
    %2 = arith.extui %1 : i8 to i32
    %3 = arith.index_castui %2 : i32 to index
    return %3, %0 : index, tensor<2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=1139802127
// lowering: builtin.module(func.func(tosa-to-linalg-named,tosa-to-linalg,tosa-to-tensor,tosa-to-arith))
// id: "4718c646d6e0"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "IndexCastUIOfIndexCastUI"
// function: "IndexCastUIOfIndexCastUI"
// source: "ArithOps.cpp (MLIRArithDialect)"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "IndexCastUIOfIndexCastUI"
// signature.symptom: "after lowering, the result computes something else"
// signature.context: ["arith.extui","arith.index_castui","tosa.const_shape","tosa.slice"]
module {
  func.func @f0(%arg0: index {regionfuzz.value = -2 : index}, %arg1: tensor<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}) -> index {
    %0 = arith.index_castui %arg0 : index to i8
    %1 = arith.extui %0 : i8 to i32
    %2 = arith.index_castui %1 : i32 to index
    %3 = tosa.const_shape  {values = dense<0> : tensor<1xindex>} : () -> !tosa.shape<1>
    %4 = tosa.const_shape  {values = dense<3> : tensor<1xindex>} : () -> !tosa.shape<1>
    %5 = tosa.slice %arg1, %3, %4 : (tensor<2xi32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<2xi32>
    return %2 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=2956065186
// id: "1db3bd44fea6"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "IndexCastUIOfIndexCastUI"
// function: "IndexCastUIOfIndexCastUI"
// source: "ArithOps.cpp (MLIRArithDialect)"
// firstDifference.before: "`%1 = arith.index_castui %0 : i32 to index`"
// firstDifference.expected: "4294937190"
// firstDifference.after: "argument 0 of 'func.func'"
// firstDifference.actual: "-30106"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "IndexCastUIOfIndexCastUI"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.index_castui"]
// signature.conditions: ["a large number"]
module {
  func.func @f0(%arg0: index {regionfuzz.value = -30106 : index}) -> index {
    %0 = arith.index_castui %arg0 : index to i32
    %1 = arith.index_castui %0 : i32 to index
    return %1 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/buffer-deallocation-pipeline seed=775701246
// id: "62a1e4fb7ab7"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/buffer-deallocation-pipeline"
// pass: "buffer-deallocation-pipeline"
// pipeline: "builtin.module(buffer-deallocation-pipeline)"
// function: "ExpandReallocPass::runOnOperation"
// source: "ExpandRealloc.cpp (MLIRMemRefTransforms)"
// firstDifference.before: "`%2 = arith.index_cast %1 : i32 to index`"
// firstDifference.expected: "-1"
// firstDifference.after: "argument 0 of 'func.func'"
// firstDifference.actual: "4294967295"
// ops: 7
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "buffer-deallocation-pipeline"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.extsi","arith.index_cast"]
// signature.conditions: ["a large number"]
module {
  func.func @f0(%arg0: index {regionfuzz.value = 4294967295 : index}) -> index attributes {regionfuzz.environment = 5 : i64} {
    %alloc = memref.alloc() : memref<i32>
    %c1_i32 = arith.constant 1 : i32
    %0 = arith.index_cast %arg0 : index to i8
    %1 = arith.extsi %0 : i8 to i32
    %2 = arith.index_cast %1 : i32 to index
    return %2 : index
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
// regionfuzz: version=1 subject=mlir/canonicalize seed=2403259841
// id: "91b523987b70"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "IndexCastOfIndexCast"
// function: "IndexCastOfIndexCast"
// source: "ArithOps.cpp (MLIRArithDialect)"
// firstDifference.before: "`%1 = arith.index_cast %0 : i1 to index`"
// firstDifference.expected: "0"
// firstDifference.after: "argument 0 of 'func.func'"
// firstDifference.actual: "2"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "IndexCastOfIndexCast"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.index_cast"]
module {
  func.func @f0(%arg0: index {regionfuzz.value = 2 : index}) -> index {
    %0 = arith.index_cast %arg0 : index to i1
    %1 = arith.index_cast %0 : i1 to index
    return %1 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/inline seed=3930889521
// id: "b1a3ac1af18e"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/inline"
// pass: "inline"
// pipeline: "builtin.module(inline)"
// blame: "IndexCastOfIndexCast"
// function: "IndexCastOfIndexCast"
// source: "ArithOps.cpp (MLIRArithDialect)"
// firstDifference.before: "`%2 = arith.index_cast %1 : i32 to index`"
// firstDifference.expected: "0"
// firstDifference.after: "argument 0 of 'func.func'"
// firstDifference.actual: "4"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "IndexCastOfIndexCast"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.extsi","arith.index_cast"]
module {
  func.func @f2(%arg0: index {regionfuzz.value = 4 : index}) -> index {
    %0 = arith.index_cast %arg0 : index to i1
    %1 = arith.extsi %0 : i1 to i32
    %2 = arith.index_cast %1 : i32 to index
    return %2 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(inline)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=606092005
// lowering: builtin.module(func.func(tosa-to-linalg-named,tosa-to-linalg,tosa-to-tensor,tosa-to-arith))
// id: "c5bee45d9484"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "IndexCastUIOfIndexCastUI"
// function: "IndexCastUIOfIndexCastUI"
// source: "ArithOps.cpp (MLIRArithDialect)"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "IndexCastUIOfIndexCastUI"
// signature.symptom: "after lowering, the result computes something else"
// signature.context: ["arith.index_castui","tosa.cast"]
module {
  func.func @f0(%arg0: index {regionfuzz.value = -8 : index}, %arg1: tensor<2x2xi32> {regionfuzz.value = dense<0> : tensor<2x2xi32>}) -> (index, tensor<2x2xi16>) {
    %0 = arith.index_castui %arg0 : index to i8
    %1 = arith.index_castui %0 : i8 to index
    %2 = tosa.cast %arg1 : (tensor<2x2xi32>) -> tensor<2x2xi16>
    return %1, %2 : index, tensor<2x2xi16>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=1095400185
// lowering: builtin.module(func.func(tosa-to-linalg-named,tosa-to-linalg,tosa-to-tensor,tosa-to-arith))
// id: "fc244c4a5c8d"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "IndexCastUIOfIndexCastUI"
// function: "IndexCastUIOfIndexCastUI"
// source: "ArithOps.cpp (MLIRArithDialect)"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "IndexCastUIOfIndexCastUI"
// signature.symptom: "after lowering, the result computes something else"
// signature.context: ["arith.index_castui","tosa.const"]
module {
  func.func @f0(%arg0: index {regionfuzz.value = -8 : index}) -> (index, tensor<2x2xf32>) {
    %0 = "tosa.const"() <{values = dense<7.000000e+00> : tensor<2x2xf32>}> : () -> tensor<2x2xf32>
    %1 = arith.index_castui %arg0 : index to i16
    %2 = arith.index_castui %1 : i16 to index
    return %2, %0 : index, tensor<2x2xf32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/buffer-deallocation-pipeline seed=2578645634
// id: "8e8f5354b880"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/buffer-deallocation-pipeline"
// pass: "buffer-deallocation-pipeline"
// pipeline: "builtin.module(buffer-deallocation-pipeline)"
// blame: "ConvertTrivialIfToSelect"
// function: "ConvertTrivialIfToSelect"
// source: "SCF.cpp (MLIRSCFDialect)"
// firstDifference.before: "`%5 = arith.index_castui %4 : i8 to index`"
// firstDifference.expected: "254"
// firstDifference.after: "argument 0 of 'func.func'"
// firstDifference.actual: "-2"
// ops: 19
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "ConvertTrivialIfToSelect"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.index_castui","scf.if"]
// signature.conditions: ["a negative number"]
module {
  func.func @f1(%arg0: index {regionfuzz.value = -2 : index}, %arg1: i1 {regionfuzz.value = true}, %arg2: i8 {regionfuzz.value = 7 : i8}, %arg3: memref<13xindex> {regionfuzz.value = dense<0> : tensor<13xindex>}, %arg4: index {regionfuzz.value = 7 : index}) -> index {
    %c8 = arith.constant 8 : index
    %c7 = arith.constant 7 : index
    %c8_i8 = arith.constant 8 : i8
    %c1_i8 = arith.constant 1 : i8
    %c4_i8 = arith.constant 4 : i8
    %c1 = arith.constant 1 : index
    %alloc = memref.alloc() : memref<8xindex>
    %0 = memref.load %alloc[%c7] : memref<8xindex>
    memref.store %0, %alloc[%arg4] : memref<8xindex>
    %1 = scf.if %arg1 -> (i8) {
      scf.yield %c4_i8 : i8
    } else {
      scf.yield %c1_i8 : i8
    }
    %2 = arith.index_cast %1 : i8 to index
    %3 = arith.addi %c8_i8, %arg2 : i8
    memref.store %c1, %arg3[%c8] : memref<13xindex>
    %4 = arith.index_castui %arg0 : index to i8
    %5 = arith.index_castui %4 : i8 to index
    return %5 : index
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
// regionfuzz: version=1 subject=mlir/canonicalize seed=1846565672
// id: "c516692a898b"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize)"
// blame: "IndexCastUIOfIndexCastUI"
// function: "IndexCastUIOfIndexCastUI"
// source: "ArithOps.cpp (MLIRArithDialect)"
// firstDifference.before: "`%1 = arith.index_castui %0 : i1 to index`"
// firstDifference.expected: "0"
// firstDifference.after: "argument 0 of 'func.func'"
// firstDifference.actual: "4"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "IndexCastUIOfIndexCastUI"
// signature.symptom: "the result computes something else"
// signature.context: ["arith.index_castui"]
module {
  func.func @f0(%arg0: index {regionfuzz.value = 4 : index}) -> index {
    %0 = arith.index_castui %arg0 : index to i1
    %1 = arith.index_castui %0 : i1 to index
    return %1 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// regionfuzz-fault: version=1
// fault: A cast is folded into a `linalg.transpose`, which then folds to an input of another type.

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=3853691717
// id: "0e089cb3e2ff"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize{top-down=false})"
// blame: "FoldTensorCastConsumerOp"
// function: "FoldTensorCastConsumerOp"
// source: "LinalgOps.cpp (MLIRLinalgDialect)"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "FoldTensorCastConsumerOp"
// signature.symptom: "failed to verify that all of {true_value, false_value, result} have same type"
// signature.context: ["a structured op","scf.if","tensor.cast"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x?xf32>, %arg1: tensor<2x1xf32>, %arg2: tensor<2x?xf32>, %arg3: i1) -> tensor<2x1xf32> {
    %0 = scf.if %arg3 -> (tensor<2x1xf32>) {
      %transposed = linalg.transpose ins(%arg0 : tensor<2x?xf32>) outs(%arg2 : tensor<2x?xf32>) permutation = [0, 1]
      %cast = tensor.cast %transposed : tensor<2x?xf32> to tensor<2x1xf32>
      scf.yield %cast : tensor<2x1xf32>
    } else {
      scf.yield %arg1 : tensor<2x1xf32>
    }
    return %0 : tensor<2x1xf32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize{top-down=false})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=2125199411
// id: "599744336538"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize{top-down=false})"
// blame: "FoldTensorCastProducerOp"
// function: "FoldTensorCastProducerOp"
// source: "TensorOps.cpp (MLIRTensorDialect)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "FoldTensorCastProducerOp"
// signature.symptom: "type of return operand _ _ does not match function result type _ in function _"
// signature.context: ["a structured op","linalg.pack","linalg.unpack","tensor.cast"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x2xi32>, %arg1: tensor<1x1x2x2xi32>, %arg2: tensor<2x2xi32>, %arg3: tensor<?x?xi32>, %arg4: tensor<?x?xi32>) -> tensor<2x2xi32> {
    %transposed = linalg.transpose ins(%arg4 : tensor<?x?xi32>) outs(%arg3 : tensor<?x?xi32>) permutation = [1, 0]
    %cast = tensor.cast %arg2 : tensor<2x2xi32> to tensor<?x?xi32>
    %transposed_0 = linalg.transpose ins(%transposed : tensor<?x?xi32>) outs(%cast : tensor<?x?xi32>) permutation = [1, 0]
    %pack = linalg.pack %transposed_0 inner_dims_pos = [0, 1] inner_tiles = [2, 2] into %arg1 : tensor<?x?xi32> -> tensor<1x1x2x2xi32>
    %unpack = linalg.unpack %pack inner_dims_pos = [0, 1] inner_tiles = [2, 2] into %arg0 : tensor<1x1x2x2xi32> -> tensor<2x2xi32>
    return %unpack : tensor<2x2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize{top-down=false})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=1852999922
// id: "dc7c42d7aaca"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize{top-down=false})"
// blame: "FoldTensorCastConsumerOp"
// function: "FoldTensorCastConsumerOp"
// source: "LinalgOps.cpp (MLIRLinalgDialect)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "FoldTensorCastConsumerOp"
// signature.symptom: "along control flow edge from Operation scf.yield to parent: successor operand type #_ _ should match successor input type #_ _"
// signature.context: ["a structured op","scf.if","tensor.cast"]
// signature.exact: true
module {
  func.func @f6(%arg0: tensor<2x1xf32>, %arg1: tensor<?x?xf32>, %arg2: tensor<?x?xf32>, %arg3: tensor<?x?xf32>, %arg4: i1) -> tensor<2x1xf32> {
    %0 = scf.if %arg4 -> (tensor<2x1xf32>) {
      %transposed = linalg.transpose ins(%arg3 : tensor<?x?xf32>) outs(%arg2 : tensor<?x?xf32>) permutation = [1, 0]
      %transposed_0 = linalg.transpose ins(%transposed : tensor<?x?xf32>) outs(%arg1 : tensor<?x?xf32>) permutation = [0, 1]
      %cast = tensor.cast %transposed_0 : tensor<?x?xf32> to tensor<2x1xf32>
      scf.yield %cast : tensor<2x1xf32>
    } else {
      scf.yield %arg0 : tensor<2x1xf32>
    }
    return %0 : tensor<2x1xf32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize{top-down=false})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=260996684
// id: "f3cbedce3b24"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize{top-down=false})"
// blame: "FoldTensorCastConsumerOp"
// function: "FoldTensorCastConsumerOp"
// source: "LinalgOps.cpp (MLIRLinalgDialect)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "FoldTensorCastConsumerOp"
// signature.symptom: "expected result #_ of each region to be _"
// signature.context: ["a structured op","scf.index_switch","tensor.cast"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x1xf32>, %arg1: tensor<?x?xf32>, %arg2: tensor<?x?xf32>, %arg3: index, %arg4: tensor<2x1xf32>) -> tensor<2x1xf32> {
    %0 = scf.index_switch %arg3 -> tensor<2x1xf32>
    case 0 {
      scf.yield %arg4 : tensor<2x1xf32>
    }
    case 2 {
      scf.yield %arg0 : tensor<2x1xf32>
    }
    default {
      %transposed = linalg.transpose ins(%arg2 : tensor<?x?xf32>) outs(%arg1 : tensor<?x?xf32>) permutation = [0, 1]
      %cast = tensor.cast %transposed : tensor<?x?xf32> to tensor<2x1xf32>
      scf.yield %cast : tensor<2x1xf32>
    }
    return %0 : tensor<2x1xf32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize{top-down=false})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-greedy-fusion seed=2718206951
// id: "d2551f3ea243"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/test-linalg-greedy-fusion"
// pass: "test-linalg-greedy-fusion"
// pipeline: "builtin.module(func.func(test-linalg-greedy-fusion))"
// blame: "FoldTensorCastConsumerOp"
// function: "FoldTensorCastConsumerOp"
// source: "LinalgOps.cpp (MLIRLinalgDialect)"
// ops: 7
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "FoldTensorCastConsumerOp"
// signature.symptom: "inferred type_ _ are incompatible with return type_ of operation _"
// signature.context: ["a structured op","tensor.cast"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<?x?xi32>, %arg1: tensor<?x?xi32>) -> tensor<2x2xi32> {
    %cst = arith.constant dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>
    %transposed = linalg.transpose ins(%arg0 : tensor<?x?xi32>) outs(%arg1 : tensor<?x?xi32>) permutation = [0, 1]
    %cast = tensor.cast %transposed : tensor<?x?xi32> to tensor<2x2xi32>
    %0 = arith.addi %cst, %cast : tensor<2x2xi32>
    return %0 : tensor<2x2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-linalg-greedy-fusion))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=2938088718
// id: "4c5fbd96cc02"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize{top-down=false})"
// blame: "FoldTensorCastConsumerOp"
// function: "FoldTensorCastConsumerOp"
// source: "LinalgOps.cpp (MLIRLinalgDialect)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "FoldTensorCastConsumerOp"
// signature.symptom: "type mismatch for bb argument #_ of successor #_"
// signature.context: ["a branch","a structured op","tensor.cast"]
// signature.exact: true
module {
  func.func @f0(%arg0: memref<2xi32>, %arg1: tensor<2x?xi32>, %arg2: tensor<2x?xi32>, %arg3: i1, %arg4: tensor<2x2xi32>, %arg5: i32) -> tensor<2x2xi32> {
    %c0 = arith.constant 0 : index
    cf.cond_br %arg3, ^bb1, ^bb2(%arg4 : tensor<2x2xi32>)
  ^bb1:  // pred: ^bb0
    %transposed = linalg.transpose ins(%arg1 : tensor<2x?xi32>) outs(%arg2 : tensor<2x?xi32>) permutation = [0, 1]
    %cast = tensor.cast %transposed : tensor<2x?xi32> to tensor<2x2xi32>
    memref.store %arg5, %arg0[%c0] : memref<2xi32>
    cf.br ^bb2(%cast : tensor<2x2xi32>)
  ^bb2(%0: tensor<2x2xi32>):  // 2 preds: ^bb0, ^bb1
    return %0 : tensor<2x2xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize{top-down=false})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=968435018
// id: "635ea4e5fe4d"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize{top-down=false})"
// blame: "FoldTensorCastConsumerOp"
// function: "FoldTensorCastConsumerOp"
// source: "LinalgOps.cpp (MLIRLinalgDialect)"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "FoldTensorCastConsumerOp"
// signature.symptom: "mismatch in inner tile sizes specified and shaped of tiled dimension in the packed type"
// signature.context: ["a structured op","linalg.unpack","tensor.cast"]
// signature.exact: true
module {
  func.func @f0(%arg0: tensor<2x?xf64>, %arg1: tensor<?xf64>) -> tensor<?xf64> {
    %transposed = linalg.transpose ins(%arg0 : tensor<2x?xf64>) outs(%arg0 : tensor<2x?xf64>) permutation = [0, 1]
    %cast = tensor.cast %transposed : tensor<2x?xf64> to tensor<2x2xf64>
    %unpack = linalg.unpack %cast outer_dims_perm = [0] inner_dims_pos = [0] inner_tiles = [2] into %arg1 : tensor<2x2xf64> -> tensor<?xf64>
    return %unpack : tensor<?xf64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize{top-down=false})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=1845604201
// id: "6e612c3e5b29"
// kind: "invalid-ir"
// property: "verifier"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize{top-down=false})"
// blame: "FoldTensorCastConsumerOp"
// function: "FoldTensorCastConsumerOp"
// source: "LinalgOps.cpp (MLIRLinalgDialect)"
// ops: 12
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "FoldTensorCastConsumerOp"
// signature.symptom: "along control flow edge from Operation scf.condition to parent: successor operand type #_ _ should match successor input type #_ _"
// signature.context: ["a structured op","scf.while","tensor.cast"]
// signature.exact: true
module {
  func.func @f2(%arg0: tensor<2x?xf32>, %arg1: index, %arg2: i1, %arg3: tensor<?x2xf32>) -> tensor<1x2xf32> {
    %0 = scf.while : () -> tensor<1x2xf32> {
      %cst = arith.constant dense<[[1.000000e+00, 2.000000e+00]]> : tensor<1x2xf32>
      %extracted_slice = tensor.extract_slice %cst[0, 0] [%arg1, 2] [1, 1] : tensor<1x2xf32> to tensor<?x2xf32>
      %transposed = linalg.transpose ins(%extracted_slice : tensor<?x2xf32>) outs(%arg0 : tensor<2x?xf32>) permutation = [1, 0]
      %transposed_0 = linalg.transpose ins(%transposed : tensor<2x?xf32>) outs(%arg3 : tensor<?x2xf32>) permutation = [1, 0]
      %cast = tensor.cast %transposed_0 : tensor<?x2xf32> to tensor<1x2xf32>
      scf.condition(%arg2) %cast : tensor<1x2xf32>
    } do {
    ^bb0(%arg4: tensor<1x2xf32>):
      scf.yield
    }
    return %0 : tensor<1x2xf32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize{top-down=false})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// regionfuzz-fault: version=1
// fault: The pass does not converge on a rank-reducing slice of a pad.
// fixable: no

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-greedy-fusion seed=4024145909
// id: "6cdbef800020"
// kind: "hang"
// property: "terminates"
// subject: "mlir/test-linalg-greedy-fusion"
// pass: "test-linalg-greedy-fusion"
// pipeline: "builtin.module(func.func(test-linalg-greedy-fusion))"
// ops: 6
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "test-linalg-greedy-fusion"
// signature.context: ["tensor.extract_slice","tensor.pad"]
module {
  func.func @f1(%arg0: tensor<2xi32>) -> tensor<i32> {
    %c4_i32 = arith.constant 4 : i32
    %padded = tensor.pad %arg0 low[0] high[0] {
    ^bb0(%arg1: index):
      tensor.yield %c4_i32 : i32
    } : tensor<2xi32> to tensor<2xi32>
    %extracted_slice = tensor.extract_slice %padded[1] [1] [1] : tensor<2xi32> to tensor<i32>
    return %extracted_slice : tensor<i32>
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
// regionfuzz: version=1 subject=mlir/test-linalg-transform-patterns seed=3879927795
// id: "fc1ca3cdf31d"
// kind: "hang"
// property: "terminates"
// subject: "mlir/test-linalg-transform-patterns"
// pass: "test-linalg-transform-patterns"
// pipeline: "builtin.module(func.func(test-linalg-transform-patterns{test-swap-subtensor-padtensor}))"
// ops: 5
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "test-linalg-transform-patterns"
// signature.context: ["option test-swap-subtensor-padtensor","tensor.extract_slice","tensor.pad"]
module {
  func.func @f0(%arg0: i16, %arg1: tensor<1xi16>) -> tensor<i16> {
    %padded = tensor.pad %arg1 low[0] high[0] {
    ^bb0(%arg2: index):
      tensor.yield %arg0 : i16
    } : tensor<1xi16> to tensor<1xi16>
    %extracted_slice = tensor.extract_slice %padded[0] [1] [1] : tensor<1xi16> to tensor<i16>
    return %extracted_slice : tensor<i16>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-linalg-transform-patterns{test-swap-subtensor-padtensor}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/test-linalg-greedy-fusion seed=3315109243
// id: "10681ad40c1c"
// kind: "hang"
// property: "terminates"
// subject: "mlir/test-linalg-greedy-fusion"
// pass: "test-linalg-greedy-fusion"
// pipeline: "builtin.module(func.func(test-linalg-greedy-fusion))"
// ops: 11
// unusual: "it was reached only through one of MLIR's test passes"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "test-linalg-greedy-fusion"
// signature.context: ["scf.forall","tensor.extract_slice","tensor.pad","tensor.parallel_insert_slice"]
module {
  func.func @f1(%arg0: tensor<1xi32>, %arg1: tensor<1xi32>) {
    %c1_i32 = arith.constant 1 : i32
    %0 = scf.forall (%arg2) in (1) shared_outs(%arg3 = %arg0) -> (tensor<1xi32>) {
      %padded = tensor.pad %arg1 nofold low[0] high[0] {
      ^bb0(%arg4: index):
        tensor.yield %c1_i32 : i32
      } : tensor<1xi32> to tensor<1xi32>
      %extracted_slice = tensor.extract_slice %padded[0] [1] [1] : tensor<1xi32> to tensor<i32>
      %extracted = tensor.extract %extracted_slice[] : tensor<i32>
      %from_elements = tensor.from_elements %extracted : tensor<1xi32>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %from_elements into %arg3[%arg2] [1] [1] : tensor<1xi32> into tensor<1xi32>
      }
    }
    return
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

// regionfuzz-fault: version=1
// fault: Bottom-up, the folding of casts around a rank-reducing slice and a generic does not converge.

// -----
// regionfuzz: version=1 subject=mlir/canonicalize seed=1482405250
// id: "2a1e18db0880"
// kind: "hang"
// property: "terminates"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize{top-down=false})"
// ops: 6
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "canonicalize"
// signature.context: ["a structured op","option top-down=false","tensor.extract_slice"]
#map = affine_map<(d0, d1) -> (d1)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f0(%arg0: index, %arg1: i32, %arg2: tensor<?xi32>, %arg3: tensor<?x?x2x1xi32>) -> tensor<1x2xi32> {
    %c1 = arith.constant 1 : index
    %extracted_slice = tensor.extract_slice %arg3[%c1, 0, %arg0, 0] [1, 1, 2, 1] [1, 1, 1, 1] : tensor<?x?x2x1xi32> to tensor<1x2xi32>
    %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%arg2 : tensor<?xi32>) outs(%extracted_slice : tensor<1x2xi32>) {
    ^bb0(%in: i32, %out: i32):
      linalg.yield %arg1 : i32
    } -> tensor<1x2xi32>
    return %0 : tensor<1x2xi32>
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
// regionfuzz: version=1 subject=mlir/canonicalize seed=3148241677
// id: "a16aa45a6fa4"
// kind: "hang"
// property: "terminates"
// subject: "mlir/canonicalize"
// pass: "canonicalize"
// pipeline: "builtin.module(canonicalize{top-down=false})"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "canonicalize"
// signature.context: ["a structured op","option top-down=false","scf.for","tensor.extract_slice"]
#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<1x2x1x1xi32>, %arg1: i32, %arg2: tensor<?x2x?xi32>) -> tensor<1x2x1x1xi32> {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c1_0 = arith.constant 1 : index
    %0 = scf.for %arg3 = %c0 to %c1 step %c1_0 iter_args(%arg4 = %arg0) -> (tensor<1x2x1x1xi32>) {
      %extracted_slice = tensor.extract_slice %arg4[0, 0, %arg3, 0] [1, 2, 1, 1] [1, 1, 1, 1] : tensor<1x2x1x1xi32> to tensor<1x2xi32>
      %1 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg2 : tensor<?x2x?xi32>) outs(%extracted_slice : tensor<1x2xi32>) {
      ^bb0(%in: i32, %out: i32):
        linalg.yield %arg1 : i32
      } -> tensor<1x2xi32>
      %inserted_slice = tensor.insert_slice %1 into %arg4[0, 0, %arg3, 0] [1, 2, 1, 1] [1, 1, 1, 1] : tensor<1x2xi32> into tensor<1x2x1x1xi32>
      scf.yield %inserted_slice : tensor<1x2x1x1xi32>
    }
    return %0 : tensor<1x2x1x1xi32>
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
// regionfuzz: version=1 subject=mlir/remove-dead-values seed=772468932
// id: "a74ebaca1a71"
// kind: "hang"
// property: "terminates"
// subject: "mlir/remove-dead-values"
// pass: "remove-dead-values"
// pipeline: "builtin.module(remove-dead-values)"
// ops: 10
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "remove-dead-values"
// signature.context: ["a structured op","scf.for","tensor.extract_slice"]
#map = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<1x2x1xi32>, %arg1: i32, %arg2: tensor<1x2xi32>) -> tensor<1x2x1xi32> {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %0 = scf.for %arg3 = %c0 to %c2 step %c2 iter_args(%arg4 = %arg0) -> (tensor<1x2x1xi32>) {
      %extracted_slice = tensor.extract_slice %arg4[0, %arg3, 0] [1, 2, 1] [1, 1, 1] : tensor<1x2x1xi32> to tensor<1x2xi32>
      %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg2 : tensor<1x2xi32>) outs(%extracted_slice : tensor<1x2xi32>) {
      ^bb0(%in: i32, %out: i32):
        linalg.yield %arg1 : i32
      } -> tensor<1x2xi32>
      %inserted_slice = tensor.insert_slice %1 into %arg4[0, %arg3, 0] [1, 2, 1] [1, 1, 1] : tensor<1x2xi32> into tensor<1x2x1xi32>
      scf.yield %inserted_slice : tensor<1x2x1xi32>
    }
    return %0 : tensor<1x2x1xi32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/remove-dead-values seed=1576693132
// id: "37e0003656a4"
// kind: "hang"
// property: "terminates"
// subject: "mlir/remove-dead-values"
// pass: "remove-dead-values"
// pipeline: "builtin.module(remove-dead-values)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "remove-dead-values"
// signature.context: ["a structured op","scf.forall","tensor.extract_slice","tensor.parallel_insert_slice"]
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f0(%arg0: tensor<1x2x1x1xi8>, %arg1: i8, %arg2: tensor<1x2xi8>) -> tensor<1x2x1x1xi8> {
    %0 = scf.forall (%arg3) in (1) shared_outs(%arg4 = %arg0) -> (tensor<1x2x1x1xi8>) {
      %1 = affine.apply #map(%arg3)
      %extracted_slice = tensor.extract_slice %arg4[%1, 0, 0, 0] [1, 2, 1, 1] [1, 1, 1, 1] : tensor<1x2x1x1xi8> to tensor<1x2xi8>
      %2 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%arg2 : tensor<1x2xi8>) outs(%extracted_slice : tensor<1x2xi8>) {
      ^bb0(%in: i8, %out: i8):
        linalg.yield %arg1 : i8
      } -> tensor<1x2xi8>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %2 into %arg4[%1, 0, 0, 0] [1, 2, 1, 1] [1, 1, 1, 1] : tensor<1x2xi8> into tensor<1x2x1x1xi8>
      }
    }
    return %0 : tensor<1x2x1x1xi8>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

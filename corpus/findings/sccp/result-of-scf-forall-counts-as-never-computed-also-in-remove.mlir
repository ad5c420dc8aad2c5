// regionfuzz-fault: version=1
// fault: The result of `scf.forall` counts as never computed. Also in `remove-dead-values`.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/sccp seed=2522373626
// id: "d9299b5fd74c"
// aliases: ["763b96b2a29f"]
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/sccp"
// pass: "sccp"
// pipeline: "builtin.module(sccp)"
// function: "SCCP::runOnOperation"
// source: "SCCP.cpp (MLIRTransforms)"
// firstDifference.before: "`%1 = scf.for %arg1 = %c0 to %c2 step %c1 iter_args(%arg2 = %c1_i32) -> (i32) {...}`"
// firstDifference.expected: "0"
// firstDifference.after: "`%c1_i32 = arith.constant 1 : i32`"
// firstDifference.actual: "1"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "sccp"
// signature.symptom: "the result computes something else"
// signature.context: ["scf.for","scf.forall"]
module {
  func.func @f0(%arg0: tensor<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}) -> i32 {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c1_i32 = arith.constant 1 : i32
    %0 = scf.forall (%arg1) in (2) shared_outs(%arg2 = %arg0) -> (tensor<2xi32>) {
      scf.forall.in_parallel {
      }
    }
    %1 = scf.for %arg1 = %c0 to %c2 step %c1 iter_args(%arg2 = %c1_i32) -> (i32) {
      %extracted = tensor.extract %0[%arg1] : tensor<2xi32>
      scf.yield %extracted : i32
    }
    return %1 : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(sccp)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/remove-dead-values seed=3478042656
// id: "f20f133c2de2"
// aliases: ["28e9edd11fb9"]
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/remove-dead-values"
// pass: "remove-dead-values"
// pipeline: "builtin.module(remove-dead-values)"
// function: "RemoveDeadValues::runOnOperation"
// source: "RemoveDeadValues.cpp (MLIRTransforms)"
// firstDifference.before: "`%0 = scf.forall (%arg1) in (2) shared_outs(%arg2 = %arg0) -> (tensor<2xi32>) {...}`"
// firstDifference.expected: "0 in element 0"
// firstDifference.after: "`%0 = ub.poison : tensor<2xi32>`"
// firstDifference.actual: "poison in element 0"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "remove-dead-values"
// signature.symptom: "the result computes something else"
// signature.context: ["scf.forall"]
module {
  func.func @f0(%arg0: tensor<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}) -> tensor<2xi32> {
    %0 = scf.forall (%arg1) in (2) shared_outs(%arg2 = %arg0) -> (tensor<2xi32>) {
      scf.forall.in_parallel {
      }
    }
    return %0 : tensor<2xi32>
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
// regionfuzz: version=1 subject=mlir/sccp seed=1365780783
// id: "4255afe0fa57"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/sccp"
// pass: "sccp"
// pipeline: "builtin.module(sccp)"
// function: "SCCP::runOnOperation"
// source: "SCCP.cpp (MLIRTransforms)"
// firstDifference.before: "`%0:2 = scf.for %arg2 = %c9223372036854775798 to %c9223372036854775807 step %c3 iter_args(%arg3 = %cst, %arg4 = %cst_0) -> (tensor<2xi16>, tensor<2xi16>) {...}`"
// firstDifference.expected: "1 in element 0"
// firstDifference.after: "`%cst = arith.constant dense<0> : tensor<2xi16>`"
// firstDifference.actual: "0 in element 0"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "sccp"
// signature.symptom: "the result computes something else"
// signature.context: ["scf.for","scf.forall"]
// signature.conditions: ["a large number"]
module {
  func.func @f0(%arg0: tensor<2xi16> {regionfuzz.value = dense<0> : tensor<2xi16>}, %arg1: tensor<2xi16> {regionfuzz.value = dense<[1, 2]> : tensor<2xi16>}) -> tensor<2xi16> {
    %c3 = arith.constant 3 : index
    %c9223372036854775798 = arith.constant 9223372036854775798 : index
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    %cst = arith.constant dense<0> : tensor<2xi16>
    %cst_0 = arith.constant dense<0> : tensor<2xi16>
    %0:2 = scf.for %arg2 = %c9223372036854775798 to %c9223372036854775807 step %c3 iter_args(%arg3 = %cst, %arg4 = %cst_0) -> (tensor<2xi16>, tensor<2xi16>) {
      %1 = scf.forall (%arg5) in (2) shared_outs(%arg6 = %arg0) -> (tensor<2xi16>) {
        scf.forall.in_parallel {
        }
      }
      scf.yield %1, %arg1 : tensor<2xi16>, tensor<2xi16>
    }
    return %0#1 : tensor<2xi16>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(sccp)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/sccp seed=3638970760
// id: "f793dee87310"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/sccp"
// pass: "sccp"
// pipeline: "builtin.module(sccp)"
// function: "SCCP::runOnOperation"
// source: "SCCP.cpp (MLIRTransforms)"
// firstDifference.before: "`%0 = scf.if %arg1 -> (tensor<1xi8>) {...} else {...}`"
// firstDifference.expected: "0"
// firstDifference.after: "`%cst = arith.constant dense<2> : tensor<1xi8>`"
// firstDifference.actual: "2"
// ops: 8
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "sccp"
// signature.symptom: "the result computes something else"
// signature.context: ["scf.forall","scf.if"]
module {
  func.func @f0(%arg0: tensor<1xi8> {regionfuzz.value = dense<0> : tensor<1xi8>}, %arg1: i1 {regionfuzz.value = true}) -> tensor<1xi8> {
    %0 = scf.if %arg1 -> (tensor<1xi8>) {
      %1 = scf.forall (%arg2) in (1) shared_outs(%arg3 = %arg0) -> (tensor<1xi8>) {
        scf.forall.in_parallel {
        }
      }
      scf.yield %1 : tensor<1xi8>
    } else {
      %cst = arith.constant dense<2> : tensor<1xi8>
      scf.yield %cst : tensor<1xi8>
    }
    return %0 : tensor<1xi8>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(sccp)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/remove-dead-values seed=1267996120
// id: "a17eb3d98be2"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/remove-dead-values"
// pass: "remove-dead-values"
// pipeline: "builtin.module(remove-dead-values)"
// function: "RemoveDeadValues::runOnOperation"
// source: "RemoveDeadValues.cpp (MLIRTransforms)"
// firstDifference.before: "`%2 = scf.if %1 -> (i16) {...} else {...}`"
// firstDifference.expected: "1"
// firstDifference.after: "`%4 = scf.if %3 -> (i16) {...} else {...}`"
// firstDifference.actual: "poison"
// ops: 13
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "remove-dead-values"
// signature.symptom: "the result computes something else"
// signature.context: ["a nested region","arith.cmpi","scf.forall","scf.if"]
module {
  func.func @f3(%arg0: i16 {regionfuzz.value = 7 : i16}, %arg1: tensor<1x2x2x2xi16> {regionfuzz.value = dense<0> : tensor<1x2x2x2xi16>}, %arg2: index {regionfuzz.value = 1 : index}, %arg3: i16 {regionfuzz.value = 1 : i16}, %arg4: tensor<1x?x?x?xi16> {regionfuzz.value = dense<0> : tensor<1x2x2x2xi16>}, %arg5: index {regionfuzz.value = 5 : index}) -> i16 {
    %c2 = arith.constant 2 : index
    %c7 = arith.constant 7 : index
    %0:2 = affine.for %arg6 = 0 to 2 iter_args(%arg7 = %arg1, %arg8 = %arg2) -> (tensor<1x2x2x2xi16>, index) {
      %3 = scf.forall (%arg9) = (0) to (%c2) step (2) shared_outs(%arg10 = %arg4) -> (tensor<1x?x?x?xi16>) {
        scf.forall.in_parallel {
        }
      }
      %cast = tensor.cast %3 : tensor<1x?x?x?xi16> to tensor<1x2x2x2xi16>
      affine.yield %cast, %arg5 : tensor<1x2x2x2xi16>, index
    }
    %1 = arith.cmpi ne, %0#1, %c7 : index
    %2 = scf.if %1 -> (i16) {
      scf.yield %arg3 : i16
    } else {
      scf.yield %arg0 : i16
    }
    return %2 : i16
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
// regionfuzz: version=1 subject=mlir/remove-dead-values seed=1170084835
// id: "01976b35eaa1"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/remove-dead-values"
// pass: "remove-dead-values"
// pipeline: "builtin.module(remove-dead-values)"
// blame: "ForallOpIterArgsFolder"
// function: "ForallOpIterArgsFolder"
// source: "SCF.cpp (MLIRSCFDialect)"
// firstDifference.before: "`%0 = scf.forall (%arg1) in (1) shared_outs(%arg2 = %arg0) -> (tensor<?x?xf64>) {...}`"
// firstDifference.expected: "[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]"
// firstDifference.after: "`%0 = ub.poison : tensor<?x?xf64>`"
// firstDifference.actual: "poison"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "ForallOpIterArgsFolder"
// signature.symptom: "the result computes something else"
// signature.context: ["scf.forall"]
module {
  func.func @f0(%arg0: tensor<?x?xf64> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00], [9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01], [1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01]]> : tensor<4x4xf64>}) -> tensor<?x?xf64> {
    %0 = scf.forall (%arg1) in (1) shared_outs(%arg2 = %arg0) -> (tensor<?x?xf64>) {
      scf.forall.in_parallel {
      }
    }
    return %0 : tensor<?x?xf64>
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
// regionfuzz: version=1 subject=mlir/sccp seed=706615619
// id: "93fea49fe194"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/sccp"
// pass: "sccp"
// pipeline: "builtin.module(sccp)"
// function: "SCCP::runOnOperation"
// source: "SCCP.cpp (MLIRTransforms)"
// firstDifference.before: "`%1 = scf.for %arg1 = %c-3 to %c0 step %c2 iter_args(%arg2 = %cst) -> (tensor<16xf32>) {...}`"
// firstDifference.expected: "2 in element 1"
// firstDifference.after: "`%cst = arith.constant dense<1.000000e+00> : tensor<16xf32>`"
// firstDifference.actual: "1 in element 1"
// ops: 11
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "sccp"
// signature.symptom: "the result computes something else"
// signature.context: ["scf.for","scf.forall"]
// signature.conditions: ["a negative number"]
module {
  func.func @f2(%arg0: tensor<4x4xf32> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00], [9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01], [1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01]]> : tensor<4x4xf32>}) -> tensor<16xf32> {
    %c0 = arith.constant 0 : index
    %c-3 = arith.constant -3 : index
    %c2 = arith.constant 2 : index
    %0 = scf.forall (%arg1) = (0) to (4) step (2) shared_outs(%arg2 = %arg0) -> (tensor<4x4xf32>) {
      scf.forall.in_parallel {
      }
    }
    %cst = arith.constant dense<1.000000e+00> : tensor<16xf32>
    %1 = scf.for %arg1 = %c-3 to %c0 step %c2 iter_args(%arg2 = %cst) -> (tensor<16xf32>) {
      %collapsed = tensor.collapse_shape %0 [[0, 1]] : tensor<4x4xf32> into tensor<16xf32>
      scf.yield %collapsed : tensor<16xf32>
    }
    return %1 : tensor<16xf32>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(sccp)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/sccp seed=858882955
// id: "b76d0b08ad85"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/sccp"
// pass: "sccp"
// pipeline: "builtin.module(sccp)"
// function: "SCCP::runOnOperation"
// source: "SCCP.cpp (MLIRTransforms)"
// firstDifference.before: "`%0:2 = scf.for %arg5 = %c0 to %c8 step %c1 iter_args(%arg6 = %cst, %arg7 = %c2) -> (tensor<2xf64>, index) {...}`"
// firstDifference.expected: "2 in element 1"
// firstDifference.after: "`%cst = arith.constant dense<1.000000e+00> : tensor<2xf64>`"
// firstDifference.actual: "1 in element 1"
// ops: 16
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "sccp"
// signature.symptom: "the result computes something else"
// signature.context: ["a nested region","scf.for","scf.forall"]
module {
  func.func @f0(%arg0: tensor<2x2xf64> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf64>}, %arg1: i16 {regionfuzz.value = 1 : i16}, %arg2: tensor<2x2xf64> {regionfuzz.value = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf64>}, %arg3: tensor<2xf64> {regionfuzz.value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf64>}, %arg4: i16 {regionfuzz.value = 3 : i16}) -> tensor<2xf64> {
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c8 = arith.constant 8 : index
    %cst = arith.constant dense<1.000000e+00> : tensor<2xf64>
    %0:2 = scf.for %arg5 = %c0 to %c8 step %c1 iter_args(%arg6 = %cst, %arg7 = %c2) -> (tensor<2xf64>, index) {
      %true = arith.constant true
      %1:2 = scf.if %true -> (i16, tensor<2x2xf64>) {
        %3 = scf.forall (%arg8) = (0) to (2) step (2) shared_outs(%arg9 = %arg2) -> (tensor<2x2xf64>) {
          scf.forall.in_parallel {
          }
        }
        scf.yield %arg4, %3 : i16, tensor<2x2xf64>
      } else {
        scf.yield %arg1, %arg0 : i16, tensor<2x2xf64>
      }
      %2 = arith.index_cast %1#0 : i16 to index
      scf.yield %arg3, %2 : tensor<2xf64>, index
    }
    return %0#0 : tensor<2xf64>
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(sccp)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/sccp seed=3702656706
// id: "c7abe64d7b36"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/sccp"
// pass: "sccp"
// pipeline: "builtin.module(sccp)"
// function: "mlir::dataflow::SparseConstantPropagation::visitOperation"
// source: "ConstantPropagationAnalysis.cpp (MLIRAnalysis)"
// firstDifference.before: "argument 0 of 'func.func'"
// firstDifference.expected: "0"
// firstDifference.after: "argument 0 of 'func.func'"
// firstDifference.actual: "1"
// ops: 16
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "sccp"
// signature.symptom: "the result computes something else"
// signature.context: ["a branch","scf.for","scf.forall"]
module {
  func.func @f0(%arg0: i32 {regionfuzz.value = 7 : i32}, %arg1: tensor<2xi32> {regionfuzz.value = dense<0> : tensor<2xi32>}, %arg2: index {regionfuzz.value = 7 : index}) -> i32 {
    %idx0 = index.constant 0
    %c3 = arith.constant 3 : index
    %idx1 = index.constant 1
    %idx2 = index.constant 2
    %c1_i32 = arith.constant 1 : i32
    cf.br ^bb1(%idx0, %arg0 : index, i32)
  ^bb1(%0: index, %1: i32):  // 2 preds: ^bb0, ^bb2
    %2 = arith.cmpi sgt, %c3, %0 : index
    cf.cond_br %2, ^bb2, ^bb3(%1 : i32)
  ^bb2:  // pred: ^bb1
    %3 = scf.forall (%arg3) in (2) shared_outs(%arg4 = %arg1) -> (tensor<2xi32>) {
      scf.forall.in_parallel {
      }
    }
    %4 = scf.for %arg3 = %idx0 to %idx2 step %idx1 iter_args(%arg4 = %c1_i32) -> (i32) {
      %extracted = tensor.extract %3[%arg3] : tensor<2xi32>
      scf.yield %extracted : i32
    }
    cf.br ^bb1(%arg2, %4 : index, i32)
  ^bb3(%5: i32):  // pred: ^bb1
    return %5 : i32
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(sccp)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

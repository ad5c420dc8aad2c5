// regionfuzz-fault: version=1
// fault: `tensor.pad` is speculated, though its sizes may not fit its type.
// upstream: none

// -----
// regionfuzz: version=1 subject=mlir/loop-invariant-code-motion seed=4156507211
// id: "243b7d73e847"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/loop-invariant-code-motion"
// pass: "loop-invariant-code-motion"
// pipeline: "builtin.module(loop-invariant-code-motion)"
// blame: "speculation of 'tensor.pad'"
// function: "mlir::moveLoopInvariantCode"
// source: "LoopInvariantCodeMotionUtils.cpp (MLIRTransformUtils)"
// firstDifference.before: "`%padded = tensor.pad %arg0 low[0] high[1] {...} : tensor<?xindex> to tensor<2xindex>`"
// firstDifference.expected: "a defined run"
// firstDifference.after: "`%padded = tensor.pad %arg0 low[0] high[1] {...} : tensor<?xindex> to tensor<2xindex>`"
// firstDifference.actual: "undefined behaviour (shape or layout differs from the type)"
// ops: 9
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.code: "speculation of 'tensor.pad'"
// signature.symptom: "the result is undefined: shape or layout differs from the type"
// signature.context: ["scf.for","tensor.pad"]
// signature.conditions: ["an empty loop"]
// signature.exact: true
module {
  func.func @f2(%arg0: tensor<?xindex> {regionfuzz.value = dense<0> : tensor<5xindex>}, %arg1: index {regionfuzz.value = -1 : index}) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c7 = arith.constant 7 : index
    scf.for %arg2 = %c0 to %arg1 step %c1 {
      %padded = tensor.pad %arg0 low[0] high[1] {
      ^bb0(%arg3: index):
        tensor.yield %c7 : index
      } : tensor<?xindex> to tensor<2xindex>
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(loop-invariant-code-motion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// -----
// regionfuzz: version=1 subject=mlir/sparsification-and-bufferization seed=3550343935
// id: "63d373b9b4a3"
// kind: "miscompile"
// property: "refinement"
// subject: "mlir/sparsification-and-bufferization"
// pass: "sparsification-and-bufferization"
// pipeline: "builtin.module(sparsification-and-bufferization)"
// function: "mlir::bufferization::detail::BufferizableOpInterfaceInterfaceTraits::FallbackModel<LinalgOpInterface<mlir::linalg::GenericOp>>::resolveConflicts"
// source: "BufferizableOpInterfaceImpl.cpp (MLIRLinalgTransforms)"
// ops: 17
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "sparsification-and-bufferization"
// signature.symptom: "the result is undefined: slice out of bounds"
// signature.context: ["an external call","linalg.generic","scf.parallel","tensor.pad"]
// signature.conditions: ["an empty loop"]
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> ()>
module {
  func.func private @opaque0(f32)
  func.func @f1(%arg0: index {regionfuzz.value = 2 : index}, %arg1: bf16 {regionfuzz.value = 1.000000e+00 : bf16}, %arg2: tensor<?x1xbf16> {regionfuzz.value = dense<[[1.000000e+00], [2.000000e+00], [3.000000e+00], [4.000000e+00], [5.000000e+00]]> : tensor<5x1xbf16>}, %arg3: index {regionfuzz.value = 1 : index}, %arg4: index {regionfuzz.value = 1 : index}, %arg5: f32 {regionfuzz.value = 1.000000e+00 : f32}) {
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c2_0 = arith.constant 2 : index
    %c1_1 = arith.constant 1 : index
    scf.parallel (%arg6, %arg7, %arg8) = (%arg0, %arg0, %arg0) to (%c2, %c2, %c2_0) step (%c1, %c1, %c1_1) {
      %padded = tensor.pad %arg2 nofold low[0, %arg4] high[%arg4, %arg3] {
      ^bb0(%arg9: index, %arg10: index):
        tensor.yield %arg1 : bf16
      } : tensor<?x1xbf16> to tensor<2x2xbf16>
      %cst = arith.constant dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf32>
      %cst_2 = arith.constant dense<0.000000e+00> : tensor<f32>
      %0 = linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction", "reduction"]} ins(%padded, %cst : tensor<2x2xbf16>, tensor<2x2xf32>) outs(%cst_2 : tensor<f32>) {
      ^bb0(%in: bf16, %in_3: f32, %out: f32):
        linalg.yield %arg5 : f32
      } -> tensor<f32>
      %extracted = tensor.extract %0[] : tensor<f32>
      func.call @opaque0(%extracted) : (f32) -> ()
      scf.reduce
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(sparsification-and-bufferization)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// regionfuzz-fault: version=1
// fault: Converting `select` of poison crashes.
// input: degenerate

// -----
// regionfuzz: version=1 subject=mlir/convert-arith-to-spirv seed=2356066740
// id: "a7971eeba7c5"
// kind: "crash"
// property: "survives"
// subject: "mlir/convert-arith-to-spirv"
// pass: "convert-arith-to-spirv"
// pipeline: "builtin.module(convert-arith-to-spirv)"
// ops: 6
// unusual: "it has a poison constant"
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-arith-to-spirv"
// signature.symptom: "Segmentation fault"
// signature.context: ["arith.index_castui","arith.select","ub.poison"]
// signature.exact: true
module {
  func.func @f0(%arg0: i1) -> i16 {
    %c0 = arith.constant 0 : index
    %0 = ub.poison : index
    %1 = arith.select %arg0, %c0, %0 : index
    %2 = arith.index_castui %1 : index to i16
    return %2 : i16
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-arith-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

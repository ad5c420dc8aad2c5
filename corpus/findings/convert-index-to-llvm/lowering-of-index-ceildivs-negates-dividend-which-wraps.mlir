// regionfuzz-fault: version=1
// fault: The lowering of index.ceildivs negates the dividend, which wraps for the smallest index, so the quotient gets the wrong sign.
// upstream: 215696
// regressions: structured/index-ceildivs-lowering-negates-minimum

// -----
// regionfuzz: version=1 subject=pipeline seed=0
// id: "592fee663e17"
// kind: "miscompile"
// property: "refinement"
// subject: "pipeline"
// pass: "convert-index-to-llvm"
// pipeline: "builtin.module(convert-index-to-llvm)"
// function: "ConvertIndexToLLVMPass::runOnOperation"
// source: "IndexToLLVM.cpp (MLIRIndexToLLVM)"
// firstDifference.before: "`%0 = index.ceildivs %c-9223372036854775808, %c5`"
// firstDifference.expected: "-1844674407370955161"
// firstDifference.after: "`%18 = unrealized_conversion_cast %17 : i64 to index`"
// firstDifference.actual: "1844674407370955161"
// ops: 5
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "convert-index-to-llvm"
// signature.symptom: "the result computes something else"
// signature.context: ["index.ceildivs"]
// signature.conditions: ["a large number","an op that can trap"]
module {
  func.func @main() -> index {
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %c5 = arith.constant 5 : index
    %0 = index.ceildivs %c-9223372036854775808, %c5
    return %0 : index
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-index-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

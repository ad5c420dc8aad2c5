// regionfuzz-fault: version=1
// fault: A `vector.outerproduct` without an accumulator is printed without its kind.

// -----
// regionfuzz: version=1 subject=mlir/round-trip seed=3844336954
// id: "ca7deb13d5dc"
// kind: "round-trip"
// property: "round-trip"
// subject: "mlir/round-trip"
// pass: "mlir/round-trip"
// pipeline: "builtin.module()"
// ops: 4
// stock: true
// mlirVersion: "22.1.8"
// signature.vocabulary: 2
// signature.pass: "mlir/round-trip"
// signature.symptom: "custom syntax of 'vector.outerproduct' does not keep the attribute 'kind'"
// signature.context: ["vector.outerproduct"]
// signature.exact: true
"builtin.module"() ({
  "func.func"() <{function_type = (vector<2xi32>) -> vector<2xi32>, sym_name = "f0"}> ({
  ^bb0(%arg0: vector<2xi32>):
    %0 = "arith.constant"() <{value = -1 : i32}> : () -> i32
    %1 = "vector.outerproduct"(%arg0, %0) <{kind = #vector.kind<mul>}> : (vector<2xi32>, i32) -> vector<2xi32>
    "func.return"(%1) : (vector<2xi32>) -> ()
  }) : () -> ()
}) : () -> ()

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module()",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

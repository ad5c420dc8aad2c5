// DEFINE: %{opt} = mlir-opt -split-input-file
// RUN: mkdir -p %t
// RUN: %{opt} %s -verify-diagnostics -cse| %{opt} -canonicalize
// RUN: %{opt} %s -test-only-pass

// expected-error @+1 {{undeclared}}
func.func @bad() -> i8 { return %x : i8 }

// -----

func.func @f(%a: index) -> index {
  %n = arith.index_cast %a : index to i8
  %r = arith.index_cast %n : i8 to index
  return %r : index
}

// DEFINE: %{replay} = regionfuzz replay %s --json %t.json \
// DEFINE:   --load-pass-plugin %build/lib/misbehave-plugin.so --pass-pipeline
// DEFINE: %{found} = [(f["kind"], f["blame"], f["rule"]) for f in it["findings"]]

// RUN: %exits 1 %{replay} 'misbehave{how=late-failure}'
// RUN: %query %t.json '%{found} == [("pattern-contract", "GivesUpLate", "a pattern fails after a change")]'
// RUN: %exits 1 %{replay} 'misbehave{how=idle-success}'
// RUN: %query %t.json '%{found} == [("pattern-contract", "ClaimsSuccess", "a pattern succeeds without a change")]'

// A dialect conversion takes back what a pattern has done before it failed.
// RUN: %{replay} 'canonicalize,convert-arith-to-llvm'

// RUN: regionfuzz replay %s --opt-tool mlir-opt --pass-pipeline canonicalize 2>&1 | FileCheck %s
// CHECK: the pattern contract is not checked

func.func @f(%a: i8, %b: i8) -> i8 {
  %c1 = arith.constant 1 : i8
  %product = arith.muli %a, %b : i8
  %next = arith.addi %product, %c1 : i8
  %r = arith.addi %next, %c1 : i8
  return %r : i8
}

// RUN: regionfuzz-opt %s --regionfuzz-slice-walk 2>&1 | FileCheck %s

// CHECK: remark: %0 comes from [%arg1, %arg3]
// CHECK: remark: %arg3 comes from anywhere
func.func @the_counter_is_no_carried_value(%n: index, %a: index, %b: index) {
  %r = scf.for %i = %n to %n step %n iter_args(%x = %a) -> index {
    scf.yield %i : index
  } {regionfuzz.results = [[0, 0]]}
  return
}

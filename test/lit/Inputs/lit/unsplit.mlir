// RUN: mlir-opt %s -canonicalize
func.func private @g()
// -----
func.func @h() {
  call @g() : () -> ()
  return
}
func.func @f(%a: index) -> index {
  %n = arith.index_cast %a : index to i8
  %r = arith.index_cast %n : i8 to index
  return %r : index
}

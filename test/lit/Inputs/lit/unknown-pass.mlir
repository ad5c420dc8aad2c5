// RUN: my-opt %s --my-pass --canonicalize
func.func @f(%a: index) -> index {
  %n = arith.index_cast %a : index to i8
  %r = arith.index_cast %n : i8 to index
  return %r : index
}

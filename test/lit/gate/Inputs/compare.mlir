// RUN: my-opt %s --cse
func.func @f(%x: i8, %y: i8) -> i1 {
  %r = arith.cmpi sge, %x, %y : i8
  return %r : i1
}

// RUN: my-opt %s --cse
func.func @f(%x: i32, %y: i32) -> (i32, i32) {
  %d = arith.subi %x, %y : i32
  %p = arith.muli %x, %y : i32
  return %d, %p : i32, i32
}

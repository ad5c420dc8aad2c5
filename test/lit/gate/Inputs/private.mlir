// RUN: my-opt %s --symbol-dce
func.func @f(%x: i32, %y: i32) -> i32 {
  %r = "my.sub"(%x, %y) : (i32, i32) -> i32
  return %r : i32
}

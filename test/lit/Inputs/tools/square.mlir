func.func @f(%a: i32) -> i32 {
  %x = arith.muli %a, %a : i32
  %y = arith.muli %a, %a : i32
  %r = arith.subi %x, %a : i32
  %s = arith.xori %r, %y : i32
  return %s : i32
}

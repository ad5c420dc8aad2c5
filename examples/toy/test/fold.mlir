// RUN: toy-opt %s --canonicalize | FileCheck %s

// CHECK-LABEL: @constant
// CHECK: arith.constant 42
func.func @constant() -> i32 {
  %half = arith.constant 21 : i32
  %whole = toy.twice %half
  return %whole : i32
}

// CHECK-LABEL: @in_loop
// CHECK: toy.twice
func.func @in_loop(%start: i32) -> i32 {
  %end = toy.repeat %start {
  ^bb0(%number: i32):
    %next = toy.twice %number
    toy.next %next
  }
  return %end : i32
}

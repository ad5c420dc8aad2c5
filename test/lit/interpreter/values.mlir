// RUN: regionfuzz run %s | FileCheck %s --match-full-lines

// CHECK: -4
// CHECK-NEXT: -3
// CHECK-NEXT: -1
// CHECK-NEXT: 1
// CHECK-NEXT: poison
// CHECK-NEXT: poison
// CHECK-NEXT: -7
// CHECK-NEXT: unspecified
func.func @main() -> (i8, i8, i8, index, i8, i8, i8, i8) {
  %x = arith.constant -7 : i8
  %two = arith.constant 2 : i8
  %large = arith.constant 100 : i8
  %true = arith.constant true
  %floor = arith.floordivsi %x, %two : i8
  %ceiling = arith.ceildivsi %x, %two : i8
  %remainder = arith.remsi %x, %two : i8
  %i = arith.index_cast %x : i8 to index
  %modulus = affine.apply affine_map<(d) -> (d mod 2)>(%i)
  %overflow = arith.addi %large, %large overflow<nsw> : i8
  %shifted = arith.shli %x, %large : i8
  %chosen = arith.select %true, %x, %overflow : i8
  %m = memref.alloca() : memref<i8>
  %unset = memref.load %m[] : memref<i8>
  return %floor, %ceiling, %remainder, %modulus, %overflow, %shifted, %chosen, %unset
      : i8, i8, i8, index, i8, i8, i8, i8
}

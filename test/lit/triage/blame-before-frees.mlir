// The buffer leaks until the pipeline has added its free, which is no fault of
// the rewrites before that, such as the fold of the sum.
// RUN: not regionfuzz replay %s --pass-pipeline buffer-deallocation-pipeline --no-baseline --out %t \
// RUN:   | FileCheck %s

// CHECK: computes something else, in IndexCastOfIndexCast, with arith.index_cast{{$}}
func.func @f(%x: index, %y: i32) -> (index, i32) {
  %buffer = memref.alloc() : memref<i32>
  %one = arith.constant 1 : i32
  %sum = arith.addi %one, %y : i32
  memref.store %sum, %buffer[] : memref<i32>
  %loaded = memref.load %buffer[] : memref<i32>
  %narrow = arith.index_cast %x : index to i1
  %wide = arith.index_cast %narrow : i1 to index
  return %wide, %loaded : index, i32
}

// RUN: split-file %s %t
// RUN: regionfuzz-opt %t/alloca.mlir --regionfuzz-lower-exits -o %t/lowered.mlir
// RUN: regionfuzz run %t/lowered.mlir | grep '^7'
// RUN: regionfuzz-opt %t/symbol.mlir --regionfuzz-lower-exits --split-input-file --verify-diagnostics

//--- alloca.mlir
func.func @main() -> i32 {
  %once = arith.constant 1 : index
  %seven = arith.constant 7 : i32
  %box = memref.alloca() : memref<memref<i32>>
  nest.graph_loop %once {
    %cell = memref.alloca() : memref<i32>
    memref.store %seven, %cell[] : memref<i32>
    memref.store %cell, %box[] : memref<memref<i32>>
    nest.yield
  }
  %cell = memref.load %box[] : memref<memref<i32>>
  %value = memref.load %cell[] : memref<i32>
  return %value : i32
}

//--- symbol.mlir
// A pure op of symbols gives a symbol, and a block argument is none.
func.func @symbol(%n: index) {
  affine.for %i = 0 to 2 {
    // expected-error @below {{cannot lower an op whose result must stay an affine symbol}}
    %same = nest.isolated(%n) -> index {
    ^bb0(%x: index):
      nest.yield %x : index
    }
    %next = arith.addi %same, %n : index
    affine.for %j = 0 to %next {
    }
  }
  return
}

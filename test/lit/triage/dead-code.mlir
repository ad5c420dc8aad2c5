// The reducer brings a fault out of dead code that it does not need.
// RUN: regionfuzz reduce %s --pass-pipeline sroa --timeout 1s -o %t.mlir
// RUN: FileCheck %s --implicit-check-not=cf.br < %t.mlir

// CHECK: memref.alloca
func.func @f() {
  cf.br ^end
^dead:
  %huge = memref.alloca() : memref<4611686018427387904x4xi32>
  cf.br ^end
^end:
  return
}

// RUN: regionfuzz run %s --entry layout | FileCheck %s --check-prefix=LAYOUT
// RUN: regionfuzz run %s --entry scalable | FileCheck %s --check-prefix=SCALABLE
// RUN: regionfuzz run %s --entry numbers | FileCheck %s --check-prefix=NUMBERS
// RUN: regionfuzz run %s --entry lowered | FileCheck %s --check-prefix=LOWERED

!row = memref<?xi8, strided<[?], offset: ?>>

// LAYOUT: 3
// LAYOUT-NEXT: 2
// LAYOUT-NEXT: [7, 8]
func.func @layout(%m: !row {regionfuzz.value = dense<[7, 8]> : tensor<2xi8>,
                            regionfuzz.layout = strided<[2], offset: 3>}) -> (index, index, !row) {
  %base, %offset, %size, %stride = memref.extract_strided_metadata %m
      : !row -> memref<i8>, index, index, index
  return %offset, %stride, %m : index, index, !row
}

// SCALABLE: [1, 2, 3, 4]
func.func @scalable(%v: vector<[2]xi8> {regionfuzz.value = dense<[1, 2, 3, 4]> : tensor<4xi8>})
    -> vector<[2]xi8> attributes {regionfuzz.vscale = 2} {
  return %v : vector<[2]xi8>
}

// NUMBERS: -5
// NUMBERS-NEXT: 18446744073709551618
// NUMBERS-NEXT: (1.5, -2)
// NUMBERS-NEXT: 0.5
func.func @numbers(%a: i128 {regionfuzz.value = -5 : i8},
                   %b: i128 {regionfuzz.value = dense<[2, 1]> : tensor<2xi64>},
                   %z: complex<f32> {regionfuzz.value = [1.5 : f32, -2.0 : f32]},
                   %h: f16 {regionfuzz.value = 0.5 : f64}) -> (i128, i128, complex<f32>, f16) {
  return %a, %b, %z, %h : i128, i128, complex<f32>, f16
}

// LOWERED: 9
llvm.func @lowered(%p: !llvm.ptr {regionfuzz.value = dense<[[4], [9]]> : tensor<2x1xi64>}) -> i64 {
  %second = llvm.getelementptr %p[1] : (!llvm.ptr) -> !llvm.ptr, i64
  %r = llvm.load %second : !llvm.ptr -> i64
  llvm.return %r : i64
}

// RUN: regionfuzz run %s --entry aliases | FileCheck %s --check-prefix=ALIASES
// ALIASES: 7
func.func @aliases(%a: memref<i8> {regionfuzz.value = dense<1> : tensor<i8>, regionfuzz.alias = 0},
                   %b: memref<i8> {regionfuzz.value = dense<1> : tensor<i8>, regionfuzz.alias = 0}) -> i8 {
  %c7 = arith.constant 7 : i8
  memref.store %c7, %a[] : memref<i8>
  %r = memref.load %b[] : memref<i8>
  return %r : i8
}

// RUN: regionfuzz run %s --entry resource | FileCheck %s --check-prefix=RESOURCE
// RESOURCE: [1, -2]
func.func @resource() -> tensor<2xi16> {
  %r = arith.constant dense_resource<pair> : tensor<2xi16>
  return %r : tensor<2xi16>
}

{-# dialect_resources: { builtin: { pair: "0x020000000100FEFF" } } #-}

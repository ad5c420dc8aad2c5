// RUN: regionfuzz run --print %s | FileCheck %s --match-full-lines
// RUN: regionfuzz run %s | FileCheck %s --check-prefix=QUIET --implicit-check-not='{{.}}'
// RUN: %exits 1 regionfuzz run --print %s --entry fails 2>&1 | FileCheck %s --check-prefix=FAILS

// QUIET: 7

func.func private @printMemrefF32(memref<*xf32>)
func.func private @printMemrefI32(tensor<*xi32>)
func.func private @printF64(f64)
func.func private @printNewline()

func.func @main() -> i8 {
  // CHECK: ( ( 1, -2 ), ( 3, 4 ) )
  %lanes = arith.constant dense<[[1, -2], [3, 4]]> : vector<2x2xi8>
  vector.print %lanes : vector<2x2xi8>

  // CHECK-NEXT: e is 2.71828, 1
  %one = arith.constant 1.0 : f32
  %e = math.exp %one : f32
  %true = arith.constant true
  vector.print str "e is "
  vector.print %e : f32 punctuation <comma>
  vector.print %true : i1

  // CHECK-NEXT: 1e+10
  %large = arith.constant 1.0e10 : f64
  call @printF64(%large) : (f64) -> ()
  call @printNewline() : () -> ()

  // Printing leaves the buffer as it is.
  // CHECK-NEXT: Unranked Memref base@ = 0x0 rank = 2 offset = 1 sizes = [2, 2] strides = [3, 1] data =
  // CHECK-NEXT{LITERAL}: [[1, 1],
  // CHECK-NEXT: [1, 1]]
  // CHECK-NEXT: Unranked Memref {{.*}}
  // CHECK-NEXT{LITERAL}: [[1, 1],
  // CHECK-NEXT: [1, 1]]
  %whole = memref.alloca() : memref<2x3xf32>
  linalg.fill ins(%one : f32) outs(%whole : memref<2x3xf32>)
  %part = memref.subview %whole[0, 1] [2, 2] [1, 1]
      : memref<2x3xf32> to memref<2x2xf32, strided<[3, 1], offset: 1>>
  %unranked = memref.cast %part : memref<2x2xf32, strided<[3, 1], offset: 1>> to memref<*xf32>
  call @printMemrefF32(%unranked) : (memref<*xf32>) -> ()
  call @printMemrefF32(%unranked) : (memref<*xf32>) -> ()

  // CHECK-NEXT: Unranked Memref base@ = 0x0 rank = 1 offset = 0 sizes = [2] strides = [1] data =
  // CHECK-NEXT: [5, 6]
  %ranked = arith.constant dense<[5, 6]> : tensor<2xi32>
  %tensor = tensor.cast %ranked : tensor<2xi32> to tensor<*xi32>
  call @printMemrefI32(%tensor) : (tensor<*xi32>) -> ()

  // CHECK-NEXT: 7
  %seven = arith.constant 7 : i8
  return %seven : i8
}

// FAILS-DAG: so far
// FAILS-DAG: undefined behaviour: unreachable
func.func @fails() {
  vector.print str "so far\n"
  ub.unreachable
}

// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1 + d4 * 2, d2 + d5 * 2, d3)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d4, d5)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3)>
module {
  memref.global "private" constant @input_1 : memref<2x2x2x1xi64> = dense<0>
  memref.global "private" constant @input_0 : memref<1x1xi32> = dense<1>
  memref.global "private" constant @input : memref<2x2x2x1xi32> = dense<[[[[-2], [3]], [[6], [0]]], [[[8], [3]], [[-2], [1]]]]>
  func.func @f1(%arg0: memref<2x2x2x1xi32>, %arg1: memref<1x1xi32>, %arg2: memref<2x2x2x1xi64>) {
    linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%arg0, %arg1 : memref<2x2x2x1xi32>, memref<1x1xi32>) outs(%arg2 : memref<2x2x2x1xi64>) attrs =  {target} {
    ^bb0(%in: i32, %in_0: i32, %out: i64):
      %0 = arith.extui %in : i32 to i64
      %1 = arith.minsi %out, %0 : i64
      linalg.yield %1 : i64
    }
    return
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %1 = transform.structured.specialize %0 : (!transform.any_op) -> !transform.any_op
      transform.yield 
    }
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<2x2x2x1xi32>
    %0 = memref.get_global @input : memref<2x2x2x1xi32>
    memref.copy %0, %alloc : memref<2x2x2x1xi32> to memref<2x2x2x1xi32>
    %alloc_0 = memref.alloc() : memref<1x1xi32>
    %1 = memref.get_global @input_0 : memref<1x1xi32>
    memref.copy %1, %alloc_0 : memref<1x1xi32> to memref<1x1xi32>
    %alloc_1 = memref.alloc() : memref<2x2x2x1xi64>
    %2 = memref.get_global @input_1 : memref<2x2x2x1xi64>
    memref.copy %2, %alloc_1 : memref<2x2x2x1xi64> to memref<2x2x2x1xi64>
    call @f1(%alloc, %alloc_0, %alloc_1) : (memref<2x2x2x1xi32>, memref<1x1xi32>, memref<2x2x2x1xi64>) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<2x2x2x1xi32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %dim_4 = memref.dim %alloc, %c1 : memref<2x2x2x1xi32>
      scf.for %arg1 = %c0 to %dim_4 step %c1 {
        %c2 = arith.constant 2 : index
        %dim_5 = memref.dim %alloc, %c2 : memref<2x2x2x1xi32>
        scf.for %arg2 = %c0 to %dim_5 step %c1 {
          %c3 = arith.constant 3 : index
          %dim_6 = memref.dim %alloc, %c3 : memref<2x2x2x1xi32>
          scf.for %arg3 = %c0 to %dim_6 step %c1 {
            %3 = memref.load %alloc[%arg0, %arg1, %arg2, %arg3] : memref<2x2x2x1xi32>
            vector.print %3 : i32
          }
        }
      }
    }
    %dim_2 = memref.dim %alloc_0, %c0 : memref<1x1xi32>
    scf.for %arg0 = %c0 to %dim_2 step %c1 {
      %dim_4 = memref.dim %alloc_0, %c1 : memref<1x1xi32>
      scf.for %arg1 = %c0 to %dim_4 step %c1 {
        %3 = memref.load %alloc_0[%arg0, %arg1] : memref<1x1xi32>
        vector.print %3 : i32
      }
    }
    %dim_3 = memref.dim %alloc_1, %c0 : memref<2x2x2x1xi64>
    scf.for %arg0 = %c0 to %dim_3 step %c1 {
      %dim_4 = memref.dim %alloc_1, %c1 : memref<2x2x2x1xi64>
      scf.for %arg1 = %c0 to %dim_4 step %c1 {
        %c2 = arith.constant 2 : index
        %dim_5 = memref.dim %alloc_1, %c2 : memref<2x2x2x1xi64>
        scf.for %arg2 = %c0 to %dim_5 step %c1 {
          %c3 = arith.constant 3 : index
          %dim_6 = memref.dim %alloc_1, %c3 : memref<2x2x2x1xi64>
          scf.for %arg3 = %c0 to %dim_6 step %c1 {
            %3 = memref.load %alloc_1[%arg0, %arg1, %arg2, %arg3] : memref<2x2x2x1xi64>
            vector.print %3 : i64
          }
        }
      }
    }
    return
  }
}

// CHECK: -2
// CHECK: 3
// CHECK: 6
// CHECK: 0
// CHECK: 8
// CHECK: 3
// CHECK: -2
// CHECK: 1
// CHECK: 1
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0
// CHECK: 0

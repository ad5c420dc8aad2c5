// RUN: mlir-opt '--pass-pipeline=builtin.module(transform-interpreter)' %s \
// RUN: | mlir-opt --symbol-dce --generate-runtime-verification --convert-linalg-to-loops --lower-affine --generate-runtime-verification --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0, d1, d2) -> (d0)>
#map1 = affine_map<(d0, d1, d2) -> (-d0 + 1, d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module {
  memref.global "private" constant @input_1 : memref<2x1x1xf32> = dense<[[[1.000000e+00]], [[2.000000e+00]]]>
  memref.global "private" constant @input_0 : memref<2x1x1xf32> = dense<[[[1.000000e+00]], [[2.000000e+00]]]>
  memref.global "private" constant @input : memref<2xf32> = dense<[1.000000e+00, 2.000000e+00]>
  func.func @f0(%arg0: memref<2xf32>, %arg1: memref<2x1x1xf32>, %arg2: f32, %arg3: memref<2x1x1xf32>) {
    linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0, %arg1 : memref<2xf32>, memref<2x1x1xf32>) outs(%arg3 : memref<2x1x1xf32>) attrs =  {target} {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      linalg.yield %arg2 : f32
    }
    return
  }
  module @schedule attributes {sym_visibility = "private", transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
      %0 = transform.structured.match ops{["linalg.generic"]} attributes {target} in %arg0 : (!transform.any_op) -> !transform.any_op
      %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [0, 0, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield 
    }
  }
  func.func @main() {
    %alloc = memref.alloc() : memref<2xf32>
    %0 = memref.get_global @input : memref<2xf32>
    memref.copy %0, %alloc : memref<2xf32> to memref<2xf32>
    %alloc_0 = memref.alloc() : memref<2x1x1xf32>
    %1 = memref.get_global @input_0 : memref<2x1x1xf32>
    memref.copy %1, %alloc_0 : memref<2x1x1xf32> to memref<2x1x1xf32>
    %cst = arith.constant 0x4B800000 : f32
    %alloc_1 = memref.alloc() : memref<2x1x1xf32>
    %2 = memref.get_global @input_1 : memref<2x1x1xf32>
    memref.copy %2, %alloc_1 : memref<2x1x1xf32> to memref<2x1x1xf32>
    call @f0(%alloc, %alloc_0, %cst, %alloc_1) : (memref<2xf32>, memref<2x1x1xf32>, f32, memref<2x1x1xf32>) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<2xf32>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %3 = memref.load %alloc[%arg0] : memref<2xf32>
      vector.print %3 : f32
    }
    %dim_2 = memref.dim %alloc_0, %c0 : memref<2x1x1xf32>
    scf.for %arg0 = %c0 to %dim_2 step %c1 {
      %dim_4 = memref.dim %alloc_0, %c1 : memref<2x1x1xf32>
      scf.for %arg1 = %c0 to %dim_4 step %c1 {
        %c2 = arith.constant 2 : index
        %dim_5 = memref.dim %alloc_0, %c2 : memref<2x1x1xf32>
        scf.for %arg2 = %c0 to %dim_5 step %c1 {
          %3 = memref.load %alloc_0[%arg0, %arg1, %arg2] : memref<2x1x1xf32>
          vector.print %3 : f32
        }
      }
    }
    %dim_3 = memref.dim %alloc_1, %c0 : memref<2x1x1xf32>
    scf.for %arg0 = %c0 to %dim_3 step %c1 {
      %dim_4 = memref.dim %alloc_1, %c1 : memref<2x1x1xf32>
      scf.for %arg1 = %c0 to %dim_4 step %c1 {
        %c2 = arith.constant 2 : index
        %dim_5 = memref.dim %alloc_1, %c2 : memref<2x1x1xf32>
        scf.for %arg2 = %c0 to %dim_5 step %c1 {
          %3 = memref.load %alloc_1[%arg0, %arg1, %arg2] : memref<2x1x1xf32>
          vector.print %3 : f32
        }
      }
    }
    return
  }
}

// CHECK: 1
// CHECK: 2
// CHECK: 1
// CHECK: 2
// CHECK: 1.67772e+07
// CHECK: 1.67772e+07

// It takes runtime verification to see the harm.
// The fault: access out of bounds in `linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0)>, affine_map<(d0, d1, d2) -> (-d0 + 1, d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>], ite`

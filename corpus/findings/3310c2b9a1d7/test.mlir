// RUN: mlir-opt '--pass-pipeline=builtin.module(sparsification-and-bufferization)' %s \
// RUN: | mlir-opt --convert-elementwise-to-linalg '--one-shot-bufferize=allow-return-allocs-from-loops bufferize-function-boundaries' --convert-bufferization-to-memref --convert-linalg-to-loops --lower-affine --scf-forall-to-for --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm --reconcile-unrealized-casts \
// RUN: | mlir-runner -e main --entry-point-result=void --shared-libs=%mlir_runner_utils,%mlir_c_runner_utils \
// RUN: | FileCheck %s --match-full-lines --allow-empty --implicit-check-not='{{.}}'

#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
module {
  memref.global "private" constant @input : memref<2xf64> = dense<[1.000000e+00, 2.000000e+00]>
  func.func @f0(%arg0: tensor<2xf64>, %arg1: tensor<f64>, %arg2: tensor<f64>, %arg3: memref<2xf64>, %arg4: f64, %arg5: f64) {
    affine.for %arg6 = 2 to 10 step 2 {
      %cst = arith.constant dense<0.000000e+00> : tensor<f64>
      %0:2 = linalg.generic {indexing_maps = [#map, #map1, #map1, #map1], iterator_types = ["reduction"]} ins(%arg0, %arg1 : tensor<2xf64>, tensor<f64>) outs(%arg2, %cst : tensor<f64>, tensor<f64>) {
      ^bb0(%in: f64, %in_0: f64, %out: f64, %out_1: f64):
        %1 = arith.addf %out, %arg5 : f64
        linalg.yield %1, %arg4 : f64, f64
      } -> (tensor<f64>, tensor<f64>)
      %extracted = tensor.extract %0#0[] : tensor<f64>
      affine.store %extracted, %arg3[0] : memref<2xf64>
    }
    return
  }
  func.func @main() {
    %cst = arith.constant dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf64>
    %cst_0 = arith.constant dense<-5.000000e-01> : tensor<f64>
    %cst_1 = arith.constant dense<5.000000e+00> : tensor<f64>
    %alloc = memref.alloc() : memref<2xf64>
    %0 = memref.get_global @input : memref<2xf64>
    memref.copy %0, %alloc : memref<2xf64> to memref<2xf64>
    %cst_2 = arith.constant 3.000000e+00 : f64
    call @f0(%cst, %cst_0, %cst_1, %alloc, %cst_2, %cst_2) : (tensor<2xf64>, tensor<f64>, tensor<f64>, memref<2xf64>, f64, f64) -> ()
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<2xf64>
    %c1 = arith.constant 1 : index
    scf.for %arg0 = %c0 to %dim step %c1 {
      %1 = memref.load %alloc[%arg0] : memref<2xf64>
      vector.print %1 : f64
    }
    return
  }
}

// CHECK: 11
// CHECK: 2

// Stock tools do not pin the fault down: the test fails without the pass too, since the lowering that the runner needs goes wrong as well.
// The fault: call 0 is @regionfuzz_show_f64(29), not @regionfuzz_show_f64(11)

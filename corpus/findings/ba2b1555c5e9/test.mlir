// RUN: mlir-opt '--pass-pipeline=builtin.module(ownership-based-buffer-deallocation)' %s \
// RUN: | mlir-opt

module {
  func.func @f(%arg0: memref<2xi32>, %arg1: vector<2xi32>, %arg2: vector<2xi1>, %arg3: index) {
    vector.mask %arg2 { vector.transfer_write %arg1, %arg0[%arg3] : vector<2xi32>, memref<2xi32> } : vector<2xi1>
    return
  }
}

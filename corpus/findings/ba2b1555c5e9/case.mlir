// regionfuzz: version=1 subject=pipeline seed=0
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f(%arg0: memref<2xi32>, %arg1: vector<2xi32>, %arg2: vector<2xi1>, %arg3: index) {
    vector.mask %arg2 { vector.transfer_write %arg1, %arg0[%arg3] : vector<2xi32>, memref<2xi32> } : vector<2xi1>
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(ownership-based-buffer-deallocation)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// regionfuzz: version=1 subject=mlir/convert-scf-to-spirv seed=3745294484
// RUN: mlir-opt --run-reproducer %s
module {
  func.func @f0(%arg0: index) {
    scf.index_switch %arg0 
    case 1 {
      scf.yield
    }
    case 0 {
      %0 = arith.index_cast %arg0 : index to i8
      %1 = arith.extsi %0 : i8 to i64
      scf.yield
    }
    default {
    }
    return
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-scf-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

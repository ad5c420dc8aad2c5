// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-scf-to-spirv)' %s \
// RUN: | mlir-opt

module {
  func.func @f4(%arg0: index, %arg1: index, %arg2: index, %arg3: index) {
    %c0 = arith.constant 0 : index
    %c2_i16 = arith.constant 2 : i16
    %0 = scf.index_switch %arg3 -> index 
    case 1 {
      scf.yield %arg1 : index
    }
    case 2 {
      scf.yield %arg0 : index
    }
    case 3 {
      scf.yield %c0 : index
    }
    default {
      %1 = arith.index_castui %arg0 : index to i16
      %2 = arith.ceildivsi %1, %c2_i16 : i16
      scf.yield %arg2 : index
    }
    return
  }
}

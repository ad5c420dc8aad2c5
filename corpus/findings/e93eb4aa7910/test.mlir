// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-scf-to-spirv)' %s \
// RUN: | mlir-opt

module {
  func.func @f1(%arg0: i8, %arg1: index, %arg2: i8) {
    %c0 = arith.constant 0 : index
    %0 = scf.index_switch %c0 -> i8 
    case 2 {
      scf.yield %arg0 : i8
    }
    case 1 {
      %1 = arith.minui %arg1, %c0 : index
      %2 = arith.index_castui %1 : index to i8
      scf.yield %2 : i8
    }
    default {
      scf.yield %arg2 : i8
    }
    return
  }
}

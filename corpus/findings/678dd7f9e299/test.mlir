// RUN: mlir-opt '--pass-pipeline=builtin.module(convert-scf-to-spirv)' %s \
// RUN: | mlir-opt

module {
  func.func @f0(%arg0: i8, %arg1: index, %arg2: index, %arg3: i8) -> i8 {
    %c0 = arith.constant 0 : index
    %0 = scf.index_switch %arg1 -> i8 
    case 0 {
      scf.yield %arg3 : i8
    }
    case -1 {
      %1 = arith.addi %arg2, %c0 : index
      %2 = arith.index_cast %1 : index to i8
      scf.yield %2 : i8
    }
    default {
      scf.yield %arg0 : i8
    }
    return %0 : i8
  }
}

// regionfuzz: version=1 subject=core/slice-walk seed=4208386630
module {
  func.func private @opaque0()
  func.func @f1(%arg0: i8, %arg1: index, %arg2: index, %arg3: i1, %arg4: index) -> i1 {
    %c6_i8 = arith.constant 6 : i8
    %0 = arith.xori %arg0, %c6_i8 {regionfuzz.skip} : i8
    %1 = scf.index_switch %arg1 {regionfuzz.results = [[0, 0]]} -> i1 
    case 1 {
      scf.yield %arg3 : i1
    }
    default {
      %2 = scf.execute_region -> i1 {
        %c-104_i8 = arith.constant -104 : i8
        %3 = arith.cmpi ne, %0, %c-104_i8 : i8
        %true = arith.constant {regionfuzz.interrupt} true
        cf.cond_br %3, ^bb1, ^bb2(%true : i1)
      ^bb1:  // pred: ^bb0
        func.call @opaque0() : () -> ()
        %idx-1 = index.constant -1
        %4 = index.maxu %arg2, %arg1
        %idx0 = index.constant 0
        %5 = index.cmp sle(%4, %idx0) {regionfuzz.skip}
        cf.br ^bb2(%5 : i1)
      ^bb2(%6: i1):  // 2 preds: ^bb0, ^bb1
        scf.yield %6 : i1
      } {regionfuzz.results = [[1, 0], [2, 0]]}
      scf.yield %2 : i1
    }
    return %1 : i1
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(regionfuzz-slice-walk)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// regionfuzz: version=1 subject=core/licm seed=3782962452
module {
  func.func @f0(%arg0: i64, %arg1: index) -> (i64, i64) {
    %c18_i64 = arith.constant 18 : i64
    %c3 = arith.constant 3 : index
    %c5 = arith.constant 5 : index
    %0 = arith.shli %arg0, %c18_i64 : i64
    %1 = arith.ori %0, %0 : i64
    %2 = arith.andi %arg1, %c3 : index
    nest.graph_loop %2 {
      nest.graph_loop %c3 {
        nest.yield
      }
      nest.graph_loop %2 {
        nest.graph_loop %c3 {
          %4 = arith.minui %2, %c5 : index
          nest.yield
        }
        nest.yield
      }
      nest.yield
    }
    %3 = arith.xori %1, %0 : i64
    return %3, %3 : i64, i64
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(regionfuzz-licm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

// regionfuzz: version=1 subject=core/licm seed=4208386630
module {
  func.func @f0(%arg0: index, %arg1: memref<8xi8>) -> (i8, i8) {
    %c3 = arith.constant 3 : index
    %0 = arith.andi %arg0, %c3 : index
    nest.graph_loop %0 {
      nest.graph_loop %0 {
        nest.graph_loop %0 {
          %3 = arith.muli %4, %idx4 : index
          %idx4 = index.constant 4
          %4 = index.sub %2, %idx9223372036854775807
          %idx9223372036854775807 = index.constant 9223372036854775807
          nest.yield
        }
        nest.yield
      }
      %2 = index.add %0, %idx-4
      %idx-4 = index.constant -4
      nest.yield
    }
    %c1 = arith.constant 1 : index
    %1 = memref.load %arg1[%c1] : memref<8xi8>
    return %1, %1 : i8, i8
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

// regionfuzz: version=1 subject=mlir/dominance seed=4208386630
module {
  memref.global constant @g0 : memref<8xi8> = dense<[19, 21, 30, 18, 91, 57, 61, 99]>
  func.func private @opaque1(i8)
  func.func @f2(%arg0: index, %arg1: i8) {
    %idx-4 = index.constant -4
    %0 = arith.subi %arg0, %idx-4 : index
    %c1 = arith.constant 1 : index
    %1 = arith.andi %0, %c1 : index
    %c1_0 = arith.constant 1 : index
    %2 = arith.addi %1, %c1_0 : index
    %idx4294967296 = index.constant 4294967296
    %3 = arith.addi %2, %idx4294967296 : index
    scf.index_switch %3 
    case 1 {
      %4 = arith.cmpi ule, %3, %arg0 : index
      %c8_i8 = arith.constant 8 : i8
      %5 = arith.muli %c8_i8, %arg1 : i8
      %c-71_i8 = arith.constant -71 : i8
      %6 = arith.addi %c-71_i8, %5 : i8
      %7 = memref.get_global @g0 : memref<8xi8> {regionfuzz.results = [[1, 0]]}
      %8 = affine.load %7[(%1 * -3) mod 4] : memref<8xi8>
      %9 = scf.if %4 -> (i8) {
        %10 = arith.addi %8, %6 : i8
        scf.yield %10 : i8
      } else {
        scf.yield %8 : i8
      } {regionfuzz.results = [[0, 0]]}
      func.call @opaque1(%9) : (i8) -> ()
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
      pipeline: "builtin.module(regionfuzz-dominance{stock=true})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

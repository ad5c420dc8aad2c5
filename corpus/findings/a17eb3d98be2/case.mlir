// regionfuzz: version=1 subject=mlir/remove-dead-values seed=1267996120
// RUN: regionfuzz replay --no-baseline %s
module {
  func.func @f3(%arg0: i16 {regionfuzz.value = 7 : i16}, %arg1: tensor<1x2x2x2xi16> {regionfuzz.value = dense<0> : tensor<1x2x2x2xi16>}, %arg2: index {regionfuzz.value = 1 : index}, %arg3: i16 {regionfuzz.value = 1 : i16}, %arg4: tensor<1x?x?x?xi16> {regionfuzz.value = dense<0> : tensor<1x2x2x2xi16>}, %arg5: index {regionfuzz.value = 5 : index}) -> i16 {
    %c2 = arith.constant 2 : index
    %c7 = arith.constant 7 : index
    %0:2 = affine.for %arg6 = 0 to 2 iter_args(%arg7 = %arg1, %arg8 = %arg2) -> (tensor<1x2x2x2xi16>, index) {
      %3 = scf.forall (%arg9) = (0) to (%c2) step (2) shared_outs(%arg10 = %arg4) -> (tensor<1x?x?x?xi16>) {
        scf.forall.in_parallel {
        }
      }
      %cast = tensor.cast %3 : tensor<1x?x?x?xi16> to tensor<1x2x2x2xi16>
      affine.yield %cast, %arg5 : tensor<1x2x2x2xi16>, index
    }
    %1 = arith.cmpi ne, %0#1, %c7 : index
    %2 = scf.if %1 -> (i16) {
      scf.yield %arg3 : i16
    } else {
      scf.yield %arg0 : i16
    }
    return %2 : i16
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(remove-dead-values)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}

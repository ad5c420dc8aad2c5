// pipeline: builtin.module(func.func(affine-loop-unroll))
// kind: miscompile
// fault: The cleanup loop also gets a new bound where that is the same value as an initial one.
func.func @f(%n: index {regionfuzz.value = 5 : index}) -> index {
  %c1 = arith.constant 1 : index
  %0 = affine.for %i = 0 to %n iter_args(%a = %n) -> (index) {
    %1 = arith.addi %a, %c1 : index
    affine.yield %1 : index
  }
  return %0 : index
}

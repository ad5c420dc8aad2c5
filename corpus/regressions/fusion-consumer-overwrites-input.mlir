// pipeline: builtin.module(affine-loop-fusion)
// kind: miscompile
// fault: A consumer that overwrites what its producer still reads is fused with it.
func.func @kernel(%a: memref<3xi32>, %c: memref<3xi32>, %s: memref<3xi32>) {
    affine.for %p = 1 to 3 {
      %av = affine.load %a[1] : memref<3xi32>
      %cv = affine.load %c[%p] : memref<3xi32>
      %value = arith.muli %av, %cv : i32
      affine.store %value, %s[%p] : memref<3xi32>
    }
    affine.for %p = 1 to 3 {
      %value = affine.load %s[%p] : memref<3xi32>
      affine.store %value, %a[%p] : memref<3xi32>
    }
    return
}

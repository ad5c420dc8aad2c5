// The mutant is wrong only where two buffers alias. These are made from
// tensors, so no caller can alias them, although they become arguments.

// RUN: env MUTANT=forward-past-other-buffer regionfuzz replay %s --json %t.json \
// RUN:   --load-pass-plugin %build/lib/mutants-plugin.so --pass-pipeline rewrite-views \
// RUN:   --lower-with 'tosa-to-arith,one-shot-bufferize{bufferize-function-boundaries},canonicalize'
// RUN: %query %t.json '[s["exercised"] for s in it["subjects"]] == [1]'

func.func @f(%s: tensor<i32>, %t: tensor<i32>, %x: i32, %y: i32) -> (i32, tensor<i32>) {
  %c = "tosa.const"() {values = dense<1> : tensor<i32>} : () -> tensor<i32>
  %a = bufferization.to_buffer %s : tensor<i32> to memref<i32, strided<[], offset: ?>>
  %b = bufferization.to_buffer %t : tensor<i32> to memref<i32, strided<[], offset: ?>>
  memref.store %x, %a[] : memref<i32, strided<[], offset: ?>>
  memref.store %y, %b[] : memref<i32, strided<[], offset: ?>>
  %old = memref.load %a[] : memref<i32, strided<[], offset: ?>>
  return %old, %c : i32, tensor<i32>
}

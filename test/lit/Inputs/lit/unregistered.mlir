// RUN: mlir-opt %s --allow-unregistered-dialect --one-shot-bufferize=dialect-filter=scf
func.func @f(%t: tensor<i8>) {
  "other.use"(%t) : (tensor<i8>) -> ()
  return
}

// A lowering packs the results of an external function into a struct. The
// results are compared all the same.
// RUN: regionfuzz replay --pass-pipeline convert-func-to-llvm --min-compared 100 %s

func.func private @pair(i8) -> (i8, index)

func.func @entry(%x: i8) -> (i8, index) {
  %r:2 = call @pair(%x) : (i8) -> (i8, index)
  return %r#0, %r#1 : i8, index
}

//===- FuzzTarget.h - Plain libFuzzer targets -------------------*- C++ -*-===//
//
//   REGIONFUZZ_FUZZ_TARGET("my/pass", harness.addTransform("my/pass", run))
//
// The inputs are .mlir files. The target checks each in a worker process, and
// aborts at the first finding that is not known, as ClusterFuzz expects. A run
// that ends with too little compared exits with 3.
//
//===----------------------------------------------------------------------===//

#ifndef REGIONFUZZ_HARNESS_FUZZTARGET_H
#define REGIONFUZZ_HARNESS_FUZZTARGET_H

#include "regionfuzz/Harness/Harness.h"

namespace regionfuzz {

class FuzzTarget {
public:
  /// `subjects` is a glob.
  FuzzTarget(llvm::StringRef subjects,
             llvm::function_ref<void(Harness &)> setUp);
  ~FuzzTarget();

  /// Returns -1 for input that is not a valid case, and otherwise 0.
  int run(llvm::ArrayRef<uint8_t> input);

  /// Writes a mutant of `input` to `out`, and returns its size.
  size_t mutate(llvm::ArrayRef<uint8_t> input, llvm::ArrayRef<uint8_t> donor,
                llvm::MutableArrayRef<uint8_t> out, unsigned seed);

private:
  struct Impl;
  std::unique_ptr<Impl> impl;
};

} // namespace regionfuzz

/// Defines libFuzzer's entry points. The statements after `subjects` can add to
/// `harness`.
#define REGIONFUZZ_FUZZ_TARGET(subjects, ...)                                  \
  static regionfuzz::FuzzTarget &getFuzzTarget() {                             \
    static auto *target = new regionfuzz::FuzzTarget(                          \
        subjects,                                                              \
        []([[maybe_unused]] regionfuzz::Harness &harness) { __VA_ARGS__; });   \
    return *target;                                                            \
  }                                                                            \
  extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {    \
    return getFuzzTarget().run({data, size});                                  \
  }                                                                            \
  extern "C" size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size,        \
                                            size_t maxSize, unsigned seed) {   \
    return getFuzzTarget().mutate({data, size}, {}, {data, maxSize}, seed);    \
  }                                                                            \
  extern "C" size_t LLVMFuzzerCustomCrossOver(                                 \
      const uint8_t *data, size_t size, const uint8_t *other,                  \
      size_t otherSize, uint8_t *out, size_t maxSize, unsigned seed) {         \
    return getFuzzTarget().mutate({data, size}, {other, otherSize},            \
                                  {out, maxSize}, seed);                       \
  }

#endif // REGIONFUZZ_HARNESS_FUZZTARGET_H

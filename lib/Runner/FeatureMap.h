//===- FeatureMap.h - A bit for each thing that a check did -----*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_RUNNER_FEATUREMAP_H
#define REGIONFUZZ_LIB_RUNNER_FEATUREMAP_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/bit.h"
#include <array>

namespace regionfuzz {

class FeatureMap {
public:
  static constexpr unsigned size = 1 << 18;

  void clear() { words.fill(0); }
  void add(uint64_t hash) {
    words[hash % size / 64] |= uint64_t(1) << hash % 64;
  }

  /// Returns whether any was new.
  bool addAll(llvm::ArrayRef<uint32_t> hashes) {
    bool isNew = false;
    for (uint32_t hash : hashes) {
      isNew |= !(words[hash % size / 64] >> hash % 64 & 1);
      add(hash);
    }
    return isNew;
  }

  template <typename Callback>
  void forEach(Callback callback) const {
    for (size_t word = 0; word < words.size(); ++word)
      for (uint64_t bits = words[word]; bits != 0; bits &= bits - 1)
        callback(64 * word + llvm::countr_zero(bits));
  }

private:
  std::array<uint64_t, size / 64> words = {};
};

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_RUNNER_FEATUREMAP_H

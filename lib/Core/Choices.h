//===- Choices.h - Draws that steering can bias -----------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_CORE_CHOICES_H
#define REGIONFUZZ_LIB_CORE_CHOICES_H

#include "regionfuzz/Core/Generator.h"
#include "regionfuzz/Core/Random.h"
#include "llvm/Support/xxhash.h"

namespace regionfuzz {

/// Names the choice of `value` for `what`, such as a row or an option.
inline Choice nameChoice(llvm::StringRef what, llvm::StringRef value) {
  // The top bit would make some the special keys of a DenseSet.
  return Random::mix(llvm::xxh3_64bits(what), llvm::xxh3_64bits(value)) >> 33;
}

/// Returns 1 for a choice that has no bias.
inline float getFactor(llvm::ArrayRef<Recipe::Bias> biases, Choice choice) {
  const Recipe::Bias *found = llvm::partition_point(
      biases, [&](const Recipe::Bias &bias) { return bias.choice < choice; });
  return found != biases.end() && found->choice == choice ? found->factor : 1;
}

/// Returns a copy of one element of `range`, whose weights must not all be 0.
template <typename Range, typename Weigh>
auto pickByWeight(Random &random, const Range &range, Weigh weigh) {
  llvm::SmallVector<double, 16> totals;
  for (const auto &element : range)
    totals.push_back((totals.empty() ? 0 : totals.back()) + weigh(element));
  double drawn = totals.back() * double(random.next() >> 32) / 0x1p32;
  return *std::next(std::begin(range),
                    llvm::upper_bound(totals, drawn) - totals.begin());
}

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_CORE_CHOICES_H

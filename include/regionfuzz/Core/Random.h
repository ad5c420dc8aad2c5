//===- Random.h - Seeded choices that repeat everywhere ---------*- C++ -*-===//

#ifndef REGIONFUZZ_CORE_RANDOM_H
#define REGIONFUZZ_CORE_RANDOM_H

#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <utility>

namespace regionfuzz {

/// A SplitMix64 stream. The standard distributions differ between libraries,
/// and a seed must give the same case on every machine.
///
/// C++ leaves the order of function arguments open: draw at most once in one
/// argument list.
class Random {
public:
  explicit Random(uint64_t seed) : state(seed) {}

  uint64_t next() {
    uint64_t bits = state += 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
  }

  /// Returns a number in [0, bound). `bound` must not be zero.
  uint64_t below(uint64_t bound) { return next() % bound; }

  /// Returns a number in [low, high].
  int64_t between(int64_t low, int64_t high) {
    return low + static_cast<int64_t>(below(high - low + 1));
  }

  bool oneIn(uint64_t odds) { return below(odds) == 0; }
  bool percent(unsigned chance) { return below(100) < chance; }

  /// Returns a copy of one element of `range`, which must not be empty.
  template <typename Range>
  auto pick(Range &&range) {
    return *std::next(std::begin(range), below(std::size(range)));
  }
  template <typename T>
  T pick(std::initializer_list<T> list) {
    return list.begin()[below(list.size())];
  }

  template <typename Range>
  void shuffle(Range &range) {
    for (size_t count = std::size(range); count > 1; --count)
      std::swap(range[count - 1], range[below(count)]);
  }

  /// Derives the seed of an independent stream from `seed` and `salt`.
  static uint64_t mix(uint64_t seed, uint64_t salt) {
    return Random(Random(seed).next() ^ salt).next();
  }

private:
  uint64_t state;
};

} // namespace regionfuzz

#endif // REGIONFUZZ_CORE_RANDOM_H

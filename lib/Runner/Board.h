//===- Board.h - What a worker leaves behind if it dies ---------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_RUNNER_BOARD_H
#define REGIONFUZZ_LIB_RUNNER_BOARD_H

#include "llvm/ADT/StringRef.h"
#include <array>
#include <csignal>

namespace regionfuzz {

/// A name in shared memory. A longer one is cut.
class Label {
public:
  void set(llvm::StringRef name) {
    size = std::string_view(name).copy(text.data(), text.size());
  }
  llvm::StringRef get() const {
    return {text.data(), std::min(size, text.size())};
  }

private:
  std::array<char, 200> text;
  size_t size = 0;
};

/// The worker writes it, and its parent reads it afterwards.
struct Board {
  static constexpr unsigned ticksPerSecond = 100;
  static constexpr unsigned featureCount = 1 << 18;

  enum class Phase {
    /// Our own code, or MLIR's on a valid case.
    Harness,
    /// The subject, or MLIR's verifier, printer or parser on its result.
    Subject,
    /// A plain walk of its result, which only freed memory can derail.
    FirstLook,
  };

  /// Starts a phase that may take `seconds` of processor time.
  void enter(Phase next, double seconds) {
    ticks = 0;
    tickLimit = std::min(seconds * ticksPerSecond + 1, 1e9);
    phase = next;
  }

  void addFeature(uint64_t hash) {
    features[hash % featureCount / 64] |= uint64_t(1) << hash % 64;
  }

  template <typename Callback>
  void forEachFeature(Callback callback) const {
    for (size_t word = 0; word < features.size(); ++word)
      for (uint64_t bits = features[word]; bits != 0; bits &= bits - 1)
        callback(64 * word + llvm::countr_zero(bits));
  }

  Phase phase = Phase::Harness;
  volatile std::sig_atomic_t ticks = 0, tickLimit = 0;
  /// The subject waits for another program, which has limits of its own.
  bool waitsForProgram = false;
  Label pass, pattern;
  /// How far a job of many steps has come.
  std::array<unsigned, 3> bookmark;

  enum class Death {
    Unknown,
    Signal,
    OutOfTime,
    OutOfMemory
  } death = Death::Unknown;
  std::array<void *, 96> frames;
  int frameCount = 0;

  /// A bit for each thing that the last check did.
  std::array<uint64_t, featureCount / 64> features;
};

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_RUNNER_BOARD_H

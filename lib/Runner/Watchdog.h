//===- Watchdog.h - The processor time of a worker --------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_RUNNER_WATCHDOG_H
#define REGIONFUZZ_LIB_RUNNER_WATCHDOG_H

#include <algorithm>
#include <csignal>

namespace regionfuzz {

/// Counts the time of the phase that a worker is in. The phase also decides who
/// is to blame if the worker dies.
class Watchdog {
public:
  static constexpr unsigned ticksPerSecond = 100;

  enum class Phase {
    /// Our own code, or MLIR's on a valid case.
    Harness,
    /// The subject, or MLIR's verifier, printer or parser on its result.
    Subject,
    /// A plain walk of its result, which can crash only on freed memory.
    ResultWalk,
    /// The user's lowering, which is not what is tested.
    Lowering,
    /// The subject on a module that we have made from the case.
    Variant,
  };

  /// Starts a phase that may take `seconds`.
  void enter(Phase next, double seconds) {
    ticks = 0;
    tickLimit = std::min(seconds * ticksPerSecond + 1, 1e9);
    phase = next;
  }

  /// Makes the phase overdue from now on.
  void expire() { tickLimit = std::min(int(tickLimit), int(ticks)); }

  /// Counts a tick, and returns by how many the phase is overdue.
  int tick() {
    ticks = ticks + 1;
    return ticks - tickLimit;
  }

  Phase getPhase() const { return phase; }
  double getSpent() const { return double(ticks) / ticksPerSecond; }
  double getLimit() const { return double(tickLimit) / ticksPerSecond; }

private:
  Phase phase = Phase::Harness;
  volatile std::sig_atomic_t ticks = 0, tickLimit = 0;
};

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_RUNNER_WATCHDOG_H

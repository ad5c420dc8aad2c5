//===- Scheduler.h - Sharing a run among targets ----------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_ENGINE_SOURCES_SCHEDULER_H
#define REGIONFUZZ_LIB_ENGINE_SOURCES_SCHEDULER_H

#include "lib/Runner/Check.h"

namespace regionfuzz {

/// Shares out a cost, which is seconds or checks, so that a slow or crashing
/// subject starves no other. Each target has a turn before any has a second.
class Scheduler {
public:
  explicit Scheduler(llvm::ArrayRef<double> weights);

  /// Returns nullopt once all are finished.
  std::optional<size_t> pickNeediest() const;
  bool hasHadTooMuch(size_t target) const;
  /// A target gets less while its checks can show little.
  void note(size_t target, const Result &result);
  void charge(size_t target, double cost);
  /// Gives more of the time to come to a target that turned up something new.
  void reward(size_t target, double amount);
  void finish(size_t target) { shares[target].used = INFINITY; }

private:
  struct Share {
    double weight, used = 0, bonus = 0;
    /// A moving average of how much its checks could show, up to 1.
    double yield = 1;
  };
  std::vector<Share> shares;
};

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_ENGINE_SOURCES_SCHEDULER_H

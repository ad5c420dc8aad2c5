//===- Scheduler.cpp - Sharing a run among targets ------------------------===//

#include "lib/Engine/Sources/Scheduler.h"
#include <cmath>

using namespace llvm;
using namespace regionfuzz;

Scheduler::Scheduler(ArrayRef<double> weights) {
  // The heaviest come first.
  for (double weight : weights)
    shares.push_back({weight, 1e-12 / weight});
}

std::optional<size_t> Scheduler::pickNeediest() const {
  auto neediest = min_element(
      shares, [](const Share &a, const Share &b) { return a.used < b.used; });
  if (std::isinf(neediest->used))
    return std::nullopt;
  return neediest - shares.begin();
}

bool Scheduler::hasHadTooMuch(size_t target) const {
  return shares[target].used > shares[*pickNeediest()].used + 0.2;
}

void Scheduler::note(size_t target, const Result &result) {
  // A failure says nothing new after the first, which has its reward.
  double yield = result.isViolated() ? 0.1
                 : result.exercised  ? 1
                 : result.fired      ? 0.3
                                     : 0.1;
  shares[target].yield += (yield - shares[target].yield) / 32;
}

void Scheduler::charge(size_t target, double cost) {
  // A bonus wears off over some minutes of a target's own time.
  constexpr double patience = 120;
  Share &share = shares[target];
  share.used += cost / (share.weight * share.yield + share.bonus);
  share.bonus *= std::exp(-cost / patience);
}

void Scheduler::reward(size_t target, double amount) {
  constexpr double maxBonus = 12;
  shares[target].bonus = std::min(shares[target].bonus + amount, maxBonus);
}

//===- Scheduler.cpp - Sharing time among targets -------------------------===//

#include "lib/Engine/Sources/Scheduler.h"
#include <cmath>

using namespace llvm;
using namespace regionfuzz;

Scheduler::Scheduler(ArrayRef<Target> targets) {
  for (const Target &target : targets)
    shares.push_back({double(std::max(target.subject->getInfo().weight, 1U))});
}

size_t Scheduler::pickNeediest() const {
  return min_element(shares, [](const Share &a,
                                const Share &b) { return a.used < b.used; }) -
         shares.begin();
}

bool Scheduler::hasHadTooMuch(size_t target) const {
  return shares[target].used > shares[pickNeediest()].used + 0.2;
}

void Scheduler::note(size_t target, const Result &result) {
  // A failure says nothing new after the first, which has its reward.
  double yield = result.isViolated() ? 0.1
                 : result.exercised  ? 1
                 : result.fired      ? 0.3
                                     : 0.1;
  shares[target].yield += (yield - shares[target].yield) / 32;
}

void Scheduler::charge(size_t target, double seconds) {
  // A bonus wears off over some minutes of a target's own time.
  constexpr double patience = 120;
  Share &share = shares[target];
  share.used += seconds / (share.weight * share.yield + share.bonus);
  share.bonus *= std::exp(-seconds / patience);
}

void Scheduler::reward(size_t target, double amount) {
  constexpr double maxBonus = 12;
  shares[target].bonus = std::min(shares[target].bonus + amount, maxBonus);
}

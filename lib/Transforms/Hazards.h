//===- Hazards.h - What can go wrong when an op runs earlier ----*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_TRANSFORMS_HAZARDS_H
#define REGIONFUZZ_LIB_TRANSFORMS_HAZARDS_H

#include "lib/Transforms/Definedness.h"

namespace regionfuzz::detail {

/// Finds what keeps ops from running earlier, or on other paths. The ops that
/// it has found to have effects must stay in their regions while it lives.
class HazardFinder {
public:
  explicit HazardFinder(const MotionPolicy &policy) : policy(policy) {}

  /// Returns the first hazard in `op`, or nullopt if it may be speculated.
  std::optional<Refusal> findFirst(mlir::Operation *op) {
    return find(op, /*wantsWorst=*/false);
  }
  /// Returns a hazard for which isHarmlessIfSureToRun holds only if `op` has
  /// no other.
  std::optional<Refusal> findWorst(mlir::Operation *op) {
    return find(op, /*wantsWorst=*/true);
  }

private:
  std::optional<Refusal> find(mlir::Operation *op, bool wantsWorst);
  std::optional<Refusal> findInside(mlir::Operation *op, bool wantsWorst);
  std::optional<Refusal::Reason> findOwn(mlir::Operation *op);

  const MotionPolicy &policy;
  Definedness definedness;
  /// Spares each level of a deep nest a walk down to the same effect.
  llvm::DenseMap<mlir::Operation *, mlir::Operation *> effectInside;
};

/// Whether `hazard` is harmless where the same threads would run the op anyway.
inline bool isHarmlessIfSureToRun(const Refusal &hazard) {
  return hazard.reason == Refusal::MayBeUndefined ||
         hazard.reason == Refusal::Convergent;
}

/// Whether the next op runs after `op`, unless `op` is undefined.
bool alwaysFallsThrough(mlir::Operation *op);

/// Whether neither `op` nor an op inside it may have an effect.
bool hasNoEffects(mlir::Operation *op);

} // namespace regionfuzz::detail

#endif // REGIONFUZZ_LIB_TRANSFORMS_HAZARDS_H

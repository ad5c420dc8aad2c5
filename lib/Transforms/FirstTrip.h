//===- FirstTrip.h - What is sure to run in a loop --------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_TRANSFORMS_FIRSTTRIP_H
#define REGIONFUZZ_LIB_TRANSFORMS_FIRSTTRIP_H

#include "mlir/Interfaces/LoopLikeInterface.h"

namespace regionfuzz::detail {

/// Tells what is sure of the ops of a loop's body whenever the loop is reached.
/// It is asked in textual order, and the ops before the last one that it was
/// asked about must stay.
class FirstTrip {
public:
  /// Each demand includes that the op runs in the first trip.
  enum Demand {
    Runs,
    /// No effect comes before it, so hoisting it is safe even if it never ends.
    RunsBeforeEffects,
    /// All threads that reach the loop run it in each trip.
    RunsUniformly,
  };
  static constexpr unsigned demandCount = RunsUniformly + 1;

  FirstTrip(mlir::LoopLikeOpInterface loop, mlir::Region &body)
      : loop(loop), body(&body) {}

  bool meets(Demand demand, mlir::Operation *op);

private:
  mlir::LoopLikeOpInterface loop;
  mlir::Region *body;
  std::optional<bool> isCounted;
  /// Control surely gets past this op.
  mlir::Operation *passed = nullptr;
  bool isBlocked = false, followsEffects = false;
};

} // namespace regionfuzz::detail

#endif // REGIONFUZZ_LIB_TRANSFORMS_FIRSTTRIP_H

//===- MotionPolicy.cpp - A caller's say in code motion -------------------===//

#include "regionfuzz/Transforms/MotionPolicy.h"

llvm::StringRef regionfuzz::Refusal::describe() const {
  switch (reason) {
  case BadArgument:
    return "is null or detached";
  case NotDominated:
    return "is not properly dominated by the insertion point";
  case NeedsBlockArgument:
    return "has a block argument that would have to move";
  case Unreachable:
    return "is unreachable";
  case Cycle:
    return "needs a cycle of uses";
  case LeavesIsolatedOp:
    return "would leave an op that is isolated from above";
  case LeavesScope:
    return "may mean something else outside its scope";
  case BreaksAffineOperand:
    return "would make an affine dimension or symbol invalid";
  case ClosedBlock:
    return "takes no further ops in its region";
  case Terminator:
    return "is a terminator";
  case TiedToParent:
    return "takes its meaning from its parent";
  case HasEffects:
    return "may have effects";
  case Escapes:
    return "passes control out of the op that would move";
  case UnknownRegion:
    return "runs its regions in an unknown way";
  case Convergent:
    return "needs other threads to run it too";
  case MayBeUndefined:
    return "may be undefined or never end, and is not sure to run";
  case Vetoed:
    return "is held back by the policy or by its loop";
  }
  llvm_unreachable("each reason has a case");
}

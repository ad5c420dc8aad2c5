//===- SliceWalk.cpp - Walking back through values ------------------------===//

#include "regionfuzz/Transforms/SliceWalk.h"
#include "lib/Compatibility/Compatibility.h"
#include "mlir/Interfaces/ControlFlowInterfaces.h"
#include "regionfuzz/Transforms/EarlyExits.h"

using namespace mlir;
using namespace regionfuzz;

using Sources = std::optional<SmallVector<Value>>;

WalkContinuation
regionfuzz::walkSlice(ValueRange roots,
                      function_ref<WalkContinuation(Value)> callback) {
  SmallVector<Value> stack(roots);
  DenseSet<Value> seen;
  while (!stack.empty()) {
    Value value = stack.pop_back_val();
    if (!seen.insert(value).second)
      continue;
    WalkContinuation continuation = callback(value);
    if (continuation.wasInterrupted())
      return continuation;
    llvm::append_range(stack, continuation.getNextValues());
  }
  return WalkContinuation::skip();
}

static unsigned getNumber(Value value) {
  if (auto result = dyn_cast<OpResult>(value))
    return result.getResultNumber();
  return cast<BlockArgument>(value).getArgNumber();
}

/// The inputs of an edge are a run of arguments or of results, but not always
/// from the first: an induction variable comes before them.
static std::optional<unsigned> findInput(ValueRange inputs, Value value) {
  if (inputs.empty())
    return std::nullopt;
  unsigned position = getNumber(value) - getNumber(inputs.front());
  if (position >= inputs.size() || inputs[position] != value)
    return std::nullopt;
  return position;
}

static Sources getRegionSources(RegionBranchOpInterface owner, Value value) {
  SmallVector<Value> sources;
  for (auto [forwarded, inputs] : listRegionEdges(owner)) {
    std::optional<unsigned> position = findInput(inputs, value);
    if (position && *position >= forwarded.size())
      return std::nullopt;
    if (position)
      sources.push_back(forwarded[*position]);
  }
  if (sources.empty())
    return std::nullopt;
  return sources;
}

static Sources getBranchSources(BlockArgument argument) {
  SmallVector<Value> sources;
  for (BlockOperand &edge : argument.getOwner()->getUses()) {
    auto branch = dyn_cast<BranchOpInterface>(edge.getOwner());
    if (!branch)
      return std::nullopt;
    SuccessorOperands operands =
        branch.getSuccessorOperands(edge.getOperandNumber());
    if (operands.isOperandProduced(argument.getArgNumber()))
      return std::nullopt;
    sources.push_back(operands[argument.getArgNumber()]);
  }
  return sources;
}

/// For a result of `nest.if` or `nest.loop`, or a carried value.
static Sources getExitSources(Operation *owner, Value value) {
  bool isCarried = isa<BlockArgument>(value);
  SmallVector<Value> sources;
  if (isCarried)
    sources.push_back(owner->getOperand(getNumber(value)));
  SmallVector<Operation *> exits;
  collectAllNestedPredecessors(owner, exits);
  for (Operation *exit : exits)
    if (isa<nest::ContinueOp>(exit) == isCarried)
      sources.push_back(exit->getOperand(getNumber(value)));
  return sources;
}

Sources regionfuzz::getControlFlowPredecessors(Value value) {
  if (!value)
    return std::nullopt;
  Operation *owner = value.getDefiningOp();
  if (auto select = dyn_cast_or_null<SelectLikeOpInterface>(owner))
    return SmallVector<Value>{select.getTrueValue(), select.getFalseValue()};
  if (auto argument = dyn_cast<BlockArgument>(value)) {
    Block *block = argument.getOwner();
    if (!block->getParent())
      return std::nullopt;
    if (!block->isEntryBlock())
      return getBranchSources(argument);
    owner = block->getParentOp();
  }
  if (auto branch = dyn_cast_or_null<RegionBranchOpInterface>(owner))
    return getRegionSources(branch, value);
  if (isa_and_nonnull<nest::IfOp, nest::LoopOp>(owner))
    return getExitSources(owner, value);
  return std::nullopt;
}

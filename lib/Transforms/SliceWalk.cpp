//===- SliceWalk.cpp - Walking back through values ------------------------===//

#include "regionfuzz/Transforms/SliceWalk.h"
#include "lib/Compatibility/Compatibility.h"
#include "lib/Transforms/Scopes.h"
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

/// What one edge passes, and to which values.
using Edge = std::pair<ValueRange, ValueRange>;
using Edges = SmallVector<Edge, 2>;

/// Returns none if the edges of `owner` are not all known.
static Edges listEdges(Operation *owner) {
  Edges edges;
  if (isa<nest::IfOp, nest::LoopOp>(owner)) {
    ValueRange carried = owner->getRegion(0).getArguments();
    edges.emplace_back(owner->getOperands(), carried);
    SmallVector<Operation *> exits;
    collectAllNestedPredecessors(owner, exits);
    for (Operation *exit : exits)
      edges.emplace_back(
          exit->getOperands(),
          cast<nest::RegionTerminatorOpInterface>(exit).restartsTarget()
              ? carried
              : ValueRange(owner->getResults()));
    return edges;
  }
  // That interface cannot describe the edge of a nested exit.
  auto branch = dyn_cast<RegionBranchOpInterface>(owner);
  if (!branch || isa<nest::ExitTargetOpInterface>(owner) ||
      (regionfuzz::detail::runsElsewhere(owner) &&
       !isa<LoopLikeOpInterface>(owner)))
    return edges;
  forEachRegionEdge(branch, [&](OperandRange forwarded, ValueRange inputs) {
    edges.emplace_back(forwarded, inputs);
  });
  return edges;
}

static Sources getEdgeSources(Operation *owner, ArrayRef<Edge> edges,
                              Value value) {
  SmallVector<Value> sources;
  for (auto [forwarded, inputs] : edges) {
    std::optional<unsigned> position = findInput(inputs, value);
    if (!position)
      continue;
    // An edge that changes the type converts what it passes.
    if (*position >= forwarded.size() ||
        forwarded[*position].getType() != value.getType())
      return std::nullopt;
    sources.push_back(forwarded[*position]);
  }
  // A loop that no break ends has a result that nothing feeds.
  if (sources.empty() && !isa<nest::IfOp, nest::LoopOp>(owner))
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

/// `getEdges` is asked about the op whose regions feed `value`, if there is
/// one.
template <typename GetEdges>
static Sources getSources(Value value, GetEdges getEdges) {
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
  if (!owner || owner->getNumRegions() == 0)
    return std::nullopt;
  return getEdgeSources(owner, getEdges(owner), value);
}

Sources regionfuzz::getControlFlowPredecessors(Value value) {
  return getSources(value, listEdges);
}

Sources ControlFlowPredecessors::get(Value value) {
  return getSources(value, [&](Operation *owner) -> ArrayRef<Edge> {
    auto [entry, isNew] = edges.try_emplace(owner);
    if (isNew)
      entry->second = listEdges(owner);
    return entry->second;
  });
}

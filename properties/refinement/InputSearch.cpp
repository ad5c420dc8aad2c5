//===- InputSearch.cpp - Inputs that turn decisions -----------------------===//

#include "properties/refinement/InputSearch.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/LoopLikeInterface.h"
#include "llvm/ADT/SetVector.h"
#include <cfloat>

using namespace mlir;
using namespace regionfuzz;
using namespace regionfuzz::interp;

/// For one decision: in all, and in a row without coming closer.
static constexpr unsigned maxTries = 8, maxMisses = 3;
static constexpr int64_t maxSize = 4100;

/// Returns the values that the operands of `op` are computed from, the nearest
/// first. It may hold too many, and stops early.
static llvm::SmallSetVector<Value, 32> sliceBackward(Operation *op) {
  constexpr size_t maxValues = 64;
  llvm::SmallSetVector<Value, 32> slice;
  auto addInputs = [&](Operation *user) {
    slice.insert_range(user->getOperands());
    for (Region &region : user->getRegions())
      for (Block &block : region)
        if (!block.empty())
          slice.insert_range(block.back().getOperands());
  };
  // A loop's bounds are what it decides on, and not the values that it carries.
  auto loop = dyn_cast<LoopLikeOpInterface>(op);
  for (Value operand : op->getOperands())
    if (!loop || !llvm::is_contained(loop.getInits(), operand) ||
        operand.getType().isIndex())
      slice.insert(operand);
  for (size_t next = 0; next < std::min(slice.size(), maxValues); ++next) {
    Value value = slice[next];
    Operation *definition = value.getDefiningOp();
    if (definition && hasEffect<MemoryEffects::Allocate>(definition, value))
      llvm::for_each(value.getUsers(), addInputs);
    else if (definition)
      addInputs(definition);
    else if (Block *block = value.getParentBlock(); !block->isEntryBlock())
      llvm::for_each(block->getUsers(), addInputs);
    else if (!isa<FunctionOpInterface>(block->getParentOp()))
      addInputs(block->getParentOp());
  }
  return slice;
}

InputSearch::InputSearch(InputSource &source, Operation *entry,
                         const DenseSet<Location> &changed, bool isMotion)
    : isMotion(isMotion), source(source), changed(changed) {
  users.try_emplace(entry);
  for (size_t next = 0; next < users.size(); ++next) {
    Operation *symbol = users.begin()[next].first;
    symbol->walk([&](Operation *op) {
      if (op == symbol)
        return;
      ops.push_back(op);
      if (isa<SymbolUserOpInterface, CallOpInterface>(op))
        for (NamedAttribute attribute : op->getAttrs())
          if (auto name = dyn_cast<SymbolRefAttr>(attribute.getValue()))
            if (Operation *used =
                    SymbolTable::lookupNearestSymbolFrom(op, name))
              users[used].push_back(op);
    });
  }
}

bool InputSearch::isChanged(Operation *op, bool isOriginal) {
  if (isMotion && holders.empty())
    for (Operation *each : ops)
      if (changed.contains(each->getLoc()) || holders.contains(each))
        holders.insert(each->getParentOp());
  if (isMotion)
    return holders.contains(op) || op->getNumSuccessors() != 0;
  if (!isOriginal && identities.empty())
    for (Operation *each : ops)
      identities.insert(each->getLoc());
  auto differs = [&](Operation *each) {
    return each && (changed.contains(each->getLoc()) ||
                    (!isOriginal && !identities.contains(each->getLoc())));
  };
  return differs(op) || llvm::any_of(op->getOperands(), [&](Value operand) {
           return differs(operand.getDefiningOp());
         });
}

void InputSearch::observe(const Input &input, bool isOriginal, Operation *entry,
                          const Trace &trace) {
  bool isKept = false;
  size_t blocks = reached.size();
  if (isOriginal)
    reached.insert_range(trace.blocks);
  knowsGuards &= reached.size() == blocks;
  for (const auto &[site, decision] : trace.decisions) {
    auto [goal, isNew] =
        goals.try_emplace(site, Goal{decision, entry, 0, false});
    if (isNew)
      goal->second.isChanged = isChanged(site.first, isOriginal);
    if (last && last->site == site)
      last->seen = decision.lhs - decision.rhs;
    ++goal->second.runs;
    goal->second.varies |= decision.lhs != goal->second.decision.lhs ||
                           decision.rhs != goal->second.decision.rhs;
    if (!isNew && !goal->second.decision.merge(decision))
      continue;
    goal->second.misses = 0;
    if (!std::exchange(isKept, true))
      inputs.push_back(input);
    goal->second.input = inputs.size() - 1;
  }
}

void InputSearch::findGuards() {
  guards.clear();
  knowsGuards = true;
  llvm::SmallSetVector<Block *, 8> missed;
  for (Operation *op : ops)
    if (changed.contains(op->getLoc()) && !reached.contains(op->getBlock()))
      missed.insert(op->getBlock());
  auto addEntry = [&](Operation *gate) {
    if (!reached.contains(gate->getBlock())) {
      missed.insert(gate->getBlock());
    } else if (guards.insert(gate).second) {
      for (Value value : sliceBackward(gate))
        guards.insert(value.getDefiningOp());
    }
  };
  for (size_t next = 0; next < missed.size(); ++next) {
    Block *block = missed[next];
    Operation *owner = block->getParentOp();
    if (!block->isEntryBlock()) {
      llvm::for_each(block->getUsers(), addEntry);
    } else if (!isa<FunctionOpInterface, ModuleOp>(owner)) {
      addEntry(owner);
      // One region may decide on another, as in scf.while.
      for (Region &region : owner->getRegions())
        if (!region.empty() && !region.front().empty() &&
            reached.contains(&region.front()))
          addEntry(&region.front().back());
    } else {
      llvm::for_each(users.lookup(owner), addEntry);
    }
  }
}

static Decision::Number read(Scalar scalar, Type type, bool isSigned) {
  APInt bits(getScalarWidth(type), scalar.bits);
  if (auto real = dyn_cast<FloatType>(type))
    return APFloat(real.getFloatSemantics(), bits).convertToDouble();
  return isSigned ? Decision::Number(bits.getSExtValue()) : scalar.bits;
}

/// Returns the scalar that is `step` from `old`, and at least the next one.
static Scalar add(Scalar old, Type type, Decision::Number step) {
  unsigned width = getScalarWidth(type);
  auto real = dyn_cast<FloatType>(type);
  if (!real) {
    auto distance = uint64_t(
        std::fmod(std::max(std::round(std::abs(step)), 1.0L), 0x1p64L));
    return Scalar::known(
        (step < 0 ? old.bits - distance : old.bits + distance) &
        llvm::maxUIntN(width));
  }
  APFloat number(double(read(old, type, /*isSigned=*/true) + step));
  bool isInexact = false;
  number.convert(real.getFloatSemantics(), APFloat::rmNearestTiesToEven,
                 &isInexact);
  if (number.bitcastToAPInt() == old.bits)
    number.next(/*nextDown=*/step < 0);
  return Scalar::known(number.bitcastToAPInt().getZExtValue());
}

static bool holds(const Datum &datum, Scalar scalar, Decision::Number number) {
  Type type = getElementTypeOrSelf(datum.type);
  return read(scalar, type, number < 0) == number;
}

ArrayRef<InputSearch::Source> InputSearch::getSources(Operation *op,
                                                      Goal &goal) {
  // A condition has only two values, and may keep one by chance.
  if (constexpr unsigned enoughRuns = 4;
      goal.runs >= enoughRuns && !goal.varies && !goal.decision.isCondition())
    return {};
  if (goal.sources)
    return *goal.sources;
  const Input &input = inputs[goal.input];
  llvm::SmallSetVector<unsigned, 8> arguments;
  for (Value value : sliceBackward(op)) {
    auto argument = dyn_cast<BlockArgument>(value);
    Operation *owner = value.getParentBlock()->getParentOp();
    if (!argument || !isa<FunctionOpInterface>(owner) ||
        !argument.getOwner()->isEntryBlock())
      continue;
    if (owner == goal.entry)
      arguments.insert(argument.getArgNumber());
    else
      arguments.insert_range(llvm::seq<unsigned>(input.arguments.size()));
  }
  bool comparesIndices = llvm::any_of(op->getOperandTypes(), [](Type type) {
    return type.isIndex() || type.isInteger(64);
  });
  SmallVector<Source, 4> &sources = goal.sources.emplace();
  for (unsigned argument : arguments) {
    const Datum &datum = input.arguments[argument].value;
    auto shaped = dyn_cast<ShapedType>(datum.type);
    for (unsigned dim = 0;
         comparesIndices && shaped && dim < datum.shape.size(); ++dim)
      if (!shaped.hasRank() || shaped.isDynamicDim(dim))
        sources.push_back({argument, dim});
    Type element = getElementTypeOrSelf(datum.type);
    // The narrowest floats may lack any given number.
    if (getScalarWidth(element) > (isa<FloatType>(element) ? 8 : 0))
      sources.push_back({argument});
  }
  return sources;
}

/// Of several elements it moves those that are `near`, or else all.
std::optional<Input> InputSearch::move(Probe probe, Number near) {
  Input input = inputs[probe.input];
  Datum &datum = input.arguments[probe.source.argument].value;
  if (std::isnan(probe.step) ||
      (std::isinf(probe.step) &&
       (probe.source.dim || !isa<FloatType>(getElementTypeOrSelf(datum.type)))))
    return std::nullopt;
  if (probe.source.dim) {
    int64_t old = datum.shape[*probe.source.dim];
    Number size =
        old + std::copysign(std::ceil(std::abs(probe.step)), probe.step);
    if (size < 0 || size > maxSize || !source.resize(input, old, int64_t(size)))
      return std::nullopt;
  } else {
    auto isNear = [&](Scalar element) { return holds(datum, element, near); };
    bool movesAll = llvm::none_of(datum.elements, isNear);
    for (Scalar &element : datum.elements)
      if (movesAll || isNear(element))
        element = add(element, getElementTypeOrSelf(datum.type), probe.step);
  }
  last = probe;
  return input;
}

std::optional<Input> InputSearch::aim(Trace::Site site, Goal &goal) {
  const Decision &decision = goal.decision;
  SmallVector<Source, 4> sources(getSources(site.first, goal));
  if (sources.empty())
    return std::nullopt;
  auto equals = [&](Source candidate, Number number) {
    const Datum &datum = inputs[goal.input].arguments[candidate.argument].value;
    return candidate.dim
               ? datum.shape[*candidate.dim] == number
               : llvm::any_of(ArrayRef(datum.elements).take_front(256),
                              [&](Scalar element) {
                                return holds(datum, element, number);
                              });
  };
  auto *rest = sources.begin();
  for (Source &candidate : sources)
    if (equals(candidate, decision.lhs) || equals(candidate, decision.rhs))
      std::rotate(rest++, &candidate, &candidate + 1);
  Source chosen = sources[goal.misses % sources.size()];
  bool isRight = !equals(chosen, decision.lhs) && equals(chosen, decision.rhs);

  // From equality, the least step leads to either side. A condition has its two
  // values a step apart.
  Number difference = decision.lhs - decision.rhs, wanted = 0;
  if (difference == 0)
    wanted = decision.relations & Decision::Less ? DBL_MIN : -DBL_MIN;
  else if (decision.isCondition())
    wanted = -difference;
  Number step = wanted - difference;
  // The source may count against the side that it feeds.
  if (isRight != bool(goal.misses / sources.size() % 2))
    step = -step;
  ++goal.tries;
  ++goal.misses;
  return move({site, chosen, goal.input, difference, wanted, step, false},
              isRight ? decision.rhs : decision.lhs);
}

/// Takes the difference to be linear in the source, and steps again.
std::optional<Input> InputSearch::correct(const Probe &first) {
  if (first.isSecond || !first.seen || *first.seen == first.difference ||
      *first.seen == first.wanted || first.difference == 0)
    return std::nullopt;
  Probe second = first;
  second.step *=
      (first.wanted - first.difference) / (*first.seen - first.difference);
  second.isSecond = true;
  return move(second, NAN);
}

std::optional<Input> InputSearch::next() {
  if (!knowsGuards)
    findGuards();
  auto isOpen = [&](Operation *op, const Goal &goal) {
    const Decision &decision = goal.decision;
    if (goal.tries >= maxTries || goal.misses >= maxMisses)
      return false;

    return goal.isChanged && !decision.isCondition() && !isMotion
               ? decision.relations != Decision::Any
               : !decision.wentBothWays() &&
                     (goal.isChanged || guards.contains(op));
  };
  if (std::optional<Probe> probe = std::exchange(last, std::nullopt);
      probe && isOpen(probe->site.first, goals.find(probe->site)->second))
    if (std::optional<Input> input = correct(*probe))
      return input;
  // A decision that has gone only one way comes before one whose sides were
  // never close.
  for (bool wentBothWays : {false, true})
    for (auto &[site, goal] : goals)
      while (goal.decision.wentBothWays() == wentBothWays &&
             isOpen(site.first, goal) && !getSources(site.first, goal).empty())
        if (std::optional<Input> input = aim(site, goal))
          return input;
  return std::nullopt;
}

std::pair<unsigned, unsigned> InputSearch::countDecisions() {
  unsigned all = 0, turned = 0;
  for (auto &[site, goal] : goals) {
    if (!goal.isChanged)
      continue;
    turned += goal.decision.wentBothWays();
    all +=
        goal.decision.wentBothWays() || !getSources(site.first, goal).empty();
  }
  return {all, turned};
}

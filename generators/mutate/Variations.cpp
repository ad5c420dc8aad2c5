//===- Variations.cpp - Editing a generated case --------------------------===//

#include "generators/mutate/Variations.h"
#include "generators/mutate/Mutator.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/IR/Matchers.h"
#include "mlir/Transforms/RegionUtils.h"

using namespace mlir;
using namespace regionfuzz;
using gen::Mutator;

static bool isWorthVarying(Operation *op) {
  return !op->hasTrait<OpTrait::ConstantLike>() &&
         (op->getNumOperands() != 0 || op->getNumRegions() != 0);
}

/// Makes one edit to one of `ops`, and takes the op off the list if it is gone.
static bool varyOneOf(Mutator &mutator, SmallVectorImpl<Operation *> &ops) {
  using M = Mutator;
  Random &random = mutator.random;
  for (int tries = 0; tries < 12 && !ops.empty(); ++tries) {
    Operation *op = random.pick(ops);
    auto edit =
        random.pick({&M::varyAttribute, &M::varyAttribute, &M::varyAttribute,
                     &M::setFlag,       &M::crossOperands, &M::crossOperands,
                     &M::rewire,        &M::rewire,        &M::makeConstant,
                     &M::makeConstant,  &M::makeArgument,  &M::repeat,
                     &M::repeat,        &M::splitCast,     &M::splitCast,
                     &M::swapOp,        &M::useAgain,      &M::makeScalable,
                     &M::erase,         &M::move,          &M::wrap,
                     &M::useAlias,      &M::useAlias,      &M::addAccess,
                     &M::addAccess,     &M::addAccess,     &M::toggleMask,
                     &M::toggleMask});
    // Other ops have verifiers that take the kinds of their operands on trust.
    if (edit == &M::swapOp && !op->hasTrait<OpTrait::Elementwise>())
      continue;
    bool isReplaced = edit == &M::swapOp || edit == &M::erase;
    auto others = llvm::filter_to_vector(ops, [&](Operation *other) {
      return !isReplaced || !op->isAncestor(other);
    });
    if (!(mutator.*edit)(op))
      continue;
    ops.assign(others);
    return true;
  }
  return false;
}

bool gen::varyAnywhere(ModuleOp module, Variations variations, Random &random) {
  if (variations.flags == 0 && !variations.isScalable)
    return false;
  Mutator mutator = {module, nullptr, random};
  auto ops = llvm::filter_to_vector(mutator.listOps(module), isWorthVarying);
  bool hasChanged = false;
  for (Operation *op : ops)
    if (random.percent(variations.flags))
      hasChanged |= mutator.setFlag(op);
  auto onVectors = llvm::filter_to_vector(ops, [](Operation *op) {
    return op->getName().getDialectNamespace() == "vector";
  });
  for (int tries = 4 * variations.isScalable; tries > 0 && !onVectors.empty();
       --tries)
    hasChanged |= mutator.makeScalable(random.pick(onVectors));

  return hasChanged;
}

/// Returns `focus` and some of the ops that feed it, each after its producers.
static llvm::SmallSetVector<Operation *, 8> drawCone(Operation *focus,
                                                     Random &random) {
  llvm::SmallSetVector<Operation *, 8> cone;
  auto add = [&](Operation *op, int depth, auto &add) -> void {
    for (Value operand : op->getOperands())
      if (Operation *producer = operand.getDefiningOp();
          producer && isWorthVarying(producer) &&
          (depth == 0 || (depth == 1 && random.oneIn(3))))
        add(producer, depth + 1, add);
    cone.insert(op);
  };
  add(focus, 0, add);
  return cone;
}

/// Makes a few edits to `cone`, whose last op is the focus, and to what its ops
/// hold.
static void varyCone(Mutator &mutator, ArrayRef<Operation *> cone) {
  SmallVector<Operation *> ops, inner;
  for (Operation *op : mutator.listOps(mutator.module)) {
    if (!isWorthVarying(op))
      continue;
    if (llvm::is_contained(cone, op))
      ops.append(op == cone.back() ? 2 : 1, op);
    else if (cone.back()->isAncestor(op) ||
             llvm::is_contained(cone, op->getParentOp()))
      inner.append(op->hasTrait<OpTrait::IsTerminator>() ? 4 : 1, op);
  }
  mutator.random.shuffle(inner);
  llvm::append_range(ops, ArrayRef(inner).take_front(2));
  // A guard on arithmetic often asks for a flag and a constant at once.
  Random &random = mutator.random;
  bool hasChanged = false;
  for (Operation *op : cone) {
    if (!op->hasTrait<OpTrait::Elementwise>())
      continue;
    hasChanged |= random.oneIn(3) && mutator.setFlag(op);
    hasChanged |= random.oneIn(4) && mutator.makeConstant(op);
  }
  for (int count = random.pick({1, 1, 2, 2, 3}) - hasChanged; count > 0;
       --count)
    varyOneOf(mutator, ops);
}

/// Many rewrites of an op with regions ask for a plain body. This erases a
/// share of the ops in it that have regions or effects.
static void thinOut(Mutator &mutator, Operation *focus) {
  unsigned share = mutator.random.pick({50, 100});
  bool keepsAccesses = !mutator.random.oneIn(3);
  SmallVector<Operation *> ops = mutator.listOps(mutator.module);
  for (Operation *op : llvm::reverse(ops))
    if (op->getParentOp() == focus && mutator.random.percent(share) &&
        (op->getNumRegions() != 0 ||
         (keepsAccesses ? !isa<MemoryEffectOpInterface>(op) : !isPure(op))))
      mutator.erase(op);
}

static bool onlyReads(Operation *op) {
  return isMemoryEffectFree(op) || hasSingleEffect<MemoryEffects::Read>(op);
}

/// Maps what `cone` needs to arguments and constants, and returns the end of
/// the function. Copies there always run, and an input decides their operands.
/// Returns null for a cone that depends on its place.
static Operation *detachCone(Mutator &mutator, ArrayRef<Operation *> cone,
                             IRMapping &mapping) {
  func::FuncOp function = mutator.findUncalledFunction(cone.back());
  if (!function || !function.getBody().hasOneBlock())
    return nullptr;
  llvm::SetVector<Value> needs;
  for (Operation *op : cone) {
    if (!isMemoryEffectFree(op) || isa<RegionBranchOpInterface>(op) ||
        op->getNumResults() == 0 || op->getResult(0).getType().isIndex())
      return nullptr;
    needs.insert_range(op->getOperands());
    getUsedValuesDefinedAbove(op->getRegions(), needs);
  }
  needs.remove_if([&](Value need) {
    return llvm::is_contained(cone, need.getDefiningOp());
  });
  auto isFreeToChoose = [](Value need) {
    auto shaped = dyn_cast<ShapedType>(need.getType());
    return matchPattern(need, m_Constant()) ||
           (shaped ? shaped.hasStaticShape() && !isa<MemRefType>(shaped)
                   : need.getType().isIntOrFloat());
  };
  if (!llvm::all_of(needs, isFreeToChoose) ||
      llvm::any_of(cone, [](Operation *op) {
        return op->getName().getStringRef() == "linalg.index";
      }))
    return nullptr;
  Operation *end = &function.front().back();
  for (Value need : needs)
    if (matchPattern(need, m_Constant()))
      OpBuilder(end).clone(*need.getDefiningOp(), mapping);
    else if (Value argument = mutator.addArgument(need.getType(), end))
      mapping.map(need, argument);
    else
      return nullptr;
  return end;
}

/// Puts a copy of the ops of `cone` that have no effect before `place`, and
/// observes what the last computes. Returns none if that cannot be done.
static SmallVector<Operation *> copyCone(Mutator &mutator,
                                         ArrayRef<Operation *> cone,
                                         Operation *place, IRMapping mapping) {
  Operation *focus = cone.back();
  if (focus->getNumResults() == 0 || !onlyReads(focus))
    return {};
  OpBuilder builder(place);
  SmallVector<Operation *> copies;
  for (Operation *op : cone)
    if (op == focus ||
        (onlyReads(op) && !op->getResult(0).getType().isIndex() &&
         !isa<RegionBranchOpInterface>(op)))
      copies.push_back(builder.clone(*op, mapping));
  bool isObserved = false;
  for (Value result : copies.back()->getResults())
    isObserved |= mutator.observe(result);
  while (!isObserved && !copies.empty())
    copies.pop_back_val()->erase();
  return copies;
}

void gen::varyAt(ModuleOp module, Recipe::Variation variation) {
  SmallVector<Operation *> all;
  module.walk<WalkOrder::PreOrder>([&](Operation *op) { all.push_back(op); });
  Operation *focus = all[variation.op % all.size()];
  Random random(variation.seed);
  Mutator mutator = {module, nullptr, random};
  // A site may lie in a body that is not ours to change, as a named op's is.
  SmallVector<Operation *> free = mutator.listOps(module);
  while (focus && !llvm::is_contained(free, focus))
    focus = focus->getParentOp();
  if (!focus)
    return;
  if (focus->getNumRegions() != 0 && random.oneIn(3))
    thinOut(mutator, focus);
  llvm::SmallSetVector<Operation *, 8> cone = drawCone(focus, random);
  // Several variations in one case cost little more than one. But one that is
  // out of bounds leaves the whole run undefined.
  bool hasIndices = llvm::any_of(cone, [](Operation *op) {
    return llvm::any_of(op->getOperandTypes(),
                        llvm::IsaPred<IndexType, MemRefType>);
  });
  int count = random.pick({0, 2, 6, 6}) / (hasIndices ? 2 : 1);
  IRMapping mapping;
  Operation *end = count == 0 || random.oneIn(4)
                       ? nullptr
                       : detachCone(mutator, cone.getArrayRef(), mapping);
  if (!end)
    mapping.clear();
  if (end && focus->hasTrait<OpTrait::Elementwise>())
    count *= 2;
  // An edit of one copy may make a shared argument scalable.
  auto keepsType = [](auto pair) {
    return pair.first.getType() == pair.second.getType();
  };
  for (; count > 0 && llvm::all_of(mapping.getValueMap(), keepsType); --count) {
    SmallVector<Operation *> copies = copyCone(
        mutator, cone.getArrayRef(), end ? end : focus->getNextNode(), mapping);
    if (copies.empty())
      break;
    varyCone(mutator, copies);
  }
  SmallVector<Operation *> ops(cone.getArrayRef());
  if (Operation *previous = focus->getPrevNode(); previous && cone.size() < 3)
    ops.insert(ops.begin(), previous);
  varyCone(mutator, ops);
}

//===- Mutator.cpp - Changing a case of any dialect -----------------------===//

#include "generators/mutate/Mutator.h"
#include "generators/scalar/Scalars.h"
#include "lib/Compatibility/Compatibility.h"
#include "lib/Core/CaseText.h"
#include "lib/Core/Script.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/Interfaces/CallInterfaces.h"
#include "mlir/Transforms/RegionUtils.h"
#include "regionfuzz/Transforms/EarlyExits.h"

using namespace mlir;
using namespace regionfuzz;
using gen::Mutator;
using gen::Values;

SmallVector<Operation *> Mutator::listOps(ModuleOp module) const {
  SmallVector<Operation *> ops;
  module.walk<WalkOrder::PreOrder>([&](Operation *op) {
    if (isScript(op))
      return WalkResult::skip();
    if (isa<ModuleOp, FunctionOpInterface>(op))
      return WalkResult::advance();
    if (!isa<SymbolOpInterface>(op))
      ops.push_back(op);
    bool isControlFlow =
        isa<RegionBranchOpInterface, LoopLikeOpInterface>(op) ||
        op->hasTrait<nest::PropagateControlFlowBreak>() ||
        (op->hasTrait<OpTrait::HasRecursiveMemoryEffects>() &&
         !isa<MemoryEffectOpInterface>(op));
    // The body of a named op of linalg follows from its name.
    return entersAllRegions ||
                   isa<linalg::GenericOp, linalg::MapOp, vector::MaskOp>(op) ||
                   (isControlFlow && !op->hasTrait<OpTrait::IsTerminator>())
               ? WalkResult::advance()
               : WalkResult::skip();
  });
  return ops;
}

void gen::walkSymbolUses(Operation *root,
                         llvm::function_ref<void(StringAttr)> callback) {
  root->walk([&](Operation *op) {
    // Building the dictionary is costly, and most ops cannot name a symbol.
    if (op->isRegistered() && op->getRawDictionaryAttrs().empty() &&
        !isa<SymbolUserOpInterface, CallOpInterface>(op))
      return;
    // An unregistered op keeps its properties apart from its attributes.
    for (Attribute held :
         {Attribute(op->getAttrDictionary()),
          op->isRegistered() ? nullptr : op->getPropertiesAsAttribute()})
      if (held)
        held.walk([&](SymbolRefAttr use) { callback(use.getRootReference()); });
  });
}

bool Mutator::isFree(Operation *op) {
  return !op->mightHaveTrait<OpTrait::IsTerminator>() ||
         (!op->isRegistered() && op->getNextNode());
}

/// Affine ops take only some indices, depending on where they stand.
static bool holdsAffineOp(Operation *root) {
  return root
      ->walk([](Operation *op) {
        return WalkResult(
            failure(isa_and_nonnull<affine::AffineDialect>(op->getDialect())));
      })
      .wasInterrupted();
}

static bool feedsAffineOp(Value value) {
  return value.getType().isIndex() &&
         llvm::any_of(value.getUsers(), holdsAffineOp);
}

static llvm::SetVector<Value> getNeeds(Operation *op) {
  llvm::SetVector<Value> needs(op->operand_begin(), op->operand_end());
  getUsedValuesDefinedAbove(op->getRegions(), needs);
  return needs;
}

Value Mutator::findAvailable(Type type, Operation *place, Value other) {
  Values found;
  auto consider = [&](ValueRange values) {
    llvm::copy_if(values, std::back_inserter(found), [&](Value value) {
      return value.getType() == type && value != other;
    });
  };
  for (Operation *op = place; op->getBlock(); op = op->getParentOp()) {
    for (Operation *earlier = op->getPrevNode(); earlier && found.size() < 8;
         earlier = earlier->getPrevNode())
      consider(earlier->getResults());
    consider(op->getBlock()->getArguments());
    if (!op->getBlock()->isEntryBlock())
      consider(op->getParentRegion()->getArguments());
    if (op->getParentOp()->mightHaveTrait<OpTrait::IsIsolatedFromAbove>())
      break;
  }
  return found.empty() ? nullptr : random.pick(found);
}

func::FuncOp Mutator::findUncalledFunction(Operation *place) {
  auto function = dyn_cast_or_null<func::FuncOp>(
      place->getParentWithTrait<OpTrait::IsIsolatedFromAbove>());
  bool isCalled = false;
  if (function)
    walkSymbolUses(module, [&](StringAttr name) {
      isCalled |= name == function.getNameAttr();
    });
  return isCalled ? nullptr : function;
}

Value Mutator::addArgument(Type type, Operation *place) {
  func::FuncOp function = findUncalledFunction(place);
  if (!function || failed(function.insertArgument(function.getNumArguments(),
                                                  type, {}, place->getLoc())))
    return nullptr;
  return function.getArguments().back();
}

Value Mutator::supply(Type type, Operation *place) {
  Value value = findAvailable(type, place);
  return value ? value : addArgument(type, place);
}

void Mutator::putToUse(ValueRange values, Operation *place) {
  for (Value value : values) {
    if (entersAllRegions && random.oneIn(2) && returnToo(value))
      continue;
    SmallVector<OpOperand *> uses;
    for (Operation *op = place; op; op = op->getNextNode())
      for (OpOperand &use : op->getOpOperands())
        if (use.get().getType() == value.getType() &&
            !value.getType().isIndex() && !isa<RegionBranchOpInterface>(op))
          uses.push_back(&use);
    if (uses.empty())
      continue;
    OpOperand &use = *random.pick(uses);
    OpBuilder builder(use.getOwner());
    use.set(
        value.getType().isSignlessInteger()
            ? arith::XOrIOp::create(builder, value.getLoc(), use.get(), value)
            : value);
  }
}

bool Mutator::clone(Operation *op) {
  if (!isFree(op) || op->hasTrait<OpTrait::ConstantLike>() ||
      !op->getNextNode())
    return false;
  Operation *copy = OpBuilder(op->getNextNode()).clone(*op);
  if (random.oneIn(2))
    rewire(copy);
  putToUse(copy->getResults(), copy->getNextNode());
  return true;
}

bool Mutator::rewire(Operation *op) {
  if (op->getNumOperands() == 0)
    return false;
  OpOperand &use = op->getOpOperand(random.below(op->getNumOperands()));
  Value other = findAvailable(use.get().getType(), op, use.get());
  if (!other || (other.getType().isIndex() && holdsAffineOp(op) &&
                 !affine::isValidSymbol(other)))
    return false;
  use.set(other);
  return true;
}

/// Swaps two operands of one type, or passes one of them twice.
bool Mutator::crossOperands(Operation *op) {
  if (op->getNumOperands() < 2)
    return false;
  OpOperand &first = op->getOpOperand(random.below(op->getNumOperands()));
  Value old = first.get();
  auto others = llvm::filter_to_vector(
      llvm::make_pointer_range(op->getOpOperands()), [&](OpOperand *use) {
        return use->get() != old && use->get().getType() == old.getType();
      });
  if (others.empty())
    return false;
  OpOperand &second = *random.pick(others);
  Value other = second.get();
  first.set(other);
  if (!random.oneIn(3))
    second.set(old);
  if (verifiesQuietly(op))
    return true;
  first.set(old);
  second.set(other);
  return false;
}

/// Follows `op` by a copy, which as a rule takes its result and differs in one
/// thing. Many guards are there for two ops that nearly match.
bool Mutator::repeat(Operation *op) {
  if (!isFree(op) || op->hasTrait<OpTrait::ConstantLike>() ||
      !op->getNextNode() || isa<vector::MaskOp>(op->getParentOp()))
    return false;
  Operation *copy = OpBuilder(op->getNextNode()).clone(*op);
  Values loose;
  for (auto [result, twin] : llvm::zip(op->getResults(), copy->getResults())) {
    auto takers = llvm::filter_to_vector(
        llvm::make_pointer_range(copy->getOpOperands()), [&](OpOperand *use) {
          return use->get().getType() == result.getType() &&
                 !result.getType().isIndex();
        });
    if (takers.empty() || random.oneIn(4)) {
      loose.push_back(twin);
      continue;
    }
    result.replaceAllUsesWith(twin);
    random.pick(takers)->set(result);
  }
  using M = Mutator;
  for (int tries = random.oneIn(op->getNumRegions() == 0 ? 4 : 2) ? 0 : 4;
       tries > 0; --tries)
    if ((this->*random.pick({&M::varyAttribute, &M::varyAttribute,
                             &M::crossOperands, &M::rewire, &M::makeConstant}))(
            copy))
      break;
  for (Value value : loose)
    if (!observe(value))
      putToUse(value, copy->getNextNode());
  return true;
}

bool Mutator::erase(Operation *op) {
  if (!isFree(op))
    return false;
  Values standIns;
  for (Value result : op->getResults()) {
    standIns.push_back(
        result.use_empty() ? result : findAvailable(result.getType(), op));
    if (!standIns.back() || feedsAffineOp(result))
      return false;
  }
  for (auto [result, standIn] : llvm::zip(op->getResults(), standIns))
    if (standIn != result)
      result.replaceAllUsesWith(standIn);
  op->erase();
  return true;
}

/// Moves `op` up past some ops that it does not need, and so perhaps out of
/// its region.
bool Mutator::move(Operation *op) {
  if (!isFree(op) || hasBreakingControlFlowOps(op))
    return false;
  llvm::SetVector<Value> needs = getNeeds(op);
  auto isNeeded = [&](ValueRange values) {
    return llvm::any_of(values,
                        [&](Value value) { return needs.contains(value); });
  };
  // In a graph, that may be the result of a later op.
  auto isNeededFrom = [&](Region *region) {
    return llvm::any_of(
        needs, [&](Value need) { return need.getParentRegion() == region; });
  };
  Operation *place = op;
  for (int steps = random.between(1, 6); steps > 0; --steps) {
    Operation *previous = place->getPrevNode(), *parent = place->getParentOp();
    if (previous && !isNeeded(previous->getResults()))
      place = previous;
    else if (!previous && place->getBlock()->isEntryBlock() &&
             !isNeededFrom(place->getParentRegion()) &&
             !parent->mightHaveTrait<OpTrait::IsIsolatedFromAbove>())
      place = parent;
  }
  if (place != op)
    op->moveBefore(place);
  return place != op;
}

bool Mutator::tweak(Operation *op) {
  if (auto compare = dyn_cast<arith::CmpIOp>(op)) {
    compare.setPredicate(arith::CmpIPredicate(random.below(10)));
    return true;
  }
  if (auto loop = dyn_cast<affine::AffineForOp>(op);
      loop && loop.hasConstantUpperBound()) {
    loop.setConstantUpperBound(
        std::max<int64_t>(loop.getConstantUpperBound(), -8) -
        random.between(1, 2));
    return true;
  }
  auto constant = dyn_cast<arith::ConstantOp>(op);
  auto number = constant ? dyn_cast<IntegerAttr>(constant.getValue()) : nullptr;
  if (!number || !gen::isScalar(number.getType()))
    return false;
  APInt value = number.getValue() + random.pick({1, 1, 2});
  if (random.oneIn(2))
    value = number.getValue() - 1;
  else if (!number.getType().isIndex() && random.oneIn(2))
    value = APInt(value.getBitWidth(),
                  gen::drawNumber(random, number.getType()), /*isSigned=*/true);
  constant.setValueAttr(IntegerAttr::get(number.getType(), value));
  return true;
}

/// Puts `op` in a loop or a branch. Where it does not run, a value from before
/// stands in for each result, or else a copy's.
bool Mutator::wrap(Operation *op) {
  if (!isFree(op) || op->hasTrait<OpTrait::ConstantLike>() ||
      hasBreakingControlFlowOps(op) ||
      llvm::any_of(op->getResults(), feedsAffineOp))
    return false;
  Value condition = random.oneIn(2)
                        ? supply(IntegerType::get(op->getContext(), 1), op)
                        : nullptr;
  ImplicitLocOpBuilder builder(op->getLoc(), op);
  Values before = llvm::map_to_vector<4>(
      op->getResultTypes(), [&](Type type) { return findAvailable(type, op); });
  if (llvm::is_contained(before, nullptr))
    before = builder.clone(*op)->getResults();

  Operation *wrapper;
  if (condition) {
    auto branch =
        scf::IfOp::create(builder, op->getResultTypes(), condition,
                          /*addThenBlock=*/true, /*addElseBlock=*/true);
    builder.setInsertionPointToEnd(branch.elseBlock());
    scf::YieldOp::create(builder, before);
    wrapper = branch;
  } else {
    Values bounds;
    for (int64_t number :
         {int64_t(0), random.between(0, 4), random.pick<int64_t>({1, 1, 2})})
      bounds.push_back(
          createOp<arith::ConstantIndexOp>(builder, builder.getLoc(), number));
    auto loop =
        scf::ForOp::create(builder, bounds[0], bounds[1], bounds[2], before,
                           [](OpBuilder &, Location, Value, ValueRange) {});
    for (Value carried : loop.getRegionIterArgs())
      for (OpOperand &use : op->getOpOperands())
        if (use.get().getType() == carried.getType() &&
            !carried.getType().isIndex() && random.oneIn(2))
          use.set(carried);
    wrapper = loop;
  }
  op->replaceAllUsesWith(wrapper);
  Block &body = wrapper->getRegion(0).front();
  op->moveBefore(&body, body.end());
  builder.setInsertionPointToEnd(&body);
  scf::YieldOp::create(builder, op->getResults());
  return true;
}

/// Any index at the top of a function suits an affine op.
static Operation *findPlaceFor(Operation *code, Operation *place) {
  if (holdsAffineOp(code))
    while (!isa<FunctionOpInterface, ModuleOp>(place->getParentOp()))
      place = place->getParentOp();
  return place;
}

bool Mutator::splice(Operation *place) {
  SmallVector<Operation *> ops = listOps(donor ? donor : module);
  if (ops.empty())
    return false;
  Operation *op = random.pick(ops);
  // Ops with regions are worth a second draw.
  if (op->getNumRegions() == 0)
    op = random.pick(ops);
  bool namesSymbol = false;
  walkSymbolUses(op, [&](StringAttr) { namesSymbol = true; });
  if (!isFree(op) || namesSymbol || hasBreakingControlFlowOps(op) ||
      !isAllowed("splice in " + op->getName().getStringRef()))
    return false;

  place = findPlaceFor(op, place);
  OpBuilder builder(place);
  IRMapping mapping;
  for (Value need : getNeeds(op)) {
    Operation *definition = need.getDefiningOp();
    bool isConstant =
        definition && definition->hasTrait<OpTrait::ConstantLike>();
    Value value = isConstant ? builder.clone(*definition)->getResult(0)
                             : supply(need.getType(), place);
    if (!value)
      return false;
    mapping.map(need, value);
  }
  putToUse(builder.insert(op->clone(mapping))->getResults(), place);
  return true;
}

/// Generates a function, and takes its body in if that is one block.
bool Mutator::grow(Operation *place) {
  addFunction();
  auto function = cast<func::FuncOp>(module.getBody()->back());
  if (!function.getBody().hasOneBlock() ||
      place->getParentOfType<ModuleOp>() != module)
    return true;
  place = findPlaceFor(function, place);
  Values arguments;
  for (Type type : function.getArgumentTypes()) {
    arguments.push_back(supply(type, place));
    if (!arguments.back())
      return true;
  }
  Operation *exit = function.front().getTerminator();
  IRRewriter(place).inlineBlockBefore(&function.front(), place, arguments);
  Values results = exit->getOperands();
  exit->erase();
  function.erase();
  putToUse(results, place);
  return true;
}

void gen::mutateOnce(ModuleOp module, ModuleOp donor, Random &random,
                     llvm::function_ref<void()> addFunction) {
  using M = Mutator;
  Mutator mutator = {module, donor, random, addFunction};
  SmallVector<Operation *> ops = mutator.listOps(module);
  if (ops.empty())
    return addFunction();
  // Cases would otherwise only grow.
  constexpr size_t largeSize = 150;
  for (int attempt = 0; attempt < 32; ++attempt) {
    auto mutation =
        ops.size() > largeSize && random.oneIn(2)
            ? &M::erase
            : random.pick({&M::clone,    &M::rewire,        &M::rewire,
                           &M::erase,    &M::erase,         &M::move,
                           &M::tweak,    &M::tweak,         &M::wrap,
                           &M::splice,   &M::grow,          &M::crossOperands,
                           &M::repeat,   &M::varyAttribute, &M::varyAttribute,
                           &M::setFlag,  &M::splitCast,     &M::makeConstant,
                           &M::useAlias, &M::addAccess});
    if ((mutator.*mutation)(random.pick(ops)))
      return;
  }
}

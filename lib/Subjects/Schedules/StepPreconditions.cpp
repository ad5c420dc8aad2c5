//===- StepPreconditions.cpp - What steps leave to their caller -----------===//
//
// Many steps do as they are told, and their documentation makes the caller
// answer for the result. Whether the caller may depends on the op that a step
// meets, so the steps before it are run on a copy. docs/semantics.md has the
// source of each rule.
//
//===----------------------------------------------------------------------===//

#include "lib/Core/CaseText.h"
#include "lib/Core/Script.h"
#include "lib/Subjects/Catalogue/Catalogue.h"
#include "lib/Subjects/Schedules/Schedules.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Linalg/IR/LinalgInterfaces.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Transform/Interfaces/TransformInterfaces.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/Interfaces/TilingInterface.h"
#include "mlir/Interfaces/ValueBoundsOpInterface.h"

using namespace mlir;
using namespace regionfuzz;
using linalg::LinalgOp;
using utils::IteratorType;

/// Returns the numbers of the array attribute `name`, dense or not.
static SmallVector<int64_t> getNumbers(Operation *step, StringRef name) {
  if (auto dense = step->getAttrOfType<DenseI64ArrayAttr>(name))
    return llvm::to_vector(dense.asArrayRef());
  SmallVector<int64_t> numbers;
  if (auto array = step->getAttrOfType<ArrayAttr>(name))
    for (auto number : array.getAsRange<IntegerAttr>())
      numbers.push_back(number.getInt());
  return numbers;
}

/// Whether `sizes` has other than zero for a loop of `op` that is not parallel.
static bool touchesReduction(Operation *op, ArrayRef<int64_t> sizes) {
  auto tileable = dyn_cast<TilingInterface>(op);
  return tileable &&
         llvm::any_of(llvm::zip(tileable.getLoopIteratorTypes(), sizes),
                      [](auto loop) {
                        return std::get<0>(loop) != IteratorType::parallel &&
                               std::get<1>(loop) != 0;
                      });
}

static StringRef checkParallelTiling(Operation *step, Operation *op) {
  if (step->getName().getStringRef().ends_with("fuse") &&
      !step->hasAttr("use_forall"))
    return "";
  SmallVector<int64_t> tiles = getNumbers(step, "static_tile_sizes"),
                       threads = getNumbers(step, "static_num_threads");
  // Sizes that come packed in one handle could be any.
  if (tiles.empty() && threads.empty())
    tiles.assign(64, 1);
  return touchesReduction(op, tiles) || touchesReduction(op, threads)
             ? "a reduction is spread over threads"
             : "";
}

/// The body runs on the values that the script pads with. That is harmless if
/// the results are cut off again, or are zeros in a sum of integer products. A
/// step that chooses the values itself answers for them.
static StringRef checkPadding(Operation *step, Operation *op,
                              ArrayRef<int64_t> padded) {
  auto structured = dyn_cast<LinalgOp>(op);
  auto values = step->getAttrOfType<ArrayAttr>("padding_values");
  if (!structured || !values || values.empty() ||
      llvm::count(padded, 0) == int64_t(padded.size()))
    return "";
  WalkResult search = structured.getBlock()->walk([](Operation *inner) {
    // Some divisions claim to be pure.
    StringRef name = inner->getName().getStringRef();
    return WalkResult(success(isPure(inner) && !name.contains("div") &&
                              !name.contains("rem") && !name.contains("pow") &&
                              !name.contains("extract")));
  });
  if (search.wasInterrupted())
    return "the body may be undefined on the padding";
  if (!touchesReduction(op, padded))
    return "";
  bool padsWithZero = llvm::all_of(
      values, [](Attribute value) { return matchPattern(value, m_Zero()); });
  bool isIntegerProduct = isa<linalg::ContractionOpInterface>(op) &&
                          llvm::all_of(op->getOperandTypes(), [](Type type) {
                            return getElementTypeOrSelf(type).isInteger();
                          });
  return padsWithZero && isIntegerProduct ? ""
                                          : "the padding enters a reduction";
}

/// Sets to zero the sizes that divide their loops.
static SmallVector<int64_t> keepPartial(Operation *op,
                                        SmallVector<int64_t> sizes) {
  if (auto structured = dyn_cast<LinalgOp>(op))
    for (auto [size, extent] :
         llvm::zip(sizes, structured.getStaticLoopRanges()))
      if (size == 1 || (size > 0 && extent >= 0 && extent % size == 0))
        size = 0;
  return sizes;
}

static StringRef checkPad(Operation *step, Operation *op) {
  SmallVector<int64_t> padded(64, 0),
      loops = getNumbers(step, "padding_dimensions");
  for (int64_t loop : loops)
    if (loop >= 0 && loop < 64)
      padded[loop] = 1;
  return checkPadding(step, op,
                      loops.empty() ? SmallVector<int64_t>(64, 1) : padded);
}

static StringRef checkPaddedSpace(Operation *step, Operation *op) {
  SmallVector<int64_t> sizes = getNumbers(step, "static_padding_sizes");
  if (step->hasAttr("pad_to_multiple_of"))
    return checkPadding(step, op, keepPartial(op, sizes));
  if (auto structured = dyn_cast<LinalgOp>(op))
    for (auto [size, extent] :
         llvm::zip(sizes, structured.getStaticLoopRanges())) {
      if (size != 0 && (extent < 0 || size < extent))
        return "a size may be less than its loop's";
      size = size == extent ? 0 : size;
    }
  return checkPadding(step, op, sizes);
}

/// Each vector must cover its loop.
static StringRef checkVectorSizes(Operation *step, Operation *op) {
  auto structured = dyn_cast<LinalgOp>(op);
  SmallVector<int64_t> sizes = getNumbers(step, "static_vector_sizes");
  for (auto [loop, size] : llvm::enumerate(sizes)) {
    if (size == 0)
      return "a vector size is zero";
    Value value = op->getNumResults() ? op->getResult(0) : nullptr;
    unsigned dimension = loop;
    if (structured && (loop >= structured.getNumLoops() ||
                       failed(structured.mapIterationSpaceDimToOperandDim(
                           loop, value, dimension))))
      continue;
    auto type = value ? dyn_cast<ShapedType>(value.getType()) : nullptr;
    if (!type || dimension >= type.getRank())
      continue;
    // The step compares static sizes itself, but not those of a pack.
    if (!type.isDynamicDim(dimension)) {
      if (!structured && size < type.getDimSize(dimension) && size > 0)
        return "a vector may be shorter than its loop";
      continue;
    }
    FailureOr<int64_t> bound = ValueBoundsConstraintSet::computeConstantBound(
        presburger::BoundType::UB, {value, dimension}, nullptr,
        /*closedUB=*/true);
    if (failed(bound) || *bound > size ||
        step->hasAttr("assume_dynamic_dims_match_vec_sizes"))
      return "a vector may be shorter than its loop";
  }
  return "";
}

static bool mayBeEmpty(scf::ForOp loop) {
  std::optional<int64_t> lower = getConstantIntValue(loop.getLowerBound()),
                         upper = getConstantIntValue(loop.getUpperBound());
  return !lower || !upper || *lower < 0 || *lower >= *upper;
}

/// Whether the input that `entry` pins has buffer arguments that alias.
static bool hasAliasedArguments(FunctionOpInterface entry) {
  return entry &&
         llvm::any_of(llvm::seq(entry.getNumArguments()), [&](unsigned number) {
           return entry.getArgAttr(number, "regionfuzz.alias");
         });
}

static StringRef checkTransferHoisting(Operation *step, Operation *op) {
  StringRef reason;
  if (hasAliasedArguments(dyn_cast<FunctionOpInterface>(op)))
    return "buffer arguments alias";
  op->walk([&](Operation *inner) {
    auto loop = dyn_cast<scf::ForOp>(inner);
    if (inner->hasTrait<OpTrait::HasParallelRegion>())
      reason = "a loop is parallel";
    else if (loop && mayBeEmpty(loop) && !step->hasAttr("verify_non_zero_trip"))
      reason = "a loop may be empty";
  });
  return reason;
}

/// Returns the allocation, or the argument of an entry, that `buffer` is a view
/// of. Two such roots do not alias. Returns null for any other buffer.
static Value findRootBuffer(Value buffer) {
  while (auto view = buffer.getDefiningOp<ViewLikeOpInterface>())
    buffer = view.getViewSource();
  if (Operation *definition = buffer.getDefiningOp())
    return isa<memref::AllocOp, memref::AllocaOp>(definition) ? buffer
                                                              : nullptr;
  auto argument = cast<BlockArgument>(buffer);
  auto entry =
      dyn_cast<FunctionOpInterface>(argument.getOwner()->getParentOp());
  return entry && argument.getOwner()->isEntryBlock() &&
                 !entry.getArgAttr(argument.getArgNumber(),
                                   "regionfuzz.alias") &&
                 SymbolTable::symbolKnownUseEmpty(entry, entry->getParentOp())
             ? buffer
             : nullptr;
}

/// Whether the order of two different ops within `scope` may matter through
/// memory or through an unknown effect.
static bool mayHaveDependence(Operation *scope) {
  struct Accesses {
    llvm::SmallPtrSet<Operation *, 4> ops;
    bool writes = false;
  };
  llvm::DenseMap<Value, Accesses> byBuffer;
  WalkResult search = scope->walk([&](Operation *op) {
    if (op == scope || op->hasTrait<OpTrait::HasRecursiveMemoryEffects>())
      return WalkResult::advance();
    auto effects = getEffectsRecursively(op);
    if (!effects)
      return WalkResult::interrupt();
    for (const MemoryEffects::EffectInstance &effect : *effects) {
      if (isa<MemoryEffects::Allocate>(effect.getEffect()))
        continue;
      Value root =
          effect.getValue() ? findRootBuffer(effect.getValue()) : nullptr;
      if (!root)
        return WalkResult::interrupt();
      byBuffer[root].ops.insert(op);
      byBuffer[root].writes |= !isa<MemoryEffects::Read>(effect.getEffect());
    }
    return WalkResult::advance();
  });
  return search.wasInterrupted() || llvm::any_of(byBuffer, [](auto &entry) {
           return entry.second.writes && entry.second.ops.size() > 1;
         });
}

static StringRef checkPipelining(Operation *, Operation *loop) {
  return mayHaveDependence(loop) ? "the schedule may break a dependence" : "";
}

/// Whether `op` writes nothing, or only an element that `counter` indexes.
static bool writesOwnElement(Operation *op, Value counter) {
  if (auto store = dyn_cast<memref::StoreOp>(op))
    return store.getMemref() == findRootBuffer(store.getMemref()) &&
           llvm::is_contained(store.getIndices(), counter);
  if (auto store = dyn_cast<affine::AffineStoreOp>(op))
    return store.getMemRef() == findRootBuffer(store.getMemRef()) &&
           llvm::any_of(
               store.getAffineMap().getResults(), [&](AffineExpr index) {
                 auto dim = dyn_cast<AffineDimExpr>(index);
                 return dim &&
                        store.getMapOperands()[dim.getPosition()] == counter;
               });
  return op->hasTrait<OpTrait::HasRecursiveMemoryEffects>() ||
         !hasEffect<MemoryEffects::Write>(op);
}

static StringRef checkUnrollAndJam(Operation *, Operation *op) {
  auto loop = dyn_cast<LoopLikeOpInterface>(op);
  std::optional<Value> counter =
      loop ? loop.getSingleInductionVar() : std::nullopt;
  bool isParallel =
      counter && op->getNumResults() == 0 && !mayHaveDependence(op) &&
      !op->walk([&](Operation *inner) {
           return WalkResult(success(writesOwnElement(inner, *counter)));
         }).wasInterrupted();
  return isParallel ? "" : "the loop may not be parallel";
}

/// One of the loops also moves past all that lies between them.
static StringRef checkSiblingFusion(Operation *, Operation *loop) {
  return mayHaveDependence(loop->getParentOp())
             ? "the loops may depend on each other"
             : "";
}

/// All threads and all calls then share the one buffer.
static StringRef checkAllocaToGlobal(Operation *, Operation *alloca) {
  auto function = alloca->getParentOfType<FunctionOpInterface>();
  return !function || alloca->getParentOp() != function ||
                 !function.getFunctionBody().hasOneBlock() ||
                 !SymbolTable::symbolKnownUseEmpty(function,
                                                   function->getParentOp())
             ? "the alloca may run more than once"
             : "";
}

static StringRef checkBufferHoisting(Operation *, Operation *op) {
  auto module = dyn_cast<ModuleOp>(op);
  return findDeallocation(module ? module : op->getParentOfType<ModuleOp>());
}

static StringRef checkMultibuffering(Operation *step, Operation *) {
  return step->hasAttr("skip_analysis") ? "the analysis is skipped" : "";
}

static StringRef checkPromotion(Operation *step, Operation *) {
  return step->hasAttr("use_full_tiles_by_default") ||
                 !step->getAttrOfType<ArrayAttr>("use_full_tile_buffers")
                      .empty()
             ? "the body runs on padding"
             : "";
}

static StringRef leaveToCaller(Operation *, Operation *) {
  return "it leaves legality to its caller";
}

static StringRef checkMultitileSizes(Operation *step, Operation *) {
  auto divisor = step->getAttrOfType<IntegerAttr>("divisor");
  return divisor && divisor.getInt() != 1
             ? "it asserts that the divisor divides the size"
             : "";
}

/// An op that is not registered gives any number here, and zero too.
static StringRef checkDynamicSizes(Operation *step, Operation *op) {
  auto isUnknown = [](Operation *each) {
    return WalkResult(success(each->isRegistered()));
  };
  return step->getNumOperands() > 1 &&
                 op->getParentOp()->walk(isUnknown).wasInterrupted()
             ? "a size that comes from the payload may not be positive"
             : "";
}

/// The loop must make all of its result, as one that tiling has made does.
static StringRef checkConsumerFusion(Operation *step, Operation *op) {
  Operation *tiling = step->getOperands().back().getDefiningOp();
  if (!tiling || !tiling->getName().getStringRef().contains(".tile_using_"))
    return "the loop may leave a part of its result out";
  return touchesReduction(op, SmallVector<int64_t>(64, 1))
             ? "the consumer's reduction may be split"
             : "";
}

/// Each element of each fused producer must be in exactly one tile.
static StringRef checkYieldingFusion(Operation *step, Operation *op) {
  auto structured = dyn_cast<LinalgOp>(op);
  for (OpOperand &operand : op->getOpOperands()) {
    auto producer = operand.get().getDefiningOp<TilingInterface>();
    if (producer &&
        (!structured ||
         !structured.getMatchingIndexingMap(&operand).isPermutation() ||
         !checkYieldingFusion(step, producer).empty()))
      return "tiles may repeat a producer, or leave a part of it out";
  }
  return "";
}

using Rule = StringRef (*)(Operation *step, Operation *op);

static Rule findRule(Operation *step) {
  static const llvm::StringMap<Rule> rules = {
      {"transform.structured.tile_using_forall", checkParallelTiling},
      {"transform.structured.fuse", checkParallelTiling},
      {"transform.structured.pack", checkDynamicSizes},
      {"transform.structured.pad", checkPad},
      {"transform.structured.pad_tiling_interface", checkPaddedSpace},
      {"transform.structured.promote", checkPromotion},
      {"transform.structured.vectorize", checkVectorSizes},
      {"transform.structured.hoist_redundant_vector_transfers",
       checkTransferHoisting},
      {"transform.structured.multitile_sizes", checkMultitileSizes},
      {"transform.structured.replace", leaveToCaller},
      {"transform.func.cast_and_call", leaveToCaller},
      {"transform.bufferization.buffer_loop_hoisting", checkBufferHoisting},
      {"transform.memref.multibuffer", checkMultibuffering},
      {"transform.memref.alloca_to_global", checkAllocaToGlobal},
      {"transform.affine.simplify_bounded_affine_ops", leaveToCaller},
      {"transform.loop.fuse_sibling", checkSiblingFusion},
      {"transform.loop.pipeline", checkPipelining},
      {"transform.loop.unroll_and_jam", checkUnrollAndJam},
      {"transform.scf.take_assumed_branch", leaveToCaller},
      {"transform.test.fuse_consumer", checkConsumerFusion},
      {"transform.test.fuse_and_yield", checkYieldingFusion},
  };
  StringRef name = step->getName().getStringRef();
  Rule rule = rules.lookup(name);
  return !rule && name.starts_with("transform.test.") ? leaveToCaller : rule;
}

/// Runs the script of `copy` up to its last step that has a rule.
static std::string rehearse(ModuleOp copy, unsigned ruledSteps) {
  FirstError ignored(copy.getContext());
  Region &body = findEntryPoint(copy)->getRegion(0);
  transform::TransformState state =
      transform::detail::makeTransformStateForTesting(&body, copy);
  if (failed(state.mapBlockArguments(body.getArgument(0), {copy})))
    return "";
  for (auto step : body.getOps<transform::TransformOpInterface>()) {
    if (Rule rule = findRule(step)) {
      for (Operation *op : state.getPayloadOps(step->getOperand(0)))
        if (StringRef reason = rule(step, op); !reason.empty())
          return (step->getName().getStringRef() + ": " + reason).str();
      if (--ruledSteps == 0)
        break;
    }
    // The pass will stop there too.
    DiagnosedSilenceableFailure result = state.applyTransform(step);
    bool hasFailed = !result.succeeded();
    if (result.isSilenceableFailure())
      (void)result.silence();
    if (hasFailed ||
        (transform::doesModifyPayload(step) && !verifiesQuietly(copy)))
      return "a step before the last has failed";
  }
  return "";
}

std::string regionfuzz::findUnmetStepPrecondition(ModuleOp module) {
  Operation *entry = findEntryPoint(module);
  unsigned ruledSteps = 0;
  StringRef hidden;
  module.walk([&](transform::TransformOpInterface step) {
    if (!findRule(step))
      return;
    ++ruledSteps;
    if (step->getParentOp() != entry ||
        entry->getRegion(0).getNumArguments() != 1)
      hidden = step->getName().getStringRef();
  });
  if (!hidden.empty())
    return hidden.str() + ": its legality cannot be checked";
  if (ruledSteps == 0)
    return "";
  OwningOpRef<ModuleOp> copy = module.clone();
  std::string reason = rehearse(*copy, ruledSteps);
  if (!reason.empty() && !verifiesQuietly(*copy))
    abandon(copy);
  return reason;
}

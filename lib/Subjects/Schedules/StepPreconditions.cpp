//===- StepPreconditions.cpp - What steps leave to their caller -----------===//
//
// Many steps do as they are told, and their documentation makes the caller
// answer for the result. Whether the caller may depends on the op that a step
// meets, so the steps before it are run on a copy.
//
//===----------------------------------------------------------------------===//

#include "lib/Core/CaseText.h"
#include "lib/Core/Script.h"
#include "lib/Subjects/Catalogue/Catalogue.h"
#include "lib/Subjects/Schedules/Schedules.h"
#include "mlir/Dialect/Linalg/IR/LinalgInterfaces.h"
#include "mlir/Dialect/Transform/Interfaces/TransformInterfaces.h"
#include "mlir/Interfaces/TilingInterface.h"
#include "mlir/Interfaces/ValueBoundsOpInterface.h"

extern "C" [[gnu::weak]] void __lsan_ignore_object(const void *);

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

/// The body runs on the padding too. That is harmless if the results are cut
/// off again, or are zeros in a sum of integer products.
static StringRef checkPadding(Operation *step, Operation *op,
                              ArrayRef<int64_t> padded) {
  auto structured = dyn_cast<LinalgOp>(op);
  if (!structured || llvm::count(padded, 0) == int64_t(padded.size()))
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
  auto values = step->getAttrOfType<ArrayAttr>("padding_values");
  bool padsWithZero = !values || llvm::all_of(values, [](Attribute value) {
    return matchPattern(value, m_Zero());
  });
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

static StringRef checkPack(Operation *step, Operation *op) {
  return checkPadding(step, op,
                      keepPartial(op, getNumbers(step, "static_packed_sizes")));
}

static StringRef checkGreedyPack(Operation *step, Operation *op) {
  return checkPadding(step, op, SmallVector<int64_t>(64, 1));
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
  if (!step->hasAttr("pad_to_multiple_of"))
    return "a size may be less than its loop's";
  return checkPadding(
      step, op, keepPartial(op, getNumbers(step, "static_padding_sizes")));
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

static StringRef checkTransferHoisting(Operation *step, Operation *op) {
  if (!step->hasAttr("verify_non_zero_trip"))
    return "a loop may be empty";
  // Its description warns that it ignores other threads.
  WalkResult search = op->walk([](Operation *inner) {
    return WalkResult(failure(inner->hasTrait<OpTrait::HasParallelRegion>()));
  });
  return search.wasInterrupted() ? "a loop is parallel" : "";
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

using Rule = StringRef (*)(Operation *step, Operation *op);

static Rule findRule(Operation *step) {
  static const llvm::StringMap<Rule> rules = {
      {"transform.structured.tile_using_forall", checkParallelTiling},
      {"transform.structured.fuse", checkParallelTiling},
      {"transform.structured.pack", checkPack},
      {"transform.structured.pack_greedily", checkGreedyPack},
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
      {"transform.memref.alloca_to_global", leaveToCaller},
      {"transform.affine.simplify_bounded_affine_ops", leaveToCaller},
      {"transform.loop.fuse_sibling", leaveToCaller},
      {"transform.loop.pipeline", leaveToCaller},
      {"transform.loop.unroll_and_jam", leaveToCaller},
      {"transform.scf.take_assumed_branch", leaveToCaller},
  };
  return rules.lookup(step->getName().getStringRef());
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

std::string regionfuzz::findScriptExemption(ModuleOp module) {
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
  // Destroying broken IR would write to freed memory.
  if (!reason.empty() && !verifiesQuietly(*copy))
    if (Operation *abandoned = copy.release(); __lsan_ignore_object)
      __lsan_ignore_object(abandoned);
  return reason;
}

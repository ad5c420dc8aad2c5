//===- KnownRange.cpp - Bounds of integers that are no poison -------------===//

#include "lib/Transforms/KnownRange.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;
using Known = std::optional<ConstantIntRanges>;

/// Keeps a query cheap, and ends the cycles of graph regions.
static constexpr unsigned maxDepth = 5;

static Known getRangeOfConstant(Attribute constant) {
  if (auto scalar = dyn_cast<IntegerAttr>(constant))
    return ConstantIntRanges::constant(scalar.getValue());
  auto elements = dyn_cast<DenseIntElementsAttr>(constant);
  if (!elements || elements.empty())
    return std::nullopt;
  auto range = ConstantIntRanges::constant(*elements.begin());
  if (!elements.isSplat())
    for (const APInt &element : elements)
      range = range.rangeUnion(ConstantIntRanges::constant(element));
  return range;
}

/// Whether the result of `op` is poison only if an operand is.
static bool makesNoPoison(Operation *op) {
  using namespace arith;
  if (isa<AddIOp, MulIOp>(op))
    return cast<ArithIntegerOverflowFlagsInterface>(op)
               .getOverflowAttr()
               .getValue() == IntegerOverflowFlags::none;
  // Those without operands tell of the machine, as gpu.block_dim does.
  return (op->getNumOperands() == 0 && op->getNumRegions() == 0) ||
         isa<MaxSIOp, MaxUIOp, MinSIOp, MinUIOp, OrIOp, ExtSIOp, ExtUIOp,
             IndexCastOp, IndexCastUIOp>(op);
}

static Known getRange(Value value, unsigned depth) {
  if (Attribute constant; matchPattern(value, m_Constant(&constant)))
    return getRangeOfConstant(constant);
  unsigned width = ConstantIntRanges::getStorageBitwidth(value.getType());
  if (width == 0 || depth == maxDepth)
    return std::nullopt;
  // MLIR also gives the owner of a carried value.
  if (scf::ForOp loop = scf::getForInductionVarOwner(value);
      loop && value == loop.getInductionVar()) {
    // With a larger step the counter could wrap.
    Known lower = getRange(loop.getLowerBound(), depth + 1);
    if (!lower || loop->hasAttr("unsignedCmp") ||
        !matchPattern(loop.getStep(), m_One()))
      return std::nullopt;
    return ConstantIntRanges::fromSigned(lower->smin(),
                                         APInt::getSignedMaxValue(width));
  }
  auto op = value.getDefiningOp<InferIntRangeInterface>();
  if (!op || !makesNoPoison(op))
    return std::nullopt;
  SmallVector<IntegerValueRange, 2> operands;
  for (Value operand : op->getOperands()) {
    Known range = getRange(operand, depth + 1);
    if (!range)
      return std::nullopt;
    operands.emplace_back(*range);
  }
  Known known;
  op.inferResultRangesFromOptional(
      operands, [&](Value result, const IntegerValueRange &range) {
        if (result == value && !range.isUninitialized())
          known = range.getValue();
      });
  return known;
}

Known regionfuzz::detail::getKnownRange(Value value) {
  return getRange(value, 0);
}

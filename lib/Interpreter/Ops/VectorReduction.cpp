//===- VectorReduction.cpp - Vector ops that combine lanes ----------------===//

#include "lib/Compatibility/Compatibility.h"
#include "lib/Interpreter/Ops/Vector.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;

namespace regionfuzz::interp {

using Kind = arith::AtomicRMWKind;

std::optional<Slot> findEnclosingMask(Compiler &compiler, Operation *op) {
  auto parent = dyn_cast<vector::MaskOp>(op->getParentOp());
  return parent ? std::optional(compiler.getSlot(parent.getMask()))
                : std::nullopt;
}

Value finishReduction(const Reduction &reduction, Kind kind,
                      const Format &format) {
  Value total = reduction.get();
  return kind == Kind::addf && total.isKnown() &&
                 toAPFloat(total, format).isNegZero()
             ? Value::of(Interval{0, 0, -0.0})
             : total;
}

Value multiplyForSum(const Value &lhs, const Value &rhs, const Format &format) {
  if (format.kind != Format::Float)
    return combine(Kind::muli, lhs, rhs, format);
  Value product = multiplyFloats(lhs, rhs, format);
  if (product.isArbitrary())
    return product;
  if (lhs.isKnown() && rhs.isKnown() && format.width <= 32 &&
      toDouble(lhs, format) * toDouble(rhs, format) ==
          toDouble(product, format))
    return product;
  if (lhs.isKnown() && rhs.isKnown()) {
    APFloat rounded = toAPFloat(lhs, format);
    if (!(rounded.multiply(toAPFloat(rhs, format),
                           APFloat::rmNearestTiesToEven) &
          APFloat::opInexact))
      return product;
  }
  // A fused sum sees the true product, which does not overflow.
  Interval bounds = getBounds(product, format);
  double size = std::max(std::abs(bounds.lower), std::abs(bounds.upper));
  if (std::isinf(size))
    return Value::unspecified();
  // Bounds are rounded to the nearest float, so they hold the true product only
  // if they reach both neighbours.
  double gap = 2 * size * getRoundingError(format);
  if (format.width <= 64)
    gap = std::max(gap,
                   APFloat::getSmallest(*format.semantics).convertToDouble());
  return widen(product, gap, format);
}

namespace {

Kind getKind(vector::CombiningKind kind, const Format &format) {
  using enum vector::CombiningKind;
  bool isFloat = format.kind == Format::Float;
  switch (kind) {
  case ADD:
    return isFloat ? Kind::addf : Kind::addi;
  case MUL:
    return isFloat ? Kind::mulf : Kind::muli;
  case MINUI:
    return Kind::minu;
  case MINSI:
    return Kind::mins;
  case MAXUI:
    return Kind::maxu;
  case MAXSI:
    return Kind::maxs;
  case MINNUMF:
    return Kind::minnumf;
  case MAXNUMF:
    return Kind::maxnumf;
  case MINIMUMF:
    return Kind::minimumf;
  case MAXIMUMF:
    return Kind::maximumf;
  case AND:
    return Kind::andi;
  case OR:
    return Kind::ori;
  case XOR:
    return xorKind;
  }
  llvm_unreachable("unknown combining kind");
}

/// What an op that combines lanes needs of its attributes and its parent.
struct Combiner {
  Kind kind;
  std::optional<Slot> mask;
};

template <typename Op>
void prepareCombiner(Compiler &compiler, Instruction &self) {
  vector::CombiningKind kind = cast<Op>(self.op).getKind();
  Combiner combiner = {getKind(kind, *self.resultFormat),
                       findEnclosingMask(compiler, self.op)};
  bool needsFloats =
      llvm::is_contained({Kind::addf, Kind::mulf, Kind::minnumf, Kind::maxnumf,
                          Kind::minimumf, Kind::maximumf},
                         combiner.kind);
  self.data = compiler.keep(combiner);
  if (self.resultFormat->kind !=
      (needsFloats ? Format::Float : Format::Integer))
    compiler.refuse(self, "a combining kind that does not suit its type");
}

/// Returns the value of two readings of a description, if they agree.
Value agree(const Value &first, const Value &second, const Format &format) {
  if (first.isKnown() && second.isKnown() &&
      first.getInteger(format.width) == second.getInteger(format.width))
    return first;
  return Value::unspecified();
}

/// A reduction for each lane of the result.
class Totals {
public:
  /// They start from the operand `accumulator`, if the op has that many.
  Totals(Machine &machine, const Instruction &self, unsigned accumulator,
         arith::FastMathFlags flags = {})
      : machine(machine), self(self), combiner(self.getData<Combiner>()),
        shape(machine.getFormat(self.result).shape),
        totals(countElements(shape),
               Reduction(combiner.kind, *self.resultFormat, flags)),
        isMaskedOff(totals.size(), true),
        hasAccumulator(accumulator < self.operands.size()) {
    if (hasAccumulator)
      for (size_t position = 0; position < totals.size(); ++position)
        totals[position].add(Lanes(machine, self, accumulator)[position]);
  }

  /// Adds `term` to the lane `target`, unless the mask is off at `index`.
  bool add(Index target, const Value &term, Index index) {
    Value bit =
        combiner.mask ? Lanes(machine, *combiner.mask)(index) : Value::known(1);
    if (bit.isKnown() && !bit.getBits())
      return true;
    size_t position = *getPosition(shape, target);
    totals[position].add(bit.isKnown() ? term : taint(bit));
    isMaskedOff[position] = false;
    return true;
  }

  Value get(size_t position) const {
    // Nothing says what a masked-off lane of a vector holds, or which identity
    // stands in for a missing accumulator.
    if (isMaskedOff[position] && (!shape.empty() || !hasAccumulator))
      return Value::unspecified();
    return finishReduction(totals[position], combiner.kind, *self.resultFormat);
  }

  Flow finish() {
    size_t next = 0;
    return setLanes(machine, self, [&](Index) { return get(next++); });
  }

private:
  Machine &machine;
  const Instruction &self;
  const Combiner &combiner;
  Index shape;
  std::vector<Reduction> totals;
  std::vector<bool> isMaskedOff;
  bool hasAccumulator;
};

Flow runReduction(Machine &machine, const Instruction &self) {
  Lanes source(machine, self, 0);
  if (!machine.reserve(self, source.getShape()))
    return Flow::Stop;
  Totals totals(machine, self, /*accumulator=*/1,
                cast<vector::ReductionOp>(self.op).getFastmath());
  forEachIndex(source.getShape(), [&](Index index) {
    return totals.add({}, source(index), index);
  });
  return totals.finish();
}

Flow runMultiReduction(Machine &machine, const Instruction &self) {
  Lanes source(machine, self, 0);
  if (!machine.reserve(self, source.getShape()))
    return Flow::Stop;
  Index reduced = cast<vector::MultiDimReductionOp>(self.op).getReductionDims();
  Totals totals(machine, self, /*accumulator=*/1);
  forEachIndex(source.getShape(), [&](Index index) {
    Indices target;
    for (auto [dim, position] : llvm::enumerate(index))
      if (!llvm::is_contained(reduced, int64_t(dim)))
        target.push_back(position);
    return totals.add(target, source(index), index);
  });
  // Where nothing is reduced, the accumulator may be unused.
  machine.outcome.hasOpenMeaning |= reduced.empty();
  if (size_t next = 0; reduced.empty())
    return setLanes(machine, self, [&](Index index) {
      return agree(totals.get(next++), source(index), *self.resultFormat);
    });
  return totals.finish();
}

Value promote(const Value &value, const Format &from, const Format &to) {
  if (&from == &to)
    return value;
  if (from.kind == Format::Float)
    return convertFloat(value, from, to);
  return value.isKnown()
             ? Value::of(value.getInteger(from.width).sext(to.width))
             : taint(value);
}

Indices project(AffineMap map, Index index) {
  Indices projected;
  for (unsigned result = 0; result < map.getNumResults(); ++result)
    projected.push_back(index[map.getDimPosition(result)]);
  return projected;
}

Flow runContract(Machine &machine, const Instruction &self) {
  auto op = cast<vector::ContractionOp>(self.op);
  SmallVector<AffineMap> maps = op.getIndexingMapsArray();
  const Format &format = *self.resultFormat;
  Lanes lhs(machine, self, 0), rhs(machine, self, 1);
  Indices bounds(maps[0].getNumDims(), 1);
  for (auto [map, lanes] : {std::pair(maps[0], lhs), std::pair(maps[1], rhs)}) {
    if (lanes.getFormat().kind != format.kind ||
        lanes.getFormat().width > format.width)
      return machine.giveUp(self, "operands that cannot be promoted");
    for (auto [result, size] : llvm::enumerate(lanes.getShape()))
      bounds[map.getDimPosition(result)] = size;
  }
  // The description has the kind combine a sum of products with the
  // accumulator, and the lowerings have it combine the products too.
  if (op.getKind() != vector::CombiningKind::ADD &&
      countElements(bounds) != Lanes(machine, self, 2).size())
    return machine.giveUp(self, "a contraction that does not add");
  if (!machine.burn(self, countElements(bounds)))
    return Flow::Stop;
  Totals totals(machine, self, /*accumulator=*/2);
  forEachIndex(bounds, [&](Index index) {
    Value left = promote(lhs(project(maps[0], index)), lhs.getFormat(), format);
    Value right =
        promote(rhs(project(maps[1], index)), rhs.getFormat(), format);
    return totals.add(project(maps[2], index),
                      multiplyForSum(left, right, format), index);
  });
  return totals.finish();
}

Flow runOuterProduct(Machine &machine, const Instruction &self) {
  const auto &[kind, mask] = self.getData<Combiner>();
  const Format &format = *self.resultFormat;
  Lanes lhs(machine, self, 0), rhs(machine, self, 1);
  bool accumulates = self.operands.size() == 3;
  return setLanes(machine, self, [&](Index index) {
    Value old = accumulates ? Lanes(machine, self, 2)(index) : Value();
    Value bit = mask ? Lanes(machine, *mask)(index) : Value::known(1);
    if (!bit.isKnown() || !bit.getBits())
      return bit.isKnown() ? old : taint(bit);
    const Value &left = lhs[index[0]], &right = rhs(index.drop_front());
    if (accumulates && kind == Kind::addf)
      return fuseMultiplyAdd(left, right, old, format);
    Value product =
        combine(format.kind == Format::Float ? Kind::mulf : Kind::muli, left,
                right, format);
    return accumulates ? combine(kind, product, old, format) : product;
  });
}

/// The description does not say whether an inclusive scan uses its initial
/// value, or whether the last reduction of an exclusive one has the last lane.
Flow runScan(Machine &machine, const Instruction &self) {
  auto op = cast<vector::ScanOp>(self.op);
  Lanes source(machine, self, 0), initial(machine, self, 1);
  const Format &format = *self.resultFormat;
  Kind kind = self.getData<Combiner>().kind;
  size_t dim = op.getReductionDim();
  int64_t length = source.getShape()[dim];
  if (!machine.burn(self,
                    llvm::SaturatingMultiply<uint64_t>(source.size(), length)))
    return Flow::Stop;
  auto reduce = [&](Index outer, int64_t count, bool usesInitial) {
    Reduction reduction(kind, format);
    if (usesInitial)
      reduction.add(initial(outer));
    Indices index(outer);
    index.insert(index.begin() + dim, 0);
    for (; index[dim] < count; ++index[dim])
      reduction.add(source(index));
    return finishReduction(reduction, kind, format);
  };
  auto scan = [&](Index outer, int64_t position) {
    return op.getInclusive() ? agree(reduce(outer, position + 1, true),
                                     reduce(outer, position + 1, false), format)
                             : reduce(outer, position, true);
  };
  if (setLanes(machine, self, [&](Index index) {
        Indices outer(index);
        outer.erase(outer.begin() + dim);
        return scan(outer, index[dim]);
      }) == Flow::Stop)
    return Flow::Stop;
  return setLanes(
      machine, self,
      [&](Index outer) {
        return agree(scan(outer, length - 1), reduce(outer, length, true),
                     format);
      },
      /*result=*/1);
}

/// The op inside reads the mask itself. This adds the pass-through vector.
Flow runMask(Machine &machine, const Instruction &self) {
  Flow flow = runOnce(machine, self);
  if (flow != Flow::Next || self.operands.size() < 2)
    return flow;
  Lanes mask(machine, self, 0), passThrough(machine, self, 1),
      masked(machine, self.result);
  if (mask.getShape() != masked.getShape())
    return machine.giveUp(self, "a mask of another shape than the result");
  return setLanes(machine, self, [&](Index index) {
    const Value &bit = mask(index);
    if (!bit.isKnown())
      return taint(bit);
    return bit.getBits() ? masked(index) : passThrough(index);
  });
}

} // namespace

ArrayRef<OpEntry> getVectorReductionOps() {
  static const OpEntry entries[] = {
      {"vector.fma", getHandler("math.fma")},
      {"vector.reduction", runReduction, prepareCombiner<vector::ReductionOp>},
      {"vector.multi_reduction", runMultiReduction,
       prepareCombiner<vector::MultiDimReductionOp>},
      {"vector.contract", runContract, prepareCombiner<vector::ContractionOp>},
      {"vector.outerproduct", runOuterProduct,
       prepareCombiner<vector::OuterProductOp>},
      {"vector.scan", runScan, prepareCombiner<vector::ScanOp>},
      {"vector.mask", runMask},
      {"vector.yield", leaveRegion},
  };
  return entries;
}

} // namespace regionfuzz::interp

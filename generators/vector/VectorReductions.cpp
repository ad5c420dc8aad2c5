//===- VectorReductions.cpp - Rows that combine the lanes of vectors ------===//

#include "generators/scalar/Scalars.h"
#include "generators/vector/VectorOperands.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;

namespace regionfuzz::gen {

Value multiplyAndSumVector(Builder &b, Value vector, Value factors) {
  VectorType type = getVectorType(factors);
  if (vector.getType() != type)
    vector = b.create<arith::ExtFOp>(type, vector);
  if (type.getNumElements() == 1)
    return b.create<vector::ExtractOp>(
        vector, ArrayRef<int64_t>(Sizes(type.getRank(), 0)));
  if (isa<FloatType>(type.getElementType()))
    vector = b.create<arith::MulFOp>(vector, factors);
  else
    vector = b.create<arith::MulIOp>(vector, factors);
  if (type.getRank() > 1)
    vector = b.create<vector::ShapeCastOp>(
        VectorType::get(type.getNumElements(), type.getElementType()), vector);
  return b.create<vector::ReductionOp>(vector::CombiningKind::ADD, vector);
}

static vector::CombiningKind drawKind(Builder &b, Type element) {
  if (b.random.oneIn(2))
    return vector::CombiningKind::ADD;
  if (isa<FloatType>(element))
    return b.random.pick(
        {vector::CombiningKind::MUL, vector::CombiningKind::MINNUMF,
         vector::CombiningKind::MAXNUMF, vector::CombiningKind::MINIMUMF,
         vector::CombiningKind::MAXIMUMF});
  return b.random.pick(
      {vector::CombiningKind::MUL, vector::CombiningKind::MINUI,
       vector::CombiningKind::MINSI, vector::CombiningKind::MAXUI,
       vector::CombiningKind::MAXSI, vector::CombiningKind::AND,
       vector::CombiningKind::OR, vector::CombiningKind::XOR});
}

/// Offers the result of the op that `create` makes, now and then under a mask
/// of `shape`.
static void offerMasked(Builder &b, ArrayRef<int64_t> shape,
                        llvm::function_ref<Operation *()> create) {
  Value mask = !shape.empty() && b.random.percent(b.mix.masks / 2)
                   ? drawMask(b, shape, shape)
                   : nullptr;
  Operation *op = create();
  b.offerAll((mask ? wrapInMask(b, op, mask) : op)->getResults());
}

static void emitReduction(Builder &b) {
  Value source = pickVector(b, {0, 1});
  Type element = getElementType(source);
  vector::CombiningKind kind = drawKind(b, element);
  Value sum = b.random.oneIn(2) ? pickOperand(b, element) : nullptr;
  offerMasked(b, getSizes(b, source),
              [&] { return b.create<vector::ReductionOp>(kind, source, sum); });
}

static void emitMultiReduction(Builder &b) {
  Value source = pickVector(b, {1, 4});
  Type element = getElementType(source);
  Sizes shape = getSizes(b, source), kept;
  Sizes reduced = drawSubset(b.random, shape.size(), 1);
  for (auto [dim, size] : llvm::enumerate(shape))
    if (!llvm::is_contained(reduced, int64_t(dim)))
      kept.push_back(size);
  vector::CombiningKind kind = drawKind(b, element);
  Value sum = pickVectorOrScalar(b, kept, element);
  offerMasked(b, shape, [&] {
    return b.create<vector::MultiDimReductionOp>(kind, source, sum,
                                                 ArrayRef(reduced));
  });
}

static void emitContraction(Builder &b) {
  Value lhs = pickVector(b, {1, 3});
  Type element = getElementType(lhs);
  Sizes sizes = getSizes(b, lhs);
  // The roles of the loops, in their usual order.
  enum Role { Batch, OnlyLhs, OnlyRhs, Contracted };
  SmallVector<Role> roles;
  for (size_t dim = 0; dim < sizes.size(); ++dim)
    roles.push_back(
        b.random.pick({OnlyLhs, OnlyLhs, OnlyLhs, Batch, Contracted}));
  roles[b.random.oneIn(3) ? b.random.below(roles.size()) : roles.size() - 1] =
      Contracted;
  size_t rank = sizes.size();
  if (!b.random.oneIn(3)) {
    sizes.push_back(
        drawSizes(b, 1, 3 * getMaxLanes(b) / countElements(sizes))[0]);
    roles.push_back(OnlyRhs);
  }
  // For each loop, its place in `sizes`.
  Sizes order = drawPermutation(b.random, sizes.size());
  if (!b.random.oneIn(4))
    llvm::sort(order, [&](int64_t x, int64_t y) {
      return std::pair(roles[x], x) < std::pair(roles[y], y);
    });
  Sizes loops = select(sizes, order), lhsLoops(rank), rhsLoops, sumLoops;
  SmallVector<Attribute> iterators;
  for (auto [loop, place] : llvm::enumerate(order)) {
    Role role = roles[place];
    if (role != OnlyRhs)
      lhsLoops[place] = loop;
    if (role != OnlyLhs)
      rhsLoops.push_back(loop);
    if (role != Contracted)
      sumLoops.push_back(loop);
    iterators.push_back(b.ir.getAttr<vector::IteratorTypeAttr>(
        role == Contracted ? vector::IteratorType::reduction
                           : vector::IteratorType::parallel));
  }
  b.random.shuffle(rhsLoops);
  if (b.random.oneIn(4))
    b.random.shuffle(sumLoops);
  Value rhs = pickVectorOrScalar(b, select(loops, rhsLoops), element);
  Type wider = drawWiderType(b, element);
  if (isa<FloatType>(wider) == isa<FloatType>(element) && wider != element) {
    // The op extends its operands by itself, unless they have been extended.
    if (b.random.oneIn(2))
      for (Value *operand : {&lhs, &rhs})
        *operand =
            b.create(isa<FloatType>(wider) ? "arith.extf" : "arith.extsi",
                     *operand, getVectorType(*operand).clone(wider))
                ->getResult(0);
    element = wider;
  }
  Value sum = pickVectorOrScalar(b, select(loops, sumLoops), element);
  ArrayAttr maps =
      b.ir.getAffineMapArrayAttr({getProjection(b, loops.size(), lhsLoops),
                                  getProjection(b, loops.size(), rhsLoops),
                                  getProjection(b, loops.size(), sumLoops)});
  offerMasked(b, loops, [&] {
    return b.create<vector::ContractionOp>(lhs, rhs, sum, maps,
                                           b.ir.getArrayAttr(iterators));
  });
}

static void emitOuterProduct(Builder &b) {
  Value lhs = pickVector(b, {1, 1});
  Type element = getElementType(lhs);
  Sizes shape = getSizes(b, lhs);
  Sizes other = drawSizes(b, !b.random.oneIn(4), getMaxLanes(b) / shape[0]);
  Value rhs = pickVectorOrScalar(b, other, element), sum;
  shape.append(other);
  auto type = VectorType::get(shape, element);
  vector::CombiningKind kind = vector::CombiningKind::ADD;
  if (!b.random.oneIn(3)) {
    sum = pickOperand(b, type);
    kind = drawKind(b, element);
  }
  // Without an accumulator, a lane that is masked off has no value.
  offerMasked(b, sum ? shape : Sizes(), [&] {
    return b.create<vector::OuterProductOp>(type, lhs, rhs, sum, kind);
  });
}

static void emitScan(Builder &b) {
  Value source = pickVector(b, {1, 3});
  Sizes shape = getSizes(b, source);
  size_t dim = b.random.below(shape.size());
  shape.erase(shape.begin() + dim);
  Value initial =
      pickOperand(b, VectorType::get(shape, getElementType(source)));
  vector::CombiningKind kind = drawKind(b, getElementType(source));
  bool isInclusive = b.random.oneIn(2);
  // The description leaves open whether an inclusive scan starts from the
  // initial value, and what the second result of an exclusive one is.
  if (isInclusive) {
    kind = vector::CombiningKind::ADD;
    VectorType type = getVectorType(initial);
    initial = getAggregateConstant(b, type, {0});
  }
  auto scan = b.create<vector::ScanOp>(kind, source, initial, dim, isInclusive);
  b.offerAll(scan.getResults().take_front(1 + isInclusive));
}

/// An outer product as vectorization leaves it: each factor is broadcast to the
/// matrix, along its rows or its columns.
static void emitBroadcastProduct(Builder &b) {
  Sizes shape = drawSizes(b, 2, getMaxLanes(b));
  Type element = drawElementType(b);
  auto spread = [&](bool isTransposed) -> Value {
    Sizes order = {isTransposed, !isTransposed}, wide = select(shape, order);
    Sizes given = b.random.pick<Sizes>({{wide[1]}, {wide[1]}, {1}, {}});
    Value matrix = b.create<vector::BroadcastOp>(
        VectorType::get(wide, element), pickVectorOrScalar(b, given, element));
    return isTransposed ? b.create<vector::TransposeOp>(matrix, order) : matrix;
  };
  Value lhs = spread(b.random.oneIn(2)), rhs = spread(b.random.oneIn(2));
  b.offer(b.create(isa<FloatType>(element) ? "arith.mulf" : "arith.muli",
                   {lhs, rhs}, lhs.getType())
              ->getResult(0));
}

ArrayRef<Row> getVectorReductionRows() {
  static constexpr unsigned flags = Structured | Vector;
  static constexpr Row rows[] = {
      {"vector.reduction", flags, 4, emitReduction},
      {"vector.multi_reduction", flags | Theme, 6, emitMultiReduction},
      {"vector.contract", flags | Theme, 8, emitContraction},
      {"vector.outerproduct", flags, 3, emitOuterProduct},
      {"broadcast-product", flags, 1, emitBroadcastProduct},
      {"vector.scan", flags, 2, emitScan},
  };
  return rows;
}

} // namespace regionfuzz::gen

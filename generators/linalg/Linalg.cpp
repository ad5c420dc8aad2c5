//===- Linalg.cpp - Rows of linalg ops with a drawn payload ---------------===//

#include "generators/linalg/Linalg.h"
#include "generators/scalar/Scalars.h"
#include "generators/tensor/TensorOperands.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;
using utils::IteratorType;

namespace regionfuzz::gen {
namespace {
/// A linalg.generic in the making.
struct Generic {
  Generic(Builder &b, Operands operands)
      : b(b), operands(std::move(operands)) {}

  /// Derives the loops from the first input, which is already there.
  void drawLoops(bool mayReduce);
  void addDrawnInput(Type element);
  void addOutput(Type element, bool isRead);
  /// Creates the op, with a drawn payload.
  Operation *create(bool readsOutputs);

  AffineMap project(ArrayRef<int64_t> positions) const {
    return getProjection(b, loops.size(), positions);
  }
  Sizes getLoopsOfType(IteratorType type) const;

  Builder &b;
  Operands operands;
  /// The trip counts.
  Sizes loops = {};
  SmallVector<IteratorType> iterators = {};
  SmallVector<AffineMap> maps = {};
};
} // namespace

Sizes Generic::getLoopsOfType(IteratorType type) const {
  return llvm::filter_to_vector<4>(
      llvm::seq<int64_t>(loops.size()),
      [&](int64_t loop) { return iterators[loop] == type; });
}

void Generic::drawLoops(bool mayReduce) {
  Sizes sizes = getSizes(b, operands.inputs[0]);
  int64_t rank = sizes.size(),
          room = 2 * getMaxElements(b) /
                 std::max<int64_t>(countElements(sizes), 1);
  bool hasExtraLoop = rank < 4 && b.random.oneIn(rank == 0 ? 2 : 4);
  if (hasExtraLoop)
    sizes.push_back(drawSizes(b, 1, room)[0]);
  Sizes order = getSequence(sizes.size());
  if (b.random.percent(hasExtraLoop ? 70 : 30))
    b.random.shuffle(order);
  loops.resize(sizes.size());
  for (auto [size, loop] : llvm::zip(sizes, order))
    loops[loop] = size;
  maps.push_back(project(ArrayRef(order).take_front(rank)));

  iterators.assign(loops.size(), IteratorType::parallel);
  if (mayReduce && !loops.empty())
    for (int count = b.random.pick({1, 1, 1, 2}); count > 0; --count)
      iterators[b.random.oneIn(2) ? loops.size() - 1
                                  : b.random.below(loops.size())] =
          IteratorType::reduction;
  // Some operand has to give the extra loop its size.
  if (hasExtraLoop && iterators[order.back()] == IteratorType::reduction) {
    Sizes used = {order.back()};
    if (rank > 0 && b.random.oneIn(2))
      used.push_back(order[b.random.below(rank)]);
    b.random.shuffle(used);
    operands.addInput(select(loops, used), getElementType(operands.inputs[0]));
    maps.push_back(project(used));
  }
}

void Generic::addDrawnInput(Type element) {
  if (b.random.oneIn(12)) {
    operands.inputs.push_back(pickOperand(b, element));
    maps.push_back(project({}));
    return;
  }
  Sizes used = b.random.oneIn(2) ? getSequence(loops.size())
                                 : drawSubset(b.random, loops.size());
  if (b.random.oneIn(3))
    b.random.shuffle(used);
  Sizes sizes = select(loops, used);
  SmallVector<AffineExpr> results(project(used).getResults());
  if (!used.empty() && countElements(loops) != 0 && b.random.oneIn(4)) {
    size_t dim = b.random.below(used.size());
    int64_t other = b.random.below(loops.size()), step = b.random.between(1, 2);
    AffineExpr &index = results[dim];
    int64_t &size = sizes[dim];
    switch (b.random.below(8)) {
    case 0: // A dimension of one element is broadcast.
    case 1:
      index = b.ir.getAffineConstantExpr(0);
      size = 1;
      break;
    case 2: // Reversed.
      index = size - 1 - index;
      break;
    case 3: // Shifted or strided.
      index = index * step + (2 - step);
      size = (size - 1) * step + 3 - step;
      break;
    case 4: // A diagonal, if the loop is there already.
      index = b.ir.getAffineDimExpr(other);
      size = loops[other];
      break;
    default: // A sliding window.
      index = index * step + b.ir.getAffineDimExpr(other);
      size = (size - 1) * step + loops[other];
    }
  }
  operands.addInput(sizes, element);
  maps.push_back(AffineMap::get(loops.size(), 0, results, b.ir.getContext()));
}

void Generic::addOutput(Type element, bool isRead) {
  Sizes used = getLoopsOfType(IteratorType::parallel);
  if (b.random.oneIn(5))
    b.random.shuffle(used);
  operands.addOutput(select(loops, used), element, isRead);
  maps.push_back(project(used));
}

/// Adds `term` to `sum` as the body of a reduction does.
static Value accumulate(Builder &b, Value sum, Value term) {
  return b.random.oneIn(3) ? applyCombiner(b, term, sum)
                           : applyCombiner(b, sum, term);
}

Operation *Generic::create(bool readsOutputs) {
  size_t reductions = llvm::count(iterators, IteratorType::reduction);
  Region region;
  {
    PayloadScope scope(b, region, countElements(loops));
    Values terms, results;
    for (Type type : operands.getElementTypes())
      terms.push_back(region.addArgument(type, b.loc));
    Values olds(ArrayRef(terms).drop_front(operands.inputs.size()));
    terms.truncate(operands.inputs.size());
    if (terms.size() > 1 && b.random.oneIn(16))
      terms.erase(terms.begin() + b.random.below(terms.size()));
    for (Value term : terms)
      b.expose(term);
    if (!loops.empty() && b.random.oneIn(4))
      for (int64_t loop : drawSubset(b.random, loops.size(), 1)) {
        Value index = b.create<linalg::IndexOp>(loop);
        b.expose(index, {0, std::max<int64_t>(loops[loop] - 1, 0)});
        b.frame->counters.push_back(terms.emplace_back(index));
      }
    // Some ops only copy, and one output may get what another held.
    bool copies = reductions == 0 && b.random.oneIn(olds.size() > 1 ? 3 : 12);
    for (Value old : olds) {
      Value copied = region.getArgument(b.random.below(
          readsOutputs ? region.getNumArguments() : operands.inputs.size()));
      if (copies && copied.getType() == old.getType()) {
        results.push_back(copied);
        continue;
      }
      Value value = computeElement(b, terms, old.getType());
      // Only a single reduction loop has an order.
      if (reductions > 1 || (reductions == 1 && !b.random.oneIn(8)))
        value = accumulate(b, old, value);
      else if (readsOutputs)
        value = applyBinary(b, old, value);
      results.push_back(value);
    }
    b.create<linalg::YieldOp>(results);
  }
  auto op = b.create<linalg::GenericOp>(operands.getResultTypes(),
                                        operands.inputs, operands.outputs,
                                        ArrayRef(maps), ArrayRef(iterators));
  op.getRegion().takeBody(region);
  return op;
}

static Value emitGenericOf(Builder &b, Operands operands, bool reduces) {
  Type element = getElementType(operands.inputs[0]);
  Generic generic(b, std::move(operands));
  generic.drawLoops(reduces);
  for (int count = b.random.pick({0, 0, 1, 1, 1, 2}); count > 0; --count)
    generic.addDrawnInput(element);
  int count = b.random.oneIn(6) ? 2 : 1;
  bool readsOutputs = reduces || b.random.oneIn(4 / count);
  for (; count > 0; --count)
    generic.addOutput(drawWiderType(b, element), readsOutputs);
  return generic.operands.offerResults(generic.create(readsOutputs));
}

Value consumeByGeneric(Builder &b, Value tensor) {
  // A buffer of the generator's has at least one element.
  Operands operands(b, /*onBuffers=*/false);
  operands.inputs.push_back(tensor);
  return emitGenericOf(b, std::move(operands), b.random.oneIn(2));
}

template <bool Reduces>
static void emitGeneric(Builder &b) {
  Operands operands(b);
  operands.addInput(Range{Reduces, 4});
  emitGenericOf(b, std::move(operands), Reduces);
}

Value fill(Builder &b, Value scalar, Value tensor) {
  return setSizes(b, b.create<linalg::FillOp>(scalar, tensor).getResult(0),
                  getSizes(b, tensor));
}

Value updateTensor(Builder &b, Value tensor) {
  Sizes sizes = getSizes(b, tensor);
  Type element = getElementType(tensor);
  if (b.random.oneIn(8))
    return fill(b, pickOperand(b, element), tensor);
  if (b.random.oneIn(6)) {
    Values indices = drawIndices(b, sizes);
    return setSizes(
        b, b.create<tensor::InsertOp>(pickValue(b, element), tensor, indices),
        sizes);
  }
  Generic generic(b, Operands(b, /*onBuffers=*/false));
  generic.loops = sizes;
  generic.iterators.assign(sizes.size(), IteratorType::parallel);
  AffineMap identity = b.ir.getMultiDimIdentityMap(sizes.size());
  generic.operands.addInput(sizes, element);
  generic.maps.push_back(identity);
  if (b.random.oneIn(4))
    generic.addDrawnInput(element);
  generic.operands.outputs.push_back(tensor);
  generic.maps.push_back(identity);
  return setSizes(b, generic.create(!b.random.oneIn(4))->getResult(0), sizes);
}

Value multiplyAndSumTensor(Builder &b, Value tensor, Value factors) {
  Type element = getElementType(factors);
  int64_t rank = getSizes(b, factors).size();
  Value zero = getAggregateConstant(b, RankedTensorType::get({}, element), {0});
  AffineMap identity = b.ir.getMultiDimIdentityMap(rank);
  auto op = b.create<linalg::GenericOp>(
      zero.getType(), ValueRange{tensor, factors}, zero,
      ArrayRef{identity, identity, getProjection(b, rank, {})},
      SmallVector<IteratorType>(rank, IteratorType::reduction));
  {
    Scope scope(b, op.getRegion());
    Values in = scope.addArguments({getElementType(tensor), element, element});
    bool isFloat = isa<FloatType>(element);
    Operation *product = b.create(isFloat ? "arith.mulf" : "arith.muli",
                                  {convert(b, in[0], element), in[1]}, element);
    b.create<linalg::YieldOp>(b.create(isFloat ? "arith.addf" : "arith.addi",
                                       {in[2], product->getResult(0)}, element)
                                  ->getResults());
  }
  return b.create<tensor::ExtractOp>(op.getResult(0), ValueRange());
}

static void emitMap(Builder &b) {
  Operands operands(b);
  Value first = operands.addInput(Range{0, 4});
  Sizes sizes = getSizes(b, first);
  Type element = getElementType(first);
  if (b.random.oneIn(2))
    operands.addInput(sizes, element);
  operands.addOutput(sizes, element, /*isRead=*/false);
  operands.unifyShapes();
  Region region;
  {
    PayloadScope scope(b, region, countElements(sizes));
    Values terms = scope.addArguments(Types(operands.inputs.size(), element));
    if (mapTakesOutput)
      region.addArgument(element, b.loc);
    b.create<linalg::YieldOp>(computeElement(b, terms, element));
  }
  auto op = b.create<linalg::MapOp>(TypeRange(operands.getResultTypes()),
                                    operands.inputs, operands.outputs[0]);
  op.getRegion().takeBody(region);
  operands.offerResults(op);
}

static void emitReduce(Builder &b) {
  Operands operands(b);
  Value input = operands.addInput(Range{1, 4});
  Sizes sizes = getSizes(b, input), reduced, kept;
  reduced = drawSubset(b.random, sizes.size(), 1);
  for (int64_t dim : llvm::seq<int64_t>(sizes.size()))
    if (!llvm::is_contained(reduced, dim))
      kept.push_back(dim);
  Type element = getElementType(input);
  operands.addOutput(select(sizes, kept), element, /*isRead=*/true);
  operands.unifyShapes();
  Region region;
  {
    PayloadScope scope(b, region, countElements(sizes));
    Values in = scope.addArguments({element, element});
    b.create<linalg::YieldOp>(accumulate(b, in[1], in[0]));
  }
  auto op = b.create<linalg::ReduceOp>(TypeRange(operands.getResultTypes()),
                                       operands.inputs, operands.outputs,
                                       ArrayRef(reduced));
  op.getRegion().takeBody(region);
  operands.offerResults(op);
}

/// Producers and their consumers, with slices and reshapes between them.
static void emitChain(Builder &b) {
  for (int count = b.random.between(2, 4);
       count > 0 && b.opCount < b.place.limit + 8; --count) {
    emitGeneric<false>(b);
    if (count > 1)
      b.growRowWith(Structured | (b.random.oneIn(2) ? Tensor : Linalg));
  }
}

ArrayRef<Row> getLinalgRows() {
  static constexpr unsigned flags = Structured | Linalg;
  static constexpr Row rows[] = {
      {"linalg.generic", flags | Theme, 30, emitGeneric<false>},
      {"linalg-reduction", flags | Theme, 14, emitGeneric<true>},
      {"linalg.map", flags, 3, emitMap},
      {"linalg.reduce", flags, 4, emitReduce},
      {"linalg-chain", flags | Tensor | Theme, 2, emitChain},
      {"linalg-on-buffers", flags | MemRef | OnBuffers | Theme, 0,
       emitGeneric<false>},
  };
  return rows;
}

} // namespace regionfuzz::gen

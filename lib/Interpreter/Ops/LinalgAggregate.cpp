//===- LinalgAggregate.cpp - The linalg ops that have no region -----------===//

#include "lib/Interpreter/Ops/Arith.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include <cmath>

using namespace mlir;
using arith::AtomicRMWKind;

namespace regionfuzz::interp {
namespace {

/// How a packed tensor relates to the plain one.
struct Packing {
  /// The dynamic tile sizes are the op's last operands.
  template <typename Op>
  static std::optional<Packing> of(Machine &machine, const Instruction &self) {
    auto op = cast<Op>(self.op);
    Packing packing{Indices(op.getOuterDimsPerm()), op.getInnerDimsPos()};
    ArrayRef<Slot> sizes = self.operands.take_back(op.getInnerTiles().size());
    if (!machine.getMixed(self, op.getStaticInnerTiles(), sizes, packing.tiles))
      return std::nullopt;
    if (llvm::all_of(packing.tiles, [](int64_t size) { return size > 0; }))
      return packing;
    machine.giveUp(self, "tile size that is not positive");
    return std::nullopt;
  }

  size_t getPlainDim(size_t outerDim) const {
    return outerDims.empty() ? outerDim : outerDims[outerDim];
  }

  Indices getPackedShape(ArrayRef<int64_t> plain) const {
    Indices counts(plain), packed;
    for (auto [dim, tile] : llvm::zip(tiledDims, tiles))
      counts[dim] = llvm::divideCeil(plain[dim], tile);
    for (size_t dim = 0; dim < plain.size(); ++dim)
      packed.push_back(counts[getPlainDim(dim)]);
    packed.append(tiles);
    return packed;
  }

  /// Calls `visit` for each element of the packed tensor, with its position
  /// there and, unless it is padding, in the plain one.
  void forEachElement(
      ArrayRef<int64_t> plain,
      function_ref<void(size_t, std::optional<size_t>)> visit) const {
    Indices inPlain(plain.size());
    size_t position = 0;
    forEachIndex(getPackedShape(plain), [&](ArrayRef<int64_t> indices) {
      for (size_t dim = 0; dim < plain.size(); ++dim)
        inPlain[getPlainDim(dim)] = indices[dim];
      for (auto [dim, tile, index] :
           llvm::zip(tiledDims, tiles, indices.drop_front(plain.size())))
        inPlain[dim] = inPlain[dim] * tile + index;
      visit(position++, getPosition(plain, inPlain));
      return true;
    });
  }

  Indices outerDims;
  ArrayRef<int64_t> tiledDims;
  Indices tiles = {};
};

/// Copies the second operand, the destination, to the result.
Aggregate *setDestination(Machine &machine, const Instruction &self) {
  Aggregate *result = machine.require(self, machine.get(self, 0))
                          ? machine.setCopy(self, 1)
                          : nullptr;
  return result && machine.burn(self, result->elements.size()) ? result
                                                               : nullptr;
}

Flow runPack(Machine &machine, const Instruction &self) {
  std::optional<Packing> packing = Packing::of<linalg::PackOp>(machine, self);
  Aggregate *result = packing ? setDestination(machine, self) : nullptr;
  if (!result)
    return Flow::Stop;
  const Aggregate &source = machine.get(self, 0).getAggregate();
  if (!cast<linalg::PackOp>(self.op).getPaddingValue())
    for (auto [dim, tile] : llvm::zip(packing->tiledDims, packing->tiles))
      if (!machine.requireShape(self, source.shape[dim],
                                llvm::alignTo(source.shape[dim], tile)))
        return Flow::Stop;
  if (!machine.requireShape(self, result->shape,
                            packing->getPackedShape(source.shape)))
    return Flow::Stop;
  packing->forEachElement(
      source.shape, [&](size_t packed, std::optional<size_t> plain) {
        result->elements[packed] =
            plain ? source.elements[*plain] : machine.get(self, 2);
      });
  return Flow::Next;
}

Flow runUnpack(Machine &machine, const Instruction &self) {
  std::optional<Packing> packing = Packing::of<linalg::UnPackOp>(machine, self);
  Aggregate *result = packing ? setDestination(machine, self) : nullptr;
  if (!result)
    return Flow::Stop;
  const Aggregate &source = machine.get(self, 0).getAggregate();
  Indices needed = packing->getPackedShape(result->shape);
  if (!machine.requireShape(self, needed, source.shape)) {
    // A hint in terms of the plain tensor suits static sources too.
    bool hasSpareTiles = true;
    for (auto [dim, size] : llvm::enumerate(source.shape)) {
      if (size == needed[dim])
        continue;
      const int64_t *tiled =
          dim < result->shape.size()
              ? llvm::find(packing->tiledDims, packing->getPlainDim(dim))
              : packing->tiledDims.end();
      hasSpareTiles &= tiled != packing->tiledDims.end() && size > needed[dim];
      if (tiled != packing->tiledDims.end())
        machine.outcome.unequalSizes = {
            result->shape[*tiled],
            multiplyAdd(size,
                        packing->tiles[tiled - packing->tiledDims.begin()])};
    }
    // The description allows them, and the verifier does not.
    return hasSpareTiles ? machine.giveUp(self, "unpacking drops whole tiles")
                         : Flow::Stop;
  }
  packing->forEachElement(
      result->shape, [&](size_t packed, std::optional<size_t> plain) {
        if (plain)
          result->elements[*plain] = source.elements[packed];
      });
  return Flow::Next;
}

/// Replaces the elements at the positions of `row` by their softmax.
void applySoftmax(MutableArrayRef<Value> elements, const View &row,
                  const Format &format) {
  auto forEach = [&](function_ref<void(Value &)> visit) {
    row.forEachPosition([&](int64_t position) {
      visit(elements[position]);
      return true;
    });
  };
  Reduction maximum(AtomicRMWKind::maximumf, format);
  Reduction sum(AtomicRMWKind::addf, format);
  forEach([&](Value &x) { maximum.add(x); });
  forEach([&](Value &x) {
    x = applyApproximately([](ArrayRef<double> y) { return std::exp(y[0]); },
                           subtractFloats(x, maximum.get(), format), format);
    sum.add(x);
  });
  Value total = sum.get();
  forEach([&](Value &x) { x = divideFloats(x, total, format); });
}

Flow runSoftmax(Machine &machine, const Instruction &self) {
  const Format &inputFormat = machine.getFormat(self.operands[0]);
  const Format &outputFormat = machine.getFormat(self.operands[1]);
  if (self.format->kind != Format::Float ||
      outputFormat.element != self.format ||
      (outputFormat.kind == Format::MemRef) != (self.op->getNumResults() == 0))
    return machine.giveUp(self, "unsupported type");
  const Value &input = machine.get(self, 0), &output = machine.get(self, 1);
  auto shape = machine.getShape(self, input, inputFormat);
  auto outputShape = machine.getShape(self, output, outputFormat);
  if (!shape || !outputShape ||
      !machine.requireShape(self, *outputShape, *shape) ||
      !machine.burn(
          self, llvm::SaturatingMultiply<uint64_t>(countElements(*shape), 8)))
    return Flow::Stop;

  Aggregate result{Indices(*shape), {}};
  if (inputFormat.kind != Format::MemRef)
    result.elements = input.getAggregate().elements;
  else if (!machine.readAll(self, input.getView(), result.elements))
    return Flow::Stop;

  uint64_t dim = cast<linalg::SoftmaxOp>(self.op).getDimension();
  View starts = View::contiguous(*shape);
  View row{.sizes = {starts.sizes[dim]}, .strides = {starts.strides[dim]}};
  starts.sizes[dim] = std::min<int64_t>(starts.sizes[dim], 1);
  starts.forEachPosition([&](int64_t start) {
    row.offset = start;
    applySoftmax(result.elements, row, *self.format);
    return true;
  });
  if (outputFormat.kind == Format::MemRef)
    return continueIf(
        machine.writeAll(self, output.getView(), result.elements));
  return machine.set(self, Value::of(std::move(result)));
}

} // namespace

ArrayRef<OpEntry> getLinalgAggregateOps() {
  static const OpEntry entries[] = {
      {"linalg.pack", runPack},
      {"linalg.unpack", runUnpack},
      {"linalg.softmax", runSoftmax},
  };
  return entries;
}

} // namespace regionfuzz::interp

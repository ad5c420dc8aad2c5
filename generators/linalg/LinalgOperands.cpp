//===- LinalgOperands.cpp - The operands and payloads of linalg ops -------===//

#include "generators/core/Observation.h"
#include "generators/linalg/Linalg.h"
#include "generators/memory/Memory.h"
#include "generators/scalar/Scalars.h"
#include "generators/tensor/TensorOperands.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;

namespace regionfuzz::gen {

Operands::Operands(Builder &b)
    : Operands(b, !b.place.pure && b.place.parallelDepth == 0 &&
                      b.random.percent(b.mix.onBuffers)) {}

Value Operands::findInput(Range ranks) {
  auto suits = [&](Value value) {
    return value && canRead(b, value) && isElement(getElementType(value)) &&
           cast<MemRefType>(value.getType()).isStrided() &&
           ranks.contains(getSizes(b, value).size()) &&
           countElements(getSizes(b, value)) <= getMaxElements(b);
  };
  Value input;
  if (!onBuffers)
    input = findTensor(b, ranks);
  else if (suits(b.place.focus) && b.random.percent(70))
    input = b.place.focus;
  else if (b.random.oneIn(2))
    input = b.find(suits);
  return input ? inputs.emplace_back(input) : nullptr;
}

Value Operands::addInput(Range ranks) {
  if (Value input = findInput(ranks))
    return input;
  Sizes sizes = drawSizes(b, drawRank(b, ranks), getMaxElements(b));
  return addInput(sizes, drawElementType(b));
}

Value Operands::pickBufferOf(ArrayRef<int64_t> sizes, Type element,
                             bool forWriting) {
  Values others;
  if (forWriting)
    others = llvm::to_vector<4>(llvm::concat<Value>(inputs, outputs));
  auto pick = [&](ArrayRef<int64_t> shape) {
    return pickBufferOfType(b, MemRefType::get(shape, element), forWriting,
                            others);
  };
  if (sizes.empty() || !b.random.percent(10 + b.mix.dynamicSizes))
    return pick(sizes);

  Sizes larger;
  SmallVector<OpFoldResult> offsets, counts, strides;
  size_t spread = b.random.below(sizes.size());
  for (auto [dim, size] : llvm::enumerate(sizes)) {
    int64_t offset = dim == spread ? b.random.below(3) : 0;
    int64_t stride = dim == spread && b.random.oneIn(4) ? 2 : 1;
    larger.push_back(offset + size * stride);
    offsets.push_back(b.ir.getIndexAttr(offset));
    counts.push_back(getMixedIndex(b, size));
    strides.push_back(b.ir.getIndexAttr(stride));
  }
  Value whole = pick(larger);
  return exposeView(
      b, b.create<memref::SubViewOp>(whole, offsets, counts, strides), whole,
      Sizes(sizes));
}

Value Operands::addInput(ArrayRef<int64_t> sizes, Type element) {
  return inputs.emplace_back(onBuffers ? pickBufferOf(sizes, element, false)
                                       : pickTensorOf(b, sizes, element));
}

Value Operands::addOutput(ArrayRef<int64_t> sizes, Type element, bool isRead) {
  Value output;
  if (!onBuffers)
    output = pickDestination(b, sizes, element, isRead);
  else if (isRead || !b.random.oneIn(3))
    output = pickBufferOf(sizes, element, true);
  else
    output = fresh.emplace_back(
        allocate(b, MemRefType::get(sizes, element), b.random.oneIn(3)));
  return outputs.emplace_back(output);
}

void Operands::unifyShapes() {
  llvm::SmallDenseMap<int64_t, int64_t> declared;
  for (Value &operand : llvm::concat<Value>(inputs, outputs)) {
    Sizes sizes = getSizes(b, operand), shape;
    auto type = cast<ShapedType>(operand.getType());
    for (auto [size, own] : llvm::zip(sizes, type.getShape()))
      shape.push_back(declared.try_emplace(size, own).first->second);
    if (!onBuffers) {
      operand = castTensor(b, operand, shape);
    } else if (type.getShape() != ArrayRef(shape)) {
      MemRefType view =
          MemRefType::Builder(cast<MemRefType>(type)).setShape(shape);
      operand = exposeView(b, b.create<memref::CastOp>(view, operand), operand,
                           sizes);
    }
  }
}

Types Operands::getResultTypes() const {
  return onBuffers ? Types() : Types(TypeRange(outputs));
}

Types Operands::getElementTypes() const {
  return llvm::map_to_vector<4>(llvm::concat<const Value>(inputs, outputs),
                                getElementType);
}

Value Operands::offerResults(Operation *op) {
  for (auto [result, output] : llvm::zip(op->getResults(), outputs))
    offerTensor(b, result, getSizes(b, output));
  if (!onBuffers)
    return op->getResult(0);
  // A fresh buffer may be read only now that it is written.
  b.offerAll(fresh);
  return b.place.focus = outputs[0];
}

PayloadScope::PayloadScope(Builder &b, Region &region, int64_t runs)
    : Scope(b, region) {
  repeat(runs);
  b.place.pure = b.place.inPayload = true;
}

/// Returns an element of a tensor from outside, or null.
static Value lookUp(Builder &b) {
  Value table = findTensor(b, {0, 3});
  if (!table)
    return nullptr;
  return b.create<tensor::ExtractOp>(table, drawIndices(b, getSizes(b, table)));
}

Value computeElement(Builder &b, ValueRange operands, Type type) {
  Values terms(operands);
  if (b.random.oneIn(12)) {
    b.grow(b.random.between(1, 4));
    terms.push_back(observeAs(b, type)[0]);
  }
  if (Value element = b.random.oneIn(16) ? lookUp(b) : nullptr)
    terms.push_back(element);
  if (terms.empty() || b.random.oneIn(terms.size() == 1 ? 2 : 6))
    terms.push_back(pickOperand(b, type));
  if (b.random.oneIn(3))
    b.random.shuffle(terms);
  Value result = convert(b, terms[0], type);
  for (Value term : llvm::drop_begin(terms))
    result = applyElementwise(b, result, convert(b, term, type));
  return b.random.oneIn(terms.size() == 1 ? 2 : 6) ? applyUnary(b, result)
                                                   : result;
}

} // namespace regionfuzz::gen

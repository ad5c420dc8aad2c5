//===- Tosa.cpp - The common ops of TOSA ----------------------------------===//
//
// The interpreter has no meaning for these ops, so results are compared after a
// lowering. Elements are i32 or f32, which all of the ops take.
//
//===----------------------------------------------------------------------===//

#include "generators/tensor/TensorOperands.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"

using namespace mlir;

namespace regionfuzz::gen {

void registerTosa(DialectRegistry &dialects) {
  dialects.insert<tosa::TosaDialect>();
}

static bool hasFloats(Value tensor) { return getElementType(tensor).isF32(); }

static Value emit(Builder &b, StringRef name, ValueRange operands,
                  ArrayRef<int64_t> sizes, Type element,
                  ArrayRef<NamedAttribute> attributes = {}) {
  b.ir.getContext()->loadDialect<tosa::TosaDialect>();
  ++b.opCount;
  return b.ir
      .create(b.loc, b.ir.getStringAttr("tosa." + name), operands,
              RankedTensorType::get(sizes, element), attributes)
      ->getResult(0);
}

/// Emits an op with the element type of its first operand, and offers it.
static Value offerOp(Builder &b, StringRef name, ValueRange operands,
                     ArrayRef<int64_t> sizes,
                     ArrayRef<NamedAttribute> attributes = {}) {
  return b.offer(
      emit(b, name, operands, sizes, getElementType(operands[0]), attributes));
}

static Attribute toElement(Type element, int64_t number) {
  return isa<FloatType>(element) ? Attribute(FloatAttr::get(element, number))
                                 : IntegerAttr::get(element, number);
}

static Value makeConstant(Builder &b, ArrayRef<int64_t> sizes, Type element,
                          ArrayRef<int64_t> numbers) {
  auto elements = llvm::map_to_vector(
      numbers, [&](int64_t number) { return toElement(element, number); });
  return emit(
      b, "const", {}, sizes, element,
      {{"values", DenseElementsAttr::get(RankedTensorType::get(sizes, element),
                                         elements)}});
}

static Value makeShape(Builder &b, ArrayRef<int64_t> numbers) {
  b.ir.getContext()->loadDialect<tosa::TosaDialect>();
  return b.create<tosa::ConstShapeOp>(
      tosa::shapeType::get(b.ir.getContext(), numbers.size()),
      b.ir.getIndexTensorAttr(numbers));
}

/// Folders look for constants, and most of all for splats of zero and one.
static Value pickOf(Builder &b, ArrayRef<int64_t> sizes, Type element) {
  if (!b.random.percent(20 + b.mix.constants))
    return castTensor(b, pickTensorOf(b, sizes, element), sizes);
  Sizes numbers(countElements(sizes), b.random.pick({0, 0, 1, 1, -1, 2, 7}));
  if (b.random.oneIn(2))
    for (int64_t &number : numbers)
      number = b.random.between(-9, 9);
  return makeConstant(b, sizes, element, numbers);
}

static Type drawElement(Builder &b) {
  return b.mix.has(Float) ? Type(b.ir.getF32Type()) : b.ir.getI32Type();
}

/// Returns a static tensor of a rank from one to four.
static Value pickInput(Builder &b) {
  Value found = findTensor(b, {1, 4});
  if (found && getElementType(found) == drawElement(b))
    return castTensor(b, found, getSizes(b, found));
  Sizes sizes = drawSizes(b, drawRank(b, {1, 4}), getMaxElements(b) / 2);
  return pickOf(b, sizes, drawElement(b));
}

/// Returns a second operand for `like`, which may need a broadcast.
static Value pickPartner(Builder &b, Value like) {
  Sizes sizes = getSizes(b, like);
  for (int64_t &size : sizes)
    size = b.random.oneIn(4) ? 1 : size;
  return pickOf(b, sizes, getElementType(like));
}

static Value makeZero(Builder &b, Type element) {
  return makeConstant(b, 1, element, 0);
}

static NamedAttribute makeAxis(Builder &b, int64_t axis) {
  return {"axis", b.ir.getI32IntegerAttr(axis)};
}

static void emitTosaBinary(Builder &b) {
  Values operands = {pickInput(b)};
  Sizes sizes = getSizes(b, operands[0]);
  operands.push_back(pickPartner(b, operands[0]));
  b.random.shuffle(operands);
  const StringRef names[] = {"add",        "sub",        "mul",
                             "maximum",    "minimum",    "bitwise_and",
                             "bitwise_or", "bitwise_xor"};
  StringRef name = names[b.random.below(hasFloats(operands[0]) ? 5 : 8)];
  if (name == "mul")
    operands.push_back(makeZero(b, b.ir.getI8Type()));
  offerOp(b, name, operands, sizes);
}

static void emitTosaUnary(Builder &b) {
  Value input = pickInput(b);
  for (int count = b.random.between(1, 2); count > 0; --count) {
    const StringRef floats[] = {"abs", "negate", "floor", "ceil", "identity"},
                    integers[] = {"abs", "negate", "bitwise_not", "clz"};
    StringRef name =
        hasFloats(input) ? b.random.pick(floats) : b.random.pick(integers);
    Values operands = {input};
    if (name == "negate")
      operands.append(2, makeZero(b, getElementType(input)));
    input = offerOp(b, name, operands, getSizes(b, input));
  }
}

static void emitClamps(Builder &b) {
  Value input = pickInput(b);
  Type element = getElementType(input);
  for (int count = b.random.between(1, 2); count > 0; --count) {
    int64_t low = b.random.between(-8, 6), high = low + b.random.below(9);
    input = offerOp(b, "clamp", input, getSizes(b, input),
                    {{"min_val", toElement(element, low)},
                     {"max_val", toElement(element, high)}});
  }
}

static void emitTosaSelect(Builder &b) {
  Value lhs = pickInput(b), rhs = b.random.oneIn(6) ? lhs : pickPartner(b, lhs);
  Sizes sizes = getSizes(b, lhs);
  StringRef test =
      b.random.pick<StringRef>({"equal", "greater", "greater_equal"});
  Value condition = emit(b, test, {lhs, rhs}, sizes, b.boolType);
  if (b.random.oneIn(4))
    condition = emit(b, "logical_not", condition, sizes, b.boolType);
  Value other = b.random.oneIn(2) ? rhs : pickPartner(b, lhs);
  b.offer(
      emit(b, "select", {condition, lhs, other}, sizes, getElementType(lhs)));
}

static void emitCasts(Builder &b) {
  Value input = pickInput(b);
  Sizes sizes = getSizes(b, input);
  Type via = b.random.pick<Type>({b.ir.getI8Type(), b.ir.getI16Type(),
                                  b.ir.getI32Type(), b.ir.getF32Type()});
  Value between = emit(b, "cast", input, sizes, via);
  b.offer(emit(b, "cast", between, sizes, getElementType(input)));
}

static void emitTosaReduction(Builder &b) {
  Value input = pickInput(b);
  Sizes sizes = getSizes(b, input);
  int64_t axis = b.random.below(sizes.size());
  sizes[axis] = 1;
  StringRef name = b.random.pick<StringRef>(
      {"reduce_sum", "reduce_max", "reduce_min", "reduce_product"});
  offerOp(b, name, input, sizes, makeAxis(b, axis));
}

static Value transpose(Builder &b, Value input) {
  Sizes sizes = getSizes(b, input),
        order = drawPermutation(b.random, sizes.size());
  return offerOp(
      b, "transpose", input, select(sizes, order),
      {{"perms", b.ir.getDenseI32ArrayAttr(llvm::to_vector_of<int>(order))}});
}

static Value reshape(Builder &b, Value input) {
  Sizes sizes = {countElements(getSizes(b, input))};
  for (int64_t rank = drawRank(b, {1, 4}); std::ssize(sizes) < rank;) {
    sizes.push_back(drawDivisor(b.random, sizes.front()));
    sizes.front() /= sizes.back();
  }
  return offerOp(b, "reshape", {input, makeShape(b, sizes)}, sizes);
}

static Value reverse(Builder &b, Value input) {
  Sizes sizes = getSizes(b, input);
  return offerOp(b, "reverse", input, sizes,
                 makeAxis(b, b.random.below(sizes.size())));
}

static Value slice(Builder &b, Value input) {
  Sizes sizes = getSizes(b, input), starts;
  for (int64_t &size : sizes) {
    int64_t kept = b.random.oneIn(2) ? size : b.random.between(1, size);
    starts.push_back(b.random.between(0, size - kept));
    size = kept;
  }
  return offerOp(b, "slice", {input, makeShape(b, starts), makeShape(b, sizes)},
                 sizes);
}

static Value pad(Builder &b, Value input) {
  Sizes sizes = getSizes(b, input), padding(2 * sizes.size());
  for (int count = b.random.between(0, 2); count > 0; --count) {
    size_t side = b.random.below(padding.size());
    ++padding[side];
    ++sizes[side / 2];
  }
  Value filler =
      makeConstant(b, 1, getElementType(input), b.random.pick({0, 0, 3}));
  return offerOp(b, "pad", {input, makeShape(b, padding), filler}, sizes);
}

static Value concat(Builder &b, Value input) {
  Sizes sizes = getSizes(b, input), other = sizes;
  int64_t axis = b.random.below(sizes.size());
  sizes[axis] += other[axis] = b.random.between(1, sizes[axis]);
  Values operands = {input, pickOf(b, other, getElementType(input))};
  b.random.shuffle(operands);
  return offerOp(b, "concat", operands, sizes, makeAxis(b, axis));
}

static Value tile(Builder &b, Value input) {
  Sizes sizes = getSizes(b, input), multiples(sizes.size(), 1);
  size_t axis = b.random.below(sizes.size());
  sizes[axis] *= multiples[axis] = b.random.between(1, 2);
  return offerOp(b, "tile", {input, makeShape(b, multiples)}, sizes);
}

/// Patterns merge an op that moves elements with the one before it.
static void emitMoves(Builder &b) {
  Value value = pickInput(b);
  for (int count = b.random.between(1, 3);
       count > 0 && countElements(getSizes(b, value)) <= getMaxElements(b);
       --count)
    value = b.random.pick({transpose, transpose, reshape, reverse, slice, slice,
                           pad, concat, tile})(b, value);
}

static void emitMatmul(Builder &b) {
  Sizes sizes = drawSizes(b, 4, getMaxElements(b));
  Type element = b.ir.getF32Type();
  Value lhs = pickOf(b, select(sizes, {0, 1, 2}), element),
        rhs = pickOf(b, select(sizes, {0, 2, 3}), element),
        zero = makeZero(b, element);
  offerOp(b, "matmul", {lhs, rhs, zero, zero}, select(sizes, {0, 1, 3}));
}

ArrayRef<Row> getTosaRows() {
  static constexpr Row rows[] = {
      {"tosa-binary", Structured | Tosa, 30, emitTosaBinary},
      {"tosa-unary", Structured | Tosa, 12, emitTosaUnary},
      {"tosa.clamp", Structured | Tosa, 8, emitClamps},
      {"tosa.select", Structured | Tosa, 10, emitTosaSelect},
      {"tosa.cast", Structured | Tosa, 6, emitCasts},
      {"tosa-reduction", Structured | Tosa, 10, emitTosaReduction},
      {"tosa-moves", Structured | Tosa, 40, emitMoves},
      {"tosa.matmul", Structured | Tosa | Float, 5, emitMatmul},
  };
  return rows;
}

} // namespace regionfuzz::gen

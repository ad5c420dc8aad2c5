//===- Inputs.cpp - Arguments to run a function on ------------------------===//

#include "properties/refinement/Inputs.h"
#include "lib/Shim/ShimBuilder.h"
#include "mlir/Dialect/LLVMIR/LLVMTypes.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"
#include "regionfuzz/Core/Registry.h"
#include "llvm/Support/SaveAndRestore.h"
#include <cmath>

using namespace mlir;
using namespace regionfuzz;
using namespace regionfuzz::interp;

/// In one argument.
static constexpr uint64_t maxScalars = 1 << 20;
/// A large argument repeats itself after so many elements, to save time. A
/// prime divides no usual size or stride.
static constexpr uint64_t period = 1021;
/// The 64-bit words that a pointer argument points to.
static constexpr int64_t pointeeWords = 128;
static constexpr unsigned rankOfUnranked = 2;
/// The chance of small numbers in the input that has fewest.
static constexpr unsigned wildChance = 30;

static bool isScalableVector(Type type) {
  auto vector = dyn_cast<VectorType>(type);
  return vector && vector.isScalable();
}

/// Returns the sizes that `type` declares.
static SmallVector<int64_t, 2> getDeclaredShape(ShapedType type) {
  return type.hasRank()
             ? SmallVector<int64_t, 2>(type.getShape())
             : SmallVector<int64_t, 2>(rankOfUnranked, ShapedType::kDynamic);
}

InputSource::InputSource(FunctionOpInterface function, uint64_t seed)
    : function(function), random(seed), pins(readPins(function)) {
  for (Type type : function.getArgumentTypes()) {
    isScalable |= isScalableVector(type);
    if (auto shaped = dyn_cast<ShapedType>(type)) {
      unsigned count =
          llvm::count(getDeclaredShape(shaped), ShapedType::kDynamic);
      numDynamicSizes += count;
      mostDynamicSizes = std::max(mostDynamicSizes, count);
    }
  }
  addConstants(function);
}

void InputSource::addConstants(Operation *other) {
  other->walk([&](Operation *op) {
    isScalable |= llvm::any_of(op->getResultTypes(), isScalableVector);
    if (op->getNumOperands() != 0 || op->getNumResults() != 1)
      return;
    Attribute value;
    if (!matchPattern(op, m_Constant(&value)))
      isScalable |= op->getName().getStringRef().ends_with(".vscale");
    if (auto splat = dyn_cast_or_null<SplatElementsAttr>(value))
      value = splat.getSplatValue<Attribute>();
    if (auto integer = dyn_cast_or_null<IntegerAttr>(value))
      constants.push_back(integer.getValue().sextOrTrunc(64).getSExtValue());
    else if (auto real = dyn_cast_or_null<FloatAttr>(value))
      floatConstants.push_back(real.getValueAsDouble());
  });
}

static APFloat encode(double number, FloatType type) {
  APFloat real(number);
  bool isInexact = false;
  real.convert(type.getFloatSemantics(), APFloat::rmNearestTiesToEven,
               &isInexact);
  return real;
}

APInt InputSource::drawFloat(FloatType type) {
  unsigned width = type.getWidth(), digits = type.getFPMantissaWidth();
  // Small numbers have so few digits that most sums of products are exact.
  if (random.percent(smallChance))
    return type.isF32() ? APInt::floatToBits(random.between(-8, 24) / 4.0F)
                        : encode(width < 32 ? random.between(-2, 3)
                                            : random.between(-8, 24) / 4.0,
                                 type)
                              .bitcastToAPInt();
  const llvm::fltSemantics &semantics = type.getFloatSemantics();
  double sign = random.pick({1, -1});
  auto drawBits = [&] { return APInt(64, random.next()).zextOrTrunc(width); };
  // Not every pattern of the wider formats is a number.
  switch (random.below(width <= 64 ? 11 : 7)) {
  case 0:
  case 1:
  case 2:
    return encode(sign * random.pick<double>({0, 0, 1, INFINITY, NAN}), type)
        .bitcastToAPInt();
  case 3:
    return encode(sign * (random.between(0, 6) + 0.5), type).bitcastToAPInt();
  case 4:
    return random
        .pick({APFloat::getSmallest(semantics, sign < 0),
               APFloat::getSmallestNormalized(semantics, sign < 0),
               APFloat::getLargest(semantics, sign < 0),
               encode(sign * random.pick({0.1, 1e30, 1e-30}), type)})
        .bitcastToAPInt();
  case 5:
  case 6: {
    // Around a constant, a half, the last fraction, or an integer type's end.
    APFloat number =
        encode(!floatConstants.empty() && random.oneIn(2)
                   ? random.pick(floatConstants)
                   : std::ldexp(sign, random.pick<int>({-1, -1, 7, 8, 31, 32,
                                                        63, int(digits) - 1,
                                                        int(digits)})),
               type);
    if (!random.oneIn(3))
      number.next(/*nextDown=*/random.oneIn(2));
    return number.bitcastToAPInt();
  }
  case 7: {
    APInt payload = random.oneIn(2) ? APInt::getAllOnes(width) : drawBits();
    return APFloat::getQNaN(semantics, sign < 0, &payload).bitcastToAPInt();
  }
  case 8:
  case 9: {
    // All digits, or a tie between two numbers of bf16, f16 or f32.
    APInt bits = encode(sign * std::ldexp(1, random.between(-3, 6)), type)
                     .bitcastToAPInt() |
                 drawBits().getLoBits(digits - 1);
    if (unsigned kept = random.pick({8, 8, 11, 24, 64, 64}); kept < digits) {
      bits.clearLowBits(digits - kept);
      bits.setBit(digits - kept - 1);
    }
    return bits;
  }
  default:
    return drawBits();
  }
}

Scalar InputSource::drawScalar(Type type) {
  unsigned width = getScalarWidth(type);
  // The narrowest floats may lack any given number.
  if (auto real = dyn_cast<FloatType>(type))
    return Scalar::known(width <= 8 ? random.below(1 << width)
                                    : drawFloat(real).getZExtValue());
  uint64_t bits = random.next();
  if (plainInteger) {
    bits = *plainInteger;
  } else if (random.percent(smallChance)) {
    bits = random.oneIn(4) ? random.between(-2, 1) : random.between(0, 9);
  } else if (!constants.empty() && random.oneIn(3)) {
    bits = random.pick(constants);
    bits += random.pick({0, 0, 1, -1});
  } else if (random.oneIn(2)) {
    // The ends of this type and of the narrower ones.
    bits = uint64_t(1) << std::min(
               width - 1, random.pick({63U, 63U, 63U, 7U, 8U, 31U, 32U}));
    bits += random.pick({0, 0, -1, -1, 1, 6});
  }
  return Scalar::known(bits & llvm::maxUIntN(width));
}

/// Appends the words of a number of more than 64 bits.
void InputSource::drawWide(Type type, Datum &datum) {
  unsigned width = type.getIntOrFloatBitWidth();
  APInt bits;
  if (auto real = dyn_cast<FloatType>(type)) {
    bits = drawFloat(real);
  } else {
    bits = APInt(64, drawScalar(IntegerType::get(type.getContext(), 64)).bits)
               .sext(width);
    if (!random.percent(smallChance))
      bits ^= APInt::getOneBitSet(width, random.pick({64U, width - 1}));
  }
  for (uint64_t word : ArrayRef(bits.getRawData(), bits.getNumWords()))
    datum.elements.push_back(Scalar::known(word));
}

bool InputSource::drawContent(Datum &datum) {
  SmallVector<Type, 2> types = getScalarTypes(datum.type);
  uint64_t count = types.size();
  for (uint64_t size : datum.shape)
    count = llvm::SaturatingMultiply(count, size);
  if (types.empty() || count > maxScalars)
    return false;

  // In a large argument some element would always be a NaN, and spread.
  bool staysSmall = isa<LLVM::LLVMPointerType>(datum.type) ||
                    (count > 32 && smallChance > wildChance);
  llvm::SaveAndRestore chance(smallChance, staysSmall ? 100 : smallChance);
  Type element = getElementTypeOrSelf(datum.type);
  datum.elements.clear();
  datum.elements.reserve(count);
  while (datum.elements.size() < std::min(count, period * types.size())) {
    if (element.isIntOrFloat() && types.size() > 1)
      drawWide(element, datum);
    else
      datum.elements.push_back(
          drawScalar(types[datum.elements.size() % types.size()]));
  }
  for (size_t earlier = 0; datum.elements.size() < count; ++earlier)
    datum.elements.push_back(datum.elements[earlier]);
  auto memref = dyn_cast<MemRefType>(datum.type);
  if (drawsApart && memref && !memref.getLayout().isIdentity())
    layOut(datum, &random);
  return true;
}

void InputSource::drawShape(Datum &datum, unsigned vscale) {
  if (isa<LLVM::LLVMPointerType>(datum.type))
    datum.shape = {pointeeWords};
  if (!isa<VectorType, TensorType, BaseMemRefType>(datum.type))
    return;
  datum.shape = getDeclaredShape(cast<ShapedType>(datum.type));
  auto vector = dyn_cast<VectorType>(datum.type);
  for (auto [dim, size] : llvm::enumerate(datum.shape)) {
    if (ShapedType::isDynamic(size))
      size = drawsApart ? distinctSizes.pop_back_val() : commonSize;
    else if (vector && vector.getScalableDims()[dim])
      size = llvm::SaturatingMultiply<uint64_t>(size, vscale);
  }
}

std::optional<Input> InputSource::draw() {
  Input input = pins;
  if (!keepsPins)
    input.environment = drawn;
  if (isScalable && !keepsPins)
    input.vscale = random.pick({1, 2, 2, 4});
  ++drawn;
  for (auto [argument, type] :
       llvm::zip(input.arguments, function.getArgumentTypes())) {
    if (keepsPins && argument.value.type)
      continue;
    argument.value = Datum{Tables::getRepresentation(type)};
    drawShape(argument.value, input.vscale);
    if (!drawContent(argument.value))
      return std::nullopt;
  }
  return input;
}

std::optional<Input> InputSource::next() {
  static constexpr unsigned smallChances[] = {85, wildChance, 100, 55};
  smallChance = smallChances[drawn % 4];
  plainInteger.reset();
  // Every other input keeps the pins, and varies only what has none.
  auto isPinned = [](auto &argument) { return bool(argument.value.type); };
  keepsPins =
      drawn == 0 || (drawn % 2 == 0 && llvm::any_of(pins.arguments, isPinned) &&
                     !llvm::all_of(pins.arguments, isPinned));

  // Most programs expect some sizes to agree, but a rewrite that mixes up two
  // shows only if they do not.
  commonSize = random.pick({4, 8, 16});
  if (mostDynamicSizes > 2)
    commonSize = commonSize / 8 + 2;
  drawsApart = drawn != 0 && drawn != 3;
  int64_t least = mostDynamicSizes > 1 ? 2 : 4;
  distinctSizes.clear();
  if (numDynamicSizes != 0)
    llvm::append_range(distinctSizes,
                       llvm::seq(least, least + numDynamicSizes + 2));
  random.shuffle(distinctSizes);
  return draw();
}

bool InputSource::makeSpecial(Input &input) {
  enum { NaN, Infinite, Zero, BelowHalf, LastOdd, Largest, Smallest };
  int kind = random.pick({NaN, NaN, Infinite, Infinite, Zero, BelowHalf,
                          LastOdd, Largest, Smallest});
  bool takesAll = !random.oneIn(3), hasOneSign = random.oneIn(2),
       isNegative = random.oneIn(2), hasFloats = false;
  for (Input::Argument &argument : input.arguments) {
    auto type = dyn_cast<FloatType>(getElementTypeOrSelf(argument.value.type));
    if (!type || type.getWidth() < 16 || type.getWidth() > 64)
      continue;
    hasFloats = true;
    const llvm::fltSemantics &semantics = type.getFloatSemantics();
    APFloat number =
        kind == Largest    ? APFloat::getLargest(semantics)
        : kind == Smallest ? APFloat::getSmallest(semantics)
        : kind == LastOdd
            ? encode(std::ldexp(1, type.getFPMantissaWidth() - 1) + 1, type)
            : encode(std::array<double, 4>{NAN, INFINITY, 0, 0.5}[kind], type);
    if (kind == BelowHalf)
      number.next(/*nextDown=*/true);
    for (Scalar &element : argument.value.elements)
      if (takesAll || random.oneIn(2))
        element = Scalar::known(
            ((hasOneSign ? isNegative : random.oneIn(2)) ? -number : number)
                .bitcastToAPInt()
                .getZExtValue());
  }
  return hasFloats;
}

std::optional<Input> InputSource::getPlain(unsigned number) {
  static constexpr std::pair<int64_t, int64_t> plain[numPlainInputs] = {
      {0, 8}, {1, 1}, {4, 4}, {1, 32}};
  std::tie(plainInteger, commonSize) = plain[number];
  smallChance = 100;
  keepsPins = drawsApart = false;
  return draw();
}

std::optional<unsigned> InputSource::countBits() const {
  unsigned bits = 0;
  for (Type type : FunctionOpInterface(function).getArgumentTypes()) {
    if (!getScalarWidth(type))
      return std::nullopt;
    bits += getScalarWidth(type);
  }
  return bits;
}

Input InputSource::spell(uint64_t bits) const {
  Input input;
  for (Type type : FunctionOpInterface(function).getArgumentTypes()) {
    unsigned width = getScalarWidth(type);
    input.arguments.push_back(
        {{type, {}, {Scalar::known(bits & llvm::maxUIntN(width))}}});
    bits >>= width;
  }
  return input;
}

bool InputSource::alias(Input &input, bool isPartial) {
  llvm::SmallMapVector<Type, SmallVector<unsigned>, 4> byType;
  for (auto [number, type] : llvm::enumerate(function.getArgumentTypes()))
    if (isa<BaseMemRefType, LLVM::LLVMPointerType>(type) &&
        !function.getArgAttr(number, "llvm.noalias") &&
        !function.getArgAttr(number, "llvm.byval"))
      byType[type].push_back(number);
  bool hasChoice = false;
  unsigned groups = 0;
  for (SmallVector<unsigned> &numbers : llvm::make_second_range(byType)) {
    if (numbers.size() < 2)
      continue;
    hasChoice |= groups++ != 0 || numbers.size() > 2;
    if (isPartial) {
      random.shuffle(numbers);
      numbers.truncate(random.oneIn(4) ? 0 : 2);
      llvm::sort(numbers);
    }
    for (unsigned number : numbers)
      input.arguments[number] = {input.arguments[numbers[0]].value, groups};
  }
  return isPartial ? hasChoice : groups != 0;
}

bool InputSource::resize(Input &input, int64_t old, int64_t now) {
  keepsPins = false;
  smallChance = 100;
  return replaceSize(input, old, now);
}

bool InputSource::replaceSize(Input &input, int64_t old, int64_t now) {
  bool isReplaced = false;
  for (auto [argument, pin] : llvm::zip(input.arguments, pins.arguments)) {
    Datum &datum = argument.value;
    if (keepsPins && pin.value.type)
      continue;
    if (datum.type.isIndex() && int64_t(datum.elements[0].bits) == old) {
      datum.elements[0].bits = now;
      isReplaced = true;
    }
    if (!isa<TensorType, BaseMemRefType>(datum.type))
      continue;
    Datum resized{datum.type, datum.shape};
    for (auto [size, declared] : llvm::zip(
             resized.shape, getDeclaredShape(cast<ShapedType>(datum.type))))
      if (ShapedType::isDynamic(declared) && size == old)
        size = now;
    if (resized.shape != datum.shape && now >= 0 && drawContent(resized)) {
      datum = std::move(resized);
      isReplaced = true;
    }
  }
  return isReplaced;
}

bool InputSource::equate(Input &input, std::pair<int64_t, int64_t> sizes) {
  return (sizes.second >= 0 && replaceSize(input, sizes.first, sizes.second)) ||
         (sizes.first >= 0 && replaceSize(input, sizes.second, sizes.first));
}

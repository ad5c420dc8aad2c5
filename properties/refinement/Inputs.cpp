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
  function.walk([&](Operation *op) {
    isScalable |= llvm::any_of(op->getResultTypes(), isScalableVector);
    APInt number;
    if (op->getNumOperands() == 0 && op->getNumResults() == 1) {
      if (matchPattern(op->getResult(0), m_ConstantInt(&number)))
        constants.push_back(number.sextOrTrunc(64).getSExtValue());
      else
        isScalable |= op->getName().getStringRef().ends_with(".vscale");
    }
    // Case values are attributes, not ops.
    if (auto choice = dyn_cast<scf::IndexSwitchOp>(op))
      llvm::append_range(constants, choice.getCases());
  });
}

/// Small numbers have so few digits that most sums of products are exact.
double InputSource::drawReal(unsigned width) {
  if (random.percent(smallChance))
    return width < 32 ? random.between(-2, 3) : random.between(-8, 24) / 4.0;
  return random.pick<double>({0.0, -0.0, 1, -1, 0.1, 1e30, -1e-30, 16777217,
                              INFINITY, -INFINITY, NAN});
}

static APInt encode(double number, FloatType type) {
  if (type.isF32())
    return APInt::floatToBits(float(number));
  APFloat real(number);
  bool isInexact = false;
  real.convert(type.getFloatSemantics(), APFloat::rmNearestTiesToEven,
               &isInexact);
  return real.bitcastToAPInt();
}

Scalar InputSource::drawScalar(Type type) {
  unsigned width = getScalarWidth(type);
  // The narrowest floats may lack any given number.
  if (auto real = dyn_cast<FloatType>(type))
    return Scalar::known(width <= 8
                             ? random.below(1 << width)
                             : encode(drawReal(width), real).getZExtValue());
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
    bits = encode(drawReal(width), real);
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

std::optional<Input> InputSource::getPlain(unsigned number) {
  static constexpr std::pair<int64_t, int64_t> plain[numPlainInputs] = {
      {0, 8}, {1, 1}, {4, 4}, {1, 32}};
  std::tie(plainInteger, commonSize) = plain[number];
  smallChance = 100;
  keepsPins = drawsApart = false;
  return draw();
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

//===- Inputs.cpp - Arguments to run a function on ------------------------===//

#include "properties/Inputs.h"
#include "mlir/IR/Matchers.h"
#include <cmath>

using namespace mlir;
using namespace regionfuzz;
using namespace regionfuzz::interp;

static constexpr uint64_t maxElements = 1 << 16;

InputSource::InputSource(func::FuncOp function, uint64_t seed)
    : function(function), random(seed), pins(readPins(function)) {
  function.walk([&](Operation *op) {
    APInt number;
    if (op->getNumOperands() == 0 && op->getNumResults() == 1 &&
        matchPattern(op->getResult(0), m_ConstantInt(&number)))
      constants.push_back(number.sextOrTrunc(64).getSExtValue());
    // Case values are attributes, not ops.
    if (auto choice = dyn_cast<scf::IndexSwitchOp>(op))
      llvm::append_range(constants, choice.getCases());
  });
}

Scalar InputSource::drawScalar(Type type) {
  unsigned width = getScalarWidth(type);
  // Every pattern of a few bits is some kind of edge.
  if (isa<FloatType>(type) && width <= 8)
    return Scalar::known(random.below(1 << width));
  if (isa<FloatType>(type)) {
    double number =
        random.percent(smallChance)
            ? random.between(-8, 24) / 4.0
            : random.pick<double>({0.0, -0.0, 1, -1, 0.1, 1e30, -1e-30,
                                   16777217, INFINITY, -INFINITY, NAN});
    APFloat real(number);
    bool isInexact = false;
    real.convert(cast<FloatType>(type).getFloatSemantics(),
                 APFloat::rmNearestTiesToEven, &isInexact);
    return Scalar::known(real.bitcastToAPInt().getZExtValue());
  }
  uint64_t bits = random.next();
  if (random.percent(smallChance)) {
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

std::optional<Datum> InputSource::draw(Type type) {
  Datum datum{type};
  uint64_t count = 1;
  if (auto shaped = dyn_cast<ShapedType>(type)) {
    if (shaped.hasRank())
      llvm::append_range(datum.shape, shaped.getShape());
    llvm::replace(datum.shape, ShapedType::kDynamic, dynamicSize);
    for (uint64_t size : datum.shape)
      count = llvm::SaturatingMultiply(count, size);
    type = shaped.getElementType();
  }
  if (!getScalarWidth(type) || count > maxElements)
    return std::nullopt;
  while (datum.elements.size() < count)
    datum.elements.push_back(drawScalar(type));
  return datum;
}

std::optional<Input> InputSource::next() {
  static constexpr unsigned smallChances[] = {85, 30, 100, 55};
  smallChance = smallChances[drawn % 4];
  dynamicSize = random.pick({4, 8, 16});
  Input input = pins;
  // Every other input keeps the pins, and varies only what has none.
  bool hasGaps = llvm::any_of(
      pins.arguments, [](auto &argument) { return !argument.value.type; });
  bool keepsPins = drawn == 0 || (hasGaps && drawn % 2 == 0);
  if (!keepsPins)
    input.environment = drawn;
  ++drawn;
  for (auto [argument, type] :
       llvm::zip(input.arguments, function.getArgumentTypes())) {
    if (keepsPins && argument.value.type)
      continue;
    std::optional<Datum> value = draw(type);
    if (!value)
      return std::nullopt;
    argument.value = std::move(*value);
  }
  return input;
}

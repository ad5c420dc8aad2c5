//===- Input.cpp - Inputs as attributes -----------------------------------===//

#include "lib/Interpreter/Machine.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;

namespace regionfuzz::interp {

constexpr StringLiteral valuePin = "regionfuzz.value";
constexpr StringLiteral aliasPin = "regionfuzz.alias";
constexpr StringLiteral environmentPin = "regionfuzz.environment";

/// A splat can stand for any number of elements.
constexpr uint64_t maxElements = 1 << 20;

uint64_t getBits(Attribute attribute) {
  if (auto integer = dyn_cast<IntegerAttr>(attribute))
    return integer.getValue().zextOrTrunc(64).getZExtValue();
  return cast<FloatAttr>(attribute).getValue().bitcastToAPInt().getZExtValue();
}

bool getElements(Attribute attribute, SmallVectorImpl<Scalar> &elements) {
  auto dense = dyn_cast<DenseIntOrFPElementsAttr>(attribute);
  if (!dense || !getElementWidth(dense.getType()) ||
      View::contiguous(dense.getType().getShape()).countElements() >
          maxElements)
    return false;
  if (isa<FloatType>(dense.getElementType()))
    for (const APFloat &value : dense.getValues<APFloat>())
      elements.push_back(Scalar::known(value.bitcastToAPInt().getZExtValue()));
  else
    for (const APInt &value : dense.getValues<APInt>())
      elements.push_back(Scalar::known(value.getZExtValue()));
  return true;
}

/// An integer pin outlives a change of its argument's width.
static Datum readValue(Attribute pin, Type type) {
  if (!pin || !getElementWidth(type))
    return {};
  if (auto integer = dyn_cast<IntegerAttr>(pin); integer && type.isIntOrIndex())
    return {type,
            {},
            {Scalar::known(integer.getValue()
                               .sextOrTrunc(getScalarWidth(type))
                               .getZExtValue())}};
  if (auto real = dyn_cast<FloatAttr>(pin); real && isa<FloatType>(type))
    return {type,
            {},
            {Scalar::known(
                getBits(FloatAttr::get(type, real.getValueAsDouble())))}};

  auto dense = dyn_cast<DenseElementsAttr>(pin);
  auto shaped = dyn_cast<ShapedType>(type);
  Datum datum{type};
  if (!dense || !shaped || dense.getElementType() != shaped.getElementType() ||
      failed(verifyCompatibleShape(dense.getType(), type)) ||
      !getElements(dense, datum.elements))
    return {};
  llvm::append_range(datum.shape, dense.getType().getShape());
  return datum;
}

Input readPins(func::FuncOp function) {
  Input input;
  auto readNumber = [](Attribute pin) {
    return isa_and_nonnull<IntegerAttr>(pin) ? getBits(pin) : 0;
  };
  for (auto [index, type] : llvm::enumerate(function.getArgumentTypes())) {
    Input::Argument &argument = input.arguments.emplace_back();
    if (DictionaryAttr pins = function.getArgAttrDict(index))
      argument = {readValue(pins.get(valuePin), type),
                  unsigned(readNumber(pins.get(aliasPin)))};
  }
  input.environment = readNumber(function->getDiscardableAttr(environmentPin));
  return input;
}

std::optional<Input> getPinnedInput(func::FuncOp function) {
  Input input = readPins(function);
  for (const Input::Argument &argument : input.arguments)
    if (!argument.value.type)
      return std::nullopt;
  return input;
}

static Attribute toAttribute(const Datum &datum) {
  Type type = getElementTypeOrSelf(datum.type);
  SmallVector<Attribute> elements;
  for (Scalar element : datum.elements) {
    APInt bits(getScalarWidth(type), element.bits);
    if (auto real = dyn_cast<FloatType>(type))
      elements.push_back(
          FloatAttr::get(type, APFloat(real.getFloatSemantics(), bits)));
    else
      elements.push_back(IntegerAttr::get(type, bits));
  }
  if (type == datum.type)
    return elements[0];
  return DenseElementsAttr::get(RankedTensorType::get(datum.shape, type),
                                elements);
}

void pinInput(func::FuncOp function, const Input &input) {
  Builder builder(function.getContext());
  for (auto [index, argument] : llvm::enumerate(input.arguments)) {
    function.setArgAttr(index, valuePin, toAttribute(argument.value));
    function.removeArgAttr(index, aliasPin);
    if (argument.alias)
      function.setArgAttr(index, aliasPin,
                          builder.getI64IntegerAttr(argument.alias));
  }
  function->removeDiscardableAttr(environmentPin);
  if (input.environment)
    function->setDiscardableAttr(environmentPin,
                                 builder.getI64IntegerAttr(input.environment));
}

} // namespace regionfuzz::interp

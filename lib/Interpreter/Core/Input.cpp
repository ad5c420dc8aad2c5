//===- Input.cpp - Inputs as attributes -----------------------------------===//

#include "lib/Interpreter/Core/Data.h"
#include "lib/Interpreter/Core/Float.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/TypeUtilities.h"
#include "regionfuzz/Core/Registry.h"

using namespace mlir;

namespace regionfuzz::interp {

constexpr StringLiteral valuePin = "regionfuzz.value";
constexpr StringLiteral aliasPin = "regionfuzz.alias";
constexpr StringLiteral layoutPin = "regionfuzz.layout";
constexpr StringLiteral vscalePin = "regionfuzz.vscale";
constexpr StringLiteral environmentPin = "regionfuzz.environment";

/// The largest that any architecture has.
constexpr uint64_t maxVScale = 1024;

/// Returns the type of the tensor that pins the Scalars of `datum` one by one.
/// It serves where there is no attribute of the elements' own type.
static RankedTensorType getWordsType(const Datum &datum, int64_t count) {
  auto shape = datum.shape;
  shape.push_back(count);
  return RankedTensorType::get(shape,
                               IntegerType::get(datum.type.getContext(), 64));
}

static Datum readWords(DenseIntElementsAttr words, Type type) {
  SmallVector<Type, 2> types = getScalarTypes(type);
  ArrayRef<int64_t> shape = words.getType().getShape();
  Datum datum{type};
  if (shape.empty() || countElements(shape) > 1 << 22)
    return {};
  llvm::append_range(datum.shape, shape.drop_back());
  if (words.getType() != getWordsType(datum, types.size()))
    return {};
  for (auto [position, word] : llvm::enumerate(words.getValues<uint64_t>()))
    datum.elements.push_back(Scalar::known(
        truncate(word, getScalarWidth(types[position % types.size()]))));
  return datum;
}

/// A number's pin outlives a change of its argument's width.
static Datum readValue(Attribute pin, Type type, unsigned vscale) {
  Compiler compiler(vscale);
  const Format *format = compiler.formats.get(type);
  auto dense = dyn_cast<DenseElementsAttr>(pin);
  if (!format)
    return {};
  Datum datum{type};
  if (format->isShaped() && dense &&
      dense.getElementType() == format->element->type) {
    ArrayRef<int64_t> shape = dense.getType().getShape();
    if (cast<ShapedType>(type).hasRank() &&
        failed(verifyCompatibleShape(shape, format->shape)))
      return {};
    format = compiler.formats.get(
        RankedTensorType::get(shape, dense.getElementType()));
  } else if (auto words = dyn_cast<DenseIntElementsAttr>(pin)) {
    return getScalarWidth(getElementTypeOrSelf(type)) ? Datum()
                                                      : readWords(words, type);
  } else if (auto real = dyn_cast<FloatAttr>(pin)) {
    if (format->kind != Format::Float)
      return {};
    appendScalars(fromAPFloat(real.getValue(), *format), *format, datum);
    return datum.elements[0].isKnown() ? datum : Datum();
  } else if (isa<IntegerAttr>(pin) ? format->kind != Format::Integer
                                   : format->kind != Format::Complex) {
    return {};
  }

  Outcome outcome;
  RunOptions options{.fuel = 1 << 22};
  Machine machine(compiler, outcome, options, /*environment=*/0);
  Instruction at;
  std::optional<Value> value = machine.getConstant(at, pin, *format);
  if (!value || !capture(machine, at, *value, *format, datum))
    return {};
  datum.type = type;
  return datum;
}

Input readPins(FunctionOpInterface function) {
  Input input;
  auto readNumber = [](Attribute pin) -> uint64_t {
    auto number = dyn_cast_or_null<IntegerAttr>(pin);
    return number ? number.getValue().zextOrTrunc(64).getZExtValue() : 0;
  };
  input.environment = readNumber(function->getDiscardableAttr(environmentPin));
  input.vscale = std::clamp<uint64_t>(
      readNumber(function->getDiscardableAttr(vscalePin)), 1, maxVScale);
  llvm::SmallMapVector<Attribute, unsigned, 4> aliases;
  for (auto [index, type] : llvm::enumerate(function.getArgumentTypes())) {
    Input::Argument &argument = input.arguments.emplace_back();
    DictionaryAttr pins = function.getArgAttrDict(index);
    if (!pins)
      continue;
    if (Attribute pin = pins.get(valuePin))
      argument.value =
          readValue(pin, Tables::getRepresentation(type), input.vscale);
    if (Attribute pin = pins.get(aliasPin))
      argument.alias =
          aliases.try_emplace(pin, aliases.size() + 1).first->second;
    if (auto layout = pins.getAs<StridedLayoutAttr>(layoutPin)) {
      argument.value.offset = layout.getOffset();
      llvm::append_range(argument.value.strides, layout.getStrides());
    }
  }
  return input;
}

std::optional<Input> getPinnedInput(FunctionOpInterface function) {
  Input input = readPins(function);
  for (const Input::Argument &argument : input.arguments)
    if (!argument.value.type)
      return std::nullopt;
  return input;
}

Attribute toAttribute(const Datum &datum) {
  Type type = getElementTypeOrSelf(datum.type);
  if (!getScalarWidth(type))
    return DenseElementsAttr::get(
        getWordsType(datum, getScalarTypes(type).size()),
        ArrayRef<uint64_t>(llvm::map_to_vector(
            datum.elements, [](Scalar word) { return word.bits; })));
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

SmallVector<FunctionOpInterface> listEntries(ModuleOp module) {
  auto entries = llvm::filter_to_vector(
      module.getOps<FunctionOpInterface>(), [](FunctionOpInterface function) {
        // A script for the transform interpreter is no part of the program.
        return !function.isExternal() &&
               function->getName().getDialectNamespace() != "transform";
      });
  auto isPublic = [](FunctionOpInterface entry) { return entry.isPublic(); };
  if (llvm::any_of(entries, isPublic))
    llvm::erase_if(entries, std::not_fn(isPublic));
  return entries;
}

void pinInput(FunctionOpInterface function, const Input &input) {
  Builder builder(function.getContext());
  for (auto [index, argument] : llvm::enumerate(input.arguments)) {
    function.setArgAttr(index, valuePin, toAttribute(argument.value));
    function.removeArgAttr(index, aliasPin);
    if (argument.alias)
      function.setArgAttr(index, aliasPin,
                          builder.getI64IntegerAttr(argument.alias));
    function.removeArgAttr(index, layoutPin);
    if (const Datum &value = argument.value;
        value.offset != 0 || !value.strides.empty())
      function.setArgAttr(index, layoutPin,
                          StridedLayoutAttr::get(function.getContext(),
                                                 value.offset, value.strides));
  }
  auto pinNumber = [&](StringRef name, uint64_t number, uint64_t usual) {
    function->removeDiscardableAttr(name);
    if (number != usual)
      function->setDiscardableAttr(name, builder.getI64IntegerAttr(number));
  };
  pinNumber(environmentPin, input.environment, 0);
  pinNumber(vscalePin, input.vscale, 1);
}

} // namespace regionfuzz::interp

//===- Aggregates.cpp - Making and reading tensors and the like -----------===//

#include "lib/Interpreter/Core/Float.h"
#include "lib/Interpreter/Core/Machine.h"
#include "mlir/IR/DialectResourceBlobManager.h"

using namespace mlir;

namespace regionfuzz::interp {

/// In one aggregate.
constexpr uint64_t maxElements = 1 << 21;

bool Machine::reserve(const Instruction &at, ArrayRef<int64_t> shape) {
  if (llvm::any_of(shape, [](int64_t size) { return size < 0; }))
    giveUp(at, "negative size");
  else if (countElements(shape) > maxElements)
    giveUp(at, "too much memory");
  else
    return burn(at, countElements(shape) / 4);
  return false;
}

Aggregate *Machine::setAggregate(const Instruction &at, ArrayRef<int64_t> shape,
                                 const Value &element, unsigned result) {
  if (!reserve(at, shape))
    return nullptr;
  Aggregate aggregate{Indices(shape), {}};
  aggregate.elements.assign(countElements(shape), element);
  Value &slot = slots[at.result + result] = Value::of(std::move(aggregate));
  return &slot.editAggregate();
}

Aggregate *Machine::setCopy(const Instruction &at, unsigned operand,
                            unsigned result) {
  Value &source = slots[at.operands[operand]];
  Value &target = slots[at.result + result];
  bool isLastUse = operand < 32 && (at.lastUses >> operand & 1);
  if (source.isArbitrary()) {
    std::optional<Value> filled =
        fill(at, getFormat(at.operands[operand]), source);
    if (!filled)
      return nullptr;
    target = std::move(*filled);
  } else {
    // In a loop, the old result is often the only other owner.
    target = isLastUse ? std::move(source) : source;
  }
  if (!require(at, target) ||
      (target.isShared() && !reserve(at, target.getAggregate().shape)))
    return nullptr;
  return &target.editAggregate();
}

std::optional<Value> Machine::fill(const Instruction &at, const Format &format,
                                   const Value &scalar) {
  if (format.isScalar())
    return scalar.isKnown() ? Value::of(APInt(format.width, scalar.getBits()))
                            : scalar;
  if (format.kind == Format::MemRef ||
      (format.kind == Format::Tensor &&
       !cast<ShapedType>(format.type).hasStaticShape()))
    return scalar.isKnown() ? Value::unspecified() : scalar;
  if (!reserve(at, format.shape))
    return std::nullopt;
  Aggregate aggregate{format.shape, {}};
  size_t count = countElements(format.shape);
  while (aggregate.elements.size() < count) {
    std::optional<Value> member =
        fill(at, format.getMember(aggregate.elements.size()), scalar);
    if (!member)
      return std::nullopt;
    aggregate.elements.append(format.kind == Format::Struct ? 1 : count,
                              *member);
  }
  return Value::of(std::move(aggregate));
}

namespace {

/// Turns an attribute into a value. Its numbers may be nested in another way
/// than the value's are: an array of vectors may come as one flat tensor.
class ConstantReader {
public:
  ConstantReader(Machine &machine, const Instruction &at)
      : machine(machine), at(at) {}

  std::optional<Value> read(Attribute attribute, const Format &format);

private:
  bool flatten(Attribute attribute);
  bool flatten(ElementsAttr elements);
  bool flatten(DenseResourceElementsAttr resource);
  std::optional<Value> build(const Format &format);

  Machine &machine;
  const Instruction &at;
  SmallVector<APInt> numbers;
  size_t next = 0;
};

} // namespace

/// An elided resource has no data.
bool ConstantReader::flatten(DenseResourceElementsAttr resource) {
  const Format *format =
      machine.compiler.formats.get(resource.getElementType());
  size_t count = resource.getNumElements();
  if (format && format->kind == Format::Complex) {
    format = format->element;
    count *= 2;
  }
  ArrayRef<char> data = resource.getData();
  if (!format || format->kind > Format::Float || count > maxElements ||
      data.size() != count * getStoreSize(*format))
    return false;
  for (size_t size = getStoreSize(*format); !data.empty();
       data = data.drop_front(size)) {
    APInt number(8 * size, 0);
    llvm::LoadIntFromMemory(
        number, reinterpret_cast<const uint8_t *>(data.data()), size);
    numbers.push_back(number.trunc(format->width));
  }
  return true;
}

bool ConstantReader::flatten(ElementsAttr elements) {
  if (auto resource = dyn_cast<DenseResourceElementsAttr>(elements))
    return flatten(resource);
  auto dense = dyn_cast<DenseIntOrFPElementsAttr>(elements);
  size_t count = dense && dense.isSplat() ? 1 : elements.getNumElements();
  if (count > maxElements)
    return false;
  auto append = [&](auto values, auto add) {
    if (values)
      for (auto value = values->begin(); count > 0; --count, ++value)
        add(*value);
    return bool(values);
  };
  auto addInteger = [&](const APInt &number) { numbers.push_back(number); };
  auto addFloat = [&](const APFloat &number) {
    numbers.push_back(number.bitcastToAPInt());
  };
  auto addParts = [](auto add) {
    return [add](const auto &number) {
      add(number.real());
      add(number.imag());
    };
  };
  Type type = elements.getElementType();
  if (auto complex = dyn_cast<ComplexType>(type))
    return isa<FloatType>(complex.getElementType())
               ? append(elements.tryGetValues<std::complex<APFloat>>(),
                        addParts(addFloat))
               : append(elements.tryGetValues<std::complex<APInt>>(),
                        addParts(addInteger));
  if (isa<FloatType>(type))
    return append(elements.tryGetValues<APFloat>(), addFloat);
  return type.isIntOrIndex() &&
         append(elements.tryGetValues<APInt>(), addInteger);
}

bool ConstantReader::flatten(Attribute attribute) {
  if (auto integer = dyn_cast<IntegerAttr>(attribute))
    numbers.push_back(integer.getValue());
  else if (auto real = dyn_cast<FloatAttr>(attribute))
    numbers.push_back(real.getValue().bitcastToAPInt());
  else if (auto text = dyn_cast<StringAttr>(attribute))
    for (uint8_t byte : text.getValue())
      numbers.emplace_back(8, byte);
  else if (auto array = dyn_cast<ArrayAttr>(attribute))
    return llvm::all_of(array, [&](Attribute part) { return flatten(part); });
  else
    return isa<ElementsAttr>(attribute) &&
           flatten(cast<ElementsAttr>(attribute));
  return true;
}

std::optional<Value> ConstantReader::build(const Format &format) {
  if (format.isScalar()) {
    if (numbers.empty() || format.kind > Format::Float)
      return std::nullopt;
    // A splat repeats.
    const APInt &number = numbers[next++ % numbers.size()];
    if (format.kind == Format::Float && number.getBitWidth() != format.width)
      return std::nullopt;
    return Value::of(number.sextOrTrunc(format.width));
  }
  if (!machine.reserve(at, format.shape))
    return std::nullopt;
  Aggregate aggregate{format.shape, {}};
  size_t count = countElements(format.shape);
  aggregate.elements.reserve(count);
  for (size_t position = 0; position < count; ++position) {
    std::optional<Value> member = build(format.getMember(position));
    if (!member)
      return std::nullopt;
    aggregate.elements.push_back(std::move(*member));
  }
  return Value::of(std::move(aggregate));
}

std::optional<Value> ConstantReader::read(Attribute attribute,
                                          const Format &format) {
  std::optional<Value> value;
  if (attribute && flatten(attribute))
    value = build(format);
  auto dense = dyn_cast_or_null<DenseElementsAttr>(attribute);
  if (value && (next == numbers.size() || (dense && dense.isSplat())))
    return value;
  if (machine.outcome.isDefined())
    machine.giveUp(at, "unsupported constant");
  return std::nullopt;
}

std::optional<Value> Machine::getConstant(const Instruction &at,
                                          Attribute attribute,
                                          const Format &format) {
  return ConstantReader(*this, at).read(attribute, format);
}

bool Machine::requireShape(const Instruction &at, ArrayRef<int64_t> actual,
                           ArrayRef<int64_t> expected) {
  if (actual == expected)
    return true;
  if (actual.size() == expected.size()) {
    auto [left, right] = llvm::mismatch(actual, expected);
    outcome.unequalSizes = {*left, *right};
  }
  undefined(at, "shapes differ");
  return false;
}

std::optional<ArrayRef<int64_t>> Machine::getShape(const Instruction &at,
                                                   const Value &shaped,
                                                   const Format &format) {
  if (!require(at, shaped))
    return std::nullopt;
  return ArrayRef(format.kind == Format::MemRef ? shaped.getView().sizes
                                                : shaped.getAggregate().shape);
}

bool Machine::load(const Instruction &at, const Value &shaped,
                   const Format &format, ArrayRef<int64_t> indices,
                   Value &value) {
  if (format.kind == Format::MemRef) {
    std::optional<Address> address = getAddress(at, shaped, indices);
    return address && load(at, *address, *format.element, value);
  }
  const Aggregate *aggregate = getAggregate(at, shaped);
  if (!aggregate)
    return false;
  std::optional<size_t> position = getPosition(aggregate->shape, indices);
  if (position)
    value = aggregate->elements[*position];
  else
    undefined(at, "access out of bounds");
  return position.has_value();
}

namespace {

/// Runs the scalar instruction in `data` once for each element, which it finds
/// in the slots of the operands.
Flow runOnElements(Machine &machine, const Instruction &self) {
  SmallVector<std::pair<Slot, Value>, 3> inputs;
  for (Slot slot : self.operands) {
    if (!machine.getFormat(slot).isShaped())
      continue;
    const Value &input = inputs.emplace_back(slot, machine.slots[slot]).second;
    if (!machine.require(self, input) ||
        !machine.requireShape(self, input.getAggregate().shape,
                              inputs[0].second.getAggregate().shape))
      return Flow::Stop;
  }
  ArrayRef<int64_t> shape = inputs[0].second.getAggregate().shape;
  size_t count = countElements(shape);
  if (!machine.burn(self, count))
    return Flow::Stop;

  const auto &scalar = self.getData<Instruction>();
  SmallVector<Aggregate, 2> outputs(self.op->getNumResults(),
                                    Aggregate{Indices(shape), {}});
  for (size_t position = 0; position < count; ++position) {
    for (auto &[slot, input] : inputs)
      machine.slots[slot] = input.getElement(position);
    if (scalar.run(machine, scalar) == Flow::Stop)
      return Flow::Stop;
    for (auto [index, output] : llvm::enumerate(outputs))
      output.elements.push_back(machine.slots[self.result + index]);
  }

  for (auto &[slot, input] : inputs)
    machine.slots[slot] = input;
  for (auto [index, output] : llvm::enumerate(outputs))
    machine.slots[self.result + index] = Value::of(std::move(output));
  return Flow::Next;
}

} // namespace

void liftToElements(Compiler &compiler, Instruction &instruction) {
  Operation *op = instruction.op;
  auto isLifted = llvm::IsaPred<TensorType, VectorType>;
  if (instruction.run == runOnElements || op->getNumResults() == 0 ||
      !isLifted(op->getResult(0).getType()) ||
      llvm::none_of(op->getOperandTypes(), isLifted))
    return;
  // A select on a scalar condition chooses a whole operand.
  if (!isLifted(op->getOperand(0).getType()) &&
      instruction.run == getHandler("arith.select"))
    return;
  instruction.data = compiler.keep(instruction);
  instruction.run = runOnElements;
}

} // namespace regionfuzz::interp

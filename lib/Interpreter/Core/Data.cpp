//===- Data.cpp - Values on their way in and out of a run -----------------===//

#include "lib/Interpreter/Core/Data.h"
#include "lib/Interpreter/Core/Float.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;

namespace regionfuzz::interp {

/// For one element.
constexpr size_t maxScalars = 1 << 16;

size_t countScalars(const Format &format) {
  if (!format.hasFixedMembers())
    return std::max<size_t>(llvm::divideCeil(format.width, 64), 1);
  if (format.kind != Format::Struct)
    return llvm::SaturatingMultiply<size_t>(countElements(format.shape),
                                            countScalars(*format.element));
  size_t count = 0;
  for (const Format *field : format.fields)
    count = llvm::SaturatingAdd(count, countScalars(*field));
  return count;
}

static void appendTypes(const Format &format, SmallVectorImpl<Type> &types) {
  if (format.hasFixedMembers())
    for (size_t member = 0; member < countElements(format.shape); ++member)
      appendTypes(format.getMember(member), types);
  else if (format.kind == Format::Float && format.width <= 64)
    types.push_back(format.type);
  else
    for (unsigned left = format.isScalar() ? format.width : 64; left > 0;
         left -= std::min(left, 64U))
      types.push_back(
          IntegerType::get(format.type.getContext(), std::min(left, 64U)));
}

SmallVector<Type, 2> getScalarTypes(Type type) {
  type = getElementTypeOrSelf(type);
  if (getScalarWidth(type))
    return {type};
  FormatTable formats(/*vscale=*/1);
  const Format *format = formats.get(type);
  SmallVector<Type, 2> types;
  bool isScalable = !formats.setVScale(2);
  if (format && !isScalable && countScalars(*format) <= maxScalars)
    appendTypes(*format, types);
  return types;
}

void appendScalars(const Value &value, const Format &format, Datum &datum) {
  if (format.hasFixedMembers()) {
    for (size_t member = 0; member < countElements(format.shape); ++member)
      appendScalars(value.getElement(member), format.getMember(member), datum);
    return;
  }
  if (value.isApproximate()) {
    datum.bounds.resize(datum.elements.size());
    datum.bounds.emplace_back(value.getInterval());
  }
  if (!value.isKnown()) {
    datum.elements.append(countScalars(format), value.toScalar());
    return;
  }
  // No address is promised, but for null.
  if (!format.isScalar() ||
      (format.kind == Format::Pointer && value.getBits() != 0))
    return datum.elements.push_back(Scalar::unspecified());
  if (format.width <= 64)
    return datum.elements.push_back(value.toScalar());
  // Words are compared as integers, so all NaNs must have the same.
  APInt bits = format.kind == Format::Float && isNaN(value, format)
                   ? APFloat::getQNaN(*format.semantics).bitcastToAPInt()
                   : value.getInteger(format.width);
  for (uint64_t word : ArrayRef(bits.getRawData(), bits.getNumWords()))
    datum.elements.push_back(Scalar::known(word));
}

Value takeValue(ArrayRef<Scalar> &scalars, const Format &format) {
  if (format.hasFixedMembers()) {
    Aggregate aggregate{format.shape, {}};
    for (size_t member = 0; member < countElements(format.shape); ++member)
      aggregate.elements.push_back(
          takeValue(scalars, format.getMember(member)));
    return Value::of(std::move(aggregate));
  }
  if (format.width <= 64) {
    Scalar scalar = scalars.consume_front();
    return format.isScalar() && format.kind != Format::Pointer
               ? Value::of(scalar)
               : Value::unspecified();
  }
  SmallVector<uint64_t> words;
  while (words.size() < countScalars(format))
    words.push_back(scalars.consume_front().bits);
  return Value::of(APInt(format.width, words));
}

bool capture(Machine &machine, const Instruction &at, const Value &value,
             const Format &format, Datum &datum) {
  datum.type = format.type;
  if (countScalars(format.getElementOrSelf()) > maxScalars) {
    machine.giveUp(at, "too much memory");
    return false;
  }
  if (!format.isShaped()) {
    appendScalars(value, format, datum);
    return true;
  }
  if (!value.isKnown()) {
    datum.elements.push_back(value.toScalar());
    return true;
  }

  SmallVector<Value, 16> content;
  ArrayRef<Value> elements;
  if (format.kind == Format::MemRef) {
    const View &view = value.getView();
    Buffer *buffer = machine.findBuffer(view.aligned);
    datum.lastWriter = buffer ? buffer->lastWriter : nullptr;
    if (buffer && !buffer->isLive) {
      datum.elements.push_back(Scalar::poison(nullptr));
      return true;
    }
    if (!machine.readAll(at, view, content))
      return false;
    elements = content;
    llvm::append_range(datum.shape, view.sizes);
    llvm::append_range(datum.strides, view.strides);
    datum.offset = view.offset;
  } else {
    if (!machine.reserve(at, value.getAggregate().shape))
      return false;
    elements = value.getAggregate().elements;
    llvm::append_range(datum.shape, value.getAggregate().shape);
  }
  datum.elements.reserve(elements.size());
  for (const Value &element : elements)
    appendScalars(element, *format.element, datum);
  return true;
}

} // namespace regionfuzz::interp

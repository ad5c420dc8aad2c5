//===- Buffer.cpp - Values as bytes ---------------------------------------===//

#include "lib/Interpreter/Core/Float.h"
#include "lib/Interpreter/Core/Memory.h"
#include "llvm/Support/Endian.h"
#include <bit>

using namespace mlir;

namespace regionfuzz::interp {

static_assert(std::endian::native == std::endian::little);

/// The lanes of such a vector follow each other bit by bit within a row.
static bool isPacked(const Format &format) {
  return format.kind == Format::Vector && format.element->width < 8;
}

static unsigned countColumns(const Format &vector) {
  return vector.shape.empty() ? 1 : vector.shape.back();
}

uint64_t getStoreSize(const Format &format) {
  if (format.isScalar())
    return (format.width + 7) / 8;
  if (format.kind != Format::Vector)
    return format.size;
  uint64_t columns = countColumns(format);
  return format.size - format.alignment +
         (isPacked(format)
              ? llvm::divideCeil(columns * format.element->width, 8)
              : columns * format.element->size);
}

Buffer::Buffer(uint64_t size, Storage storage, Operation *origin,
               std::optional<uint8_t> filler)
    : size(size), storage(storage), origin(origin),
      bytes(size, filler.value_or(0)),
      states(size, filler ? ByteState::Known : ByteState::Partial),
      keepsNaNBits(filler) {}

void Buffer::release() {
  isLive = false;
  bytes = decltype(bytes)();
  states = decltype(states)();
  knownBits = decltype(knownBits)();
  accesses = decltype(accesses)();
  objects.shrink_and_clear();
}

Value Buffer::readPartial(uint64_t offset, unsigned width) const {
  uint64_t bits = 0, mask = 0;
  for (unsigned byte = 0; 8 * byte < width; ++byte) {
    ByteState state = states[offset + byte];
    bits |= uint64_t(bytes[offset + byte]) << 8 * byte;
    if (state == ByteState::Known)
      mask |= uint64_t(0xff) << 8 * byte;
    else if (state == ByteState::Partial && !knownBits.empty())
      mask |= uint64_t(knownBits[offset + byte]) << 8 * byte;
  }
  llvm::KnownBits number(width);
  number.One = APInt(width, truncate(bits & mask, width));
  number.Zero = APInt(width, truncate(~bits & mask, width));
  return Value::of(number);
}

Value Buffer::readBits(uint64_t offset, unsigned width,
                       const Format &format) const {
  unsigned count = (width + 7) / 8;
  ArrayRef<ByteState> range(&states[offset], count);
  ByteState worst = ByteState::Known;
  for (ByteState state : range)
    worst = std::max(worst, state);
  if (worst == ByteState::Poison)
    return Value::poison(origin);
  if (worst == ByteState::InObject || worst == ByteState::Object) {
    auto object = objects.find(offset);
    bool isWhole = range[0] == ByteState::Object &&
                   llvm::count(range, ByteState::InObject) + 1 == count &&
                   object->second.format == &format;
    return isWhole ? object->second.value : Value::unspecified();
  }
  if (worst == ByteState::Unspecified || !format.isScalar())
    return Value::unspecified();
  if (worst == ByteState::Partial) {
    hasShownOpenBits = true;
    return format.kind == Format::Integer && width <= 64
               ? readPartial(offset, width)
               : Value::uninitialized();
  }

  Value value;
  if (width <= 64) {
    uint64_t bits = 0;
    for (unsigned byte = 0; byte < count; ++byte)
      bits |= uint64_t(bytes[offset + byte]) << 8 * byte;
    value = Value::known(truncate(bits, width));
  } else {
    SmallVector<uint64_t> words(llvm::divideCeil(count, 8));
    std::memcpy(words.data(), &bytes[offset], count);
    value = Value::of(APInt(width, words));
  }
  bool showsNaNBits = worst == ByteState::NaN &&
                      !(format.kind == Format::Float &&
                        llvm::all_equal(range) && isNaN(value, format));
  hasShownOpenBits |= showsNaNBits;
  return showsNaNBits ? Value::unspecified() : value;
}

Value Buffer::read(uint64_t offset, const Format &format) const {
  if (!format.hasFixedMembers())
    return readBits(offset, format.isScalar() ? format.width : 64, format);

  Aggregate aggregate{format.shape, {}};
  size_t count = countElements(format.shape);
  aggregate.elements.reserve(count);
  if (!isPacked(format)) {
    for (size_t position = 0; position < count; ++position)
      aggregate.elements.push_back(read(offset + format.getOffset(position),
                                        format.getMember(position)));
    return Value::of(std::move(aggregate));
  }
  Format bits;
  bits.kind = Format::Integer;
  unsigned width = format.element->width, columns = countColumns(format);
  for (size_t position = 0; position < count; ++position) {
    unsigned bit = position % columns * width, span = bit % 8 + width;
    Value lane = readBits(
        offset + position / columns * format.alignment + bit / 8, span, bits);
    aggregate.elements.push_back(
        haveKnownBits(lane, lane)
            ? Value::of(lane.getKnownBits(span).extractBits(width, bit % 8))
            : lane);
  }
  return Value::of(std::move(aggregate));
}

void Buffer::writeBits(uint64_t offset, unsigned width, const Value &value,
                       ByteState known) {
  unsigned count = (width + 7) / 8;
  if (value.isPartial()) {
    llvm::KnownBits number = value.getKnownBits(width).zext(8 * count);
    APInt mask = number.Zero | number.One;
    knownBits.resize(size);
    std::memcpy(&bytes[offset], number.One.getRawData(), count);
    std::memcpy(&knownBits[offset], mask.getRawData(), count);
    std::fill_n(&states[offset], count, ByteState::Partial);
    return;
  }
  ByteState state = value.isKnown()    ? known
                    : value.isPoison() ? ByteState::Poison
                                       : ByteState::Unspecified;
  if (width > 64) {
    std::fill_n(&states[offset], count, state);
    if (value.isKnown())
      std::memcpy(&bytes[offset], value.getInteger(width).getRawData(), count);
    return;
  }
  for (unsigned byte = 0; byte < count; ++byte) {
    states[offset + byte] = state;
    bytes[offset + byte] = value.getBits() >> 8 * byte;
  }
}

void Buffer::write(uint64_t offset, const Format &format, const Value &value) {
  if (!format.hasFixedMembers()) {
    if (value.isArbitrary() || (value.isKnown() && format.isScalar()))
      return writeBits(offset, format.isScalar() ? format.width : 64, value,
                       format.kind == Format::Float && !keepsNaNBits &&
                               isNaN(value, format)
                           ? ByteState::NaN
                           : ByteState::Known);
    std::fill_n(&states[offset], getStoreSize(format), ByteState::InObject);
    states[offset] = ByteState::Object;
    objects[offset] = {value, &format};
    return;
  }

  size_t count = countElements(format.shape);
  if (!isPacked(format)) {
    for (size_t position = 0; position < count; ++position)
      write(offset + format.getOffset(position), format.getMember(position),
            value.getElement(position));
    return;
  }
  unsigned width = format.element->width, columns = countColumns(format);
  for (size_t first = 0; first < count;
       first += columns, offset += format.alignment) {
    APInt row(columns * width, 0);
    for (unsigned column = 0; column < columns; ++column)
      if (const Value &lane = value.getElement(first + column); lane.isKnown())
        row.insertBits(lane.getBits(), column * width, width);
    writeBits(offset, columns * width, Value::of(row), ByteState::Known);
    // Bytes have one state, and poison would spread to the other lanes.
    for (unsigned column = 0; column < columns; ++column)
      if (!value.getElement(first + column).isKnown())
        for (unsigned bit : {column * width, (column + 1) * width - 1})
          states[offset + bit / 8] = ByteState::Unspecified;
  }
}

void Buffer::copy(uint64_t offset, const Buffer &source, uint64_t sourceOffset,
                  uint64_t count) {
  if (count == 0)
    return;
  SmallVector<std::pair<uint64_t, Object>, 0> moved;
  for (uint64_t byte = 0; !source.objects.empty() && byte < count; ++byte)
    if (source.states[sourceOffset + byte] == ByteState::Object)
      moved.emplace_back(offset + byte, source.objects.at(sourceOffset + byte));
  std::memmove(&bytes[offset], &source.bytes[sourceOffset], count);
  std::memmove(&states[offset], &source.states[sourceOffset], count);
  if (!source.knownBits.empty()) {
    knownBits.resize(size);
    std::memmove(&knownBits[offset], &source.knownBits[sourceOffset], count);
  } else if (!knownBits.empty()) {
    std::fill_n(&knownBits[offset], count, 0);
  }
  for (auto &[place, object] : moved)
    objects[place] = std::move(object);
}

void Buffer::forEachAddress(function_ref<void(Address)> visit) const {
  for (uint64_t offset = 0; offset + 8 <= states.size(); offset += 8) {
    if (states[offset] == ByteState::Known)
      visit(llvm::support::endian::read64le(&bytes[offset]));
    if (states[offset] != ByteState::Object)
      continue;
    const Object &object = objects.at(offset);
    if (object.format->kind == Format::MemRef)
      visit(object.value.getView().allocated);
  }
}

} // namespace regionfuzz::interp

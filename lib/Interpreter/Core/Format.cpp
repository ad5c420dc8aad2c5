//===- Format.cpp - What the interpreter knows of a type ------------------===//

#include "lib/Interpreter/Core/View.h"
#include "mlir/Dialect/LLVMIR/LLVMTypes.h"
#include "regionfuzz/Core/Registry.h"
#include "regionfuzz/Interpreter/Outcome.h"

using namespace mlir;

namespace regionfuzz::interp {

/// The time that an op takes grows with the square of the width.
constexpr unsigned maxIntegerWidth = 4096;

unsigned getScalarWidth(Type type) {
  if (isa<IndexType>(type))
    return 64;
  unsigned width = type.isIntOrFloat() ? type.getIntOrFloatBitWidth() : 0;
  return width <= 64 ? width : 0;
}

uint64_t Format::getOffset(size_t position) const {
  if (kind == Struct)
    return offsets[position];
  if (kind != Vector || shape.size() < 2)
    return position * element->size;
  // Each row of a vector is padded to its alignment.
  uint64_t rowSize = size / countElements(ArrayRef(shape).drop_back());
  return position / shape.back() * rowSize +
         position % shape.back() * element->size;
}

bool FormatTable::setVScale(unsigned newVScale) {
  if (isVScaleUsed && newVScale != vscale)
    return false;
  vscale = newVScale;
  return true;
}

const Format *FormatTable::get(Type type) {
  // Neighbouring values mostly have one type.
  if (latest && latest->type == type)
    return latest;
  type = Tables::getRepresentation(type);
  // A type that contains itself finds the null entry.
  if (auto [entry, isNew] = formats.try_emplace(type); !isNew)
    return latest = entry->second.get();
  auto format = std::make_unique<Format>();
  format->type = type;
  if (!describe(*format))
    return nullptr;
  return (formats[type] = std::move(format)).get();
}

static bool describeNumber(Format &format) {
  auto real = dyn_cast<FloatType>(format.type);
  format.kind = real ? Format::Float : Format::Integer;
  format.semantics = real ? &real.getFloatSemantics() : nullptr;
  format.width = real ? APFloat::getSizeInBits(*format.semantics)
                 : format.type.isIndex() ? 64
                                         : format.type.getIntOrFloatBitWidth();
  if (format.width == 0 || format.width > maxIntegerWidth)
    return false;
  uint64_t bytes = llvm::divideCeil(format.width, 8);
  format.alignment = std::min<uint64_t>(llvm::PowerOf2Ceil(bytes), 16);
  format.size = llvm::alignTo(bytes, format.alignment);
  return true;
}

bool FormatTable::describeShaped(Format &format, ShapedType type) {
  format.element = get(type.getElementType());
  if (!format.element)
    return false;
  if (type.hasRank())
    llvm::append_range(format.shape, type.getShape());
  auto vector = dyn_cast<VectorType>(type);
  if (!vector) {
    format.kind = isa<TensorType>(type) ? Format::Tensor : Format::MemRef;
    // Ops on a sparse tensor visit only the elements that it stores.
    auto tensor = dyn_cast<RankedTensorType>(type);
    return !tensor || !tensor.getEncoding() ||
           tensor.getEncoding().getDialect().getNamespace() != "sparse_tensor";
  }

  format.kind = Format::Vector;
  for (auto [size, isScalable] :
       llvm::zip(format.shape, vector.getScalableDims()))
    if (isScalable && llvm::MulOverflow<int64_t>(size, getVScale(), size))
      return false;
  uint64_t lanes = countElements(format.shape);
  if (!format.element->isScalar() || lanes > uint64_t(1) << 32)
    return false;
  uint64_t columns = format.shape.empty() ? 1 : format.shape.back();
  uint64_t laneBits = format.element->width < 8 ? format.element->width
                                                : 8 * format.element->size;
  format.alignment =
      llvm::PowerOf2Ceil(llvm::divideCeil(columns * laneBits, 8));
  format.size = lanes / columns * format.alignment;
  return true;
}

bool FormatTable::describeStruct(Format &format, ArrayRef<Type> fields,
                                 bool isPacked) {
  format.kind = Format::Struct;
  format.shape = {int64_t(fields.size())};
  format.size = 0;
  format.alignment = 1;
  for (Type type : fields) {
    const Format *field = get(type);
    if (!field || field->size > uint64_t(1) << 40)
      return false;
    uint64_t alignment = isPacked ? 1 : field->alignment;
    format.fields.push_back(field);
    format.offsets.push_back(llvm::alignTo(format.size, alignment));
    format.size = format.offsets.back() + field->size;
    format.alignment = std::max(format.alignment, alignment);
  }
  format.size = llvm::alignTo(format.size, format.alignment);
  return true;
}

bool FormatTable::describe(Format &format) {
  Type type = format.type;
  if (type.isIntOrIndexOrFloat())
    return describeNumber(format);
  if (isa<VectorType, TensorType, BaseMemRefType>(type))
    return describeShaped(format, cast<ShapedType>(type));
  if (auto record = dyn_cast<LLVM::LLVMStructType>(type))
    return !record.isOpaque() &&
           describeStruct(format, record.getBody(), record.isPacked());

  auto repeat = [&](Format::Kind kind, Type element, uint64_t count) {
    format.kind = kind;
    format.element = get(element);
    if (!format.element)
      return false;
    format.shape = {int64_t(count)};
    format.size = llvm::SaturatingMultiply(format.element->size, count);
    format.alignment = format.element->alignment;
    return true;
  };
  if (auto complex = dyn_cast<ComplexType>(type))
    return repeat(Format::Complex, complex.getElementType(), 2);
  if (auto array = dyn_cast<LLVM::LLVMArrayType>(type))
    return repeat(Format::Array, array.getElementType(),
                  array.getNumElements());
  format.kind =
      isa<LLVM::LLVMPointerType>(type) ? Format::Pointer : Format::Opaque;
  format.width = 64;
  return true;
}

} // namespace regionfuzz::interp

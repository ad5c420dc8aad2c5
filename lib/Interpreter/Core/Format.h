//===- Format.h - What the interpreter knows of a type ----------*- C++ -*-===//
//
// Sizes and alignments are those of LLVM on a 64-bit, little-endian machine.
//
//===----------------------------------------------------------------------===//

#ifndef REGIONFUZZ_LIB_INTERPRETER_CORE_FORMAT_H
#define REGIONFUZZ_LIB_INTERPRETER_CORE_FORMAT_H

#include "mlir/IR/BuiltinTypes.h"

namespace regionfuzz::interp {

using Indices = llvm::SmallVector<int64_t, 6>;

struct Format {
  enum Kind : uint8_t {
    Integer,
    Float,
    Pointer,
    /// A type of another dialect. Its values are 64-bit tokens.
    Opaque,
    /// These five are held in an Aggregate.
    Complex,
    Struct,
    Array,
    Vector,
    Tensor,
    MemRef,
  };

  bool isScalar() const { return kind <= Opaque; }
  bool isShaped() const { return kind >= Vector; }
  /// Returns whether the type alone says what members a value has.
  bool hasFixedMembers() const { return kind >= Complex && kind <= Vector; }
  /// Returns the format of the elements of a shaped type, or else this one.
  const Format &getElementOrSelf() const {
    return isShaped() ? *element : *this;
  }

  /// The members of an aggregate count in row-major order.
  const Format &getMember(size_t position) const {
    return kind == Struct ? *fields[position] : *element;
  }
  /// In bytes. Lanes that are no whole number of bytes have no offsets.
  uint64_t getOffset(size_t position) const;

  Kind kind = Opaque;
  mlir::Type type;
  /// The bits in a scalar, or zero.
  unsigned width = 0;
  const llvm::fltSemantics *semantics = nullptr;
  /// Null for a scalar and a struct.
  const Format *element = nullptr;
  /// Scalable dimensions are multiplied out. Empty if there is no rank.
  Indices shape;
  llvm::SmallVector<const Format *, 0> fields;
  llvm::SmallVector<uint64_t, 0> offsets;
  /// The bytes from one value to the next in memory. It saturates.
  uint64_t size = 8;
  uint64_t alignment = 8;
};

/// Makes each format once.
class FormatTable {
public:
  explicit FormatTable(unsigned vscale) : vscale(vscale) {}

  /// Returns null if the interpreter has no values of `type`.
  const Format *get(mlir::Type type);

  unsigned getVScale() {
    isVScaleUsed = true;
    return vscale;
  }
  /// Fails if something was derived from another value.
  bool setVScale(unsigned newVScale);

private:
  bool describe(Format &format);
  bool describeShaped(Format &format, mlir::ShapedType type);
  bool describeStruct(Format &format, llvm::ArrayRef<mlir::Type> fields,
                      bool isPacked);

  llvm::SmallDenseMap<mlir::Type, std::unique_ptr<Format>, 16> formats;
  const Format *latest = nullptr;
  unsigned vscale;
  bool isVScaleUsed = false;
};

} // namespace regionfuzz::interp

#endif // REGIONFUZZ_LIB_INTERPRETER_CORE_FORMAT_H

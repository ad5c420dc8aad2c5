//===- View.h - Shapes, strides and layouts ---------------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_INTERPRETER_CORE_VIEW_H
#define REGIONFUZZ_LIB_INTERPRETER_CORE_VIEW_H

#include "lib/Interpreter/Core/Format.h"

namespace regionfuzz::interp {

/// A buffer's number in the upper bits, and a byte of it in the lower ones.
using Address = uint64_t;

/// Arithmetic on addresses wraps; a wild one fails the bounds check on access.
inline int64_t multiplyAdd(int64_t factor, int64_t other, int64_t addend = 0) {
  return uint64_t(factor) * uint64_t(other) + uint64_t(addend);
}

/// Saturates.
uint64_t countElements(llvm::ArrayRef<int64_t> shape);

/// Calls `visit` with each index of `shape` in row-major order, until it
/// returns false. Returns whether it never did.
bool forEachIndex(llvm::ArrayRef<int64_t> shape,
                  llvm::function_ref<bool(llvm::ArrayRef<int64_t>)> visit);

/// Returns the row-major position of `indices`, if they are within `shape`.
std::optional<size_t> getPosition(llvm::ArrayRef<int64_t> shape,
                                  llvm::ArrayRef<int64_t> indices);

/// A memref at run time. Without addresses it describes a part of an aggregate.
struct View {
  /// Returns a row-major view of `shape`, of no buffer yet.
  static View contiguous(llvm::ArrayRef<int64_t> shape);

  unsigned getRank() const { return sizes.size(); }
  /// Returns a view of the same memory that has the dimensions of `shape`.
  View withShape(llvm::ArrayRef<int64_t> shape) const;
  /// Returns whether the elements follow each other in row-major order.
  bool isContiguous() const;

  /// Positions count elements from `aligned`, and include the offset.
  int64_t getPosition(llvm::ArrayRef<int64_t> indices) const;
  Address getAddress(int64_t position) const {
    return multiplyAdd(position, element->size, aligned);
  }
  /// As forEachIndex, with the position of each element.
  bool forEachPosition(llvm::function_ref<bool(int64_t)> visit) const;

  /// What is passed to `free`, and where position zero lies.
  Address allocated = 0;
  Address aligned = 0;
  const Format *element = nullptr;
  int64_t offset = 0;
  Indices sizes = {};
  Indices strides = {};
  /// The op that made the view was free to choose the strides of dimensions
  /// with fewer than two elements.
  bool hasOpenStrides = false;
};

/// Returns whether two views have each element in the same place.
bool coincide(const View &lhs, const View &rhs);
/// Returns whether two views have a byte in common.
bool overlap(const View &lhs, const View &rhs);

/// What a ranked type says about a view. Any number may be dynamic.
struct Layout {
  static Layout of(const Format &format);

  /// Returns a view of this layout and `shape`. Dynamic strides are the
  /// smallest that keep elements apart.
  View instantiate(llvm::ArrayRef<int64_t> shape) const;
  /// Returns whether each element of `view` has a place of its own.
  bool keepsElementsApart(const View &view) const;

  View pattern;
  bool isRowMajor = true;
  /// A layout map that has no strides. Such memrefs allow no views, so they are
  /// stored row-major.
  mlir::AffineMap irregular = {};
};

} // namespace regionfuzz::interp

#endif // REGIONFUZZ_LIB_INTERPRETER_CORE_VIEW_H

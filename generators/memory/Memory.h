//===- Memory.h - Buffers, and accesses that stay inside them ---*- C++ -*-===//

#ifndef REGIONFUZZ_GENERATORS_MEMORY_MEMORY_H
#define REGIONFUZZ_GENERATORS_MEMORY_MEMORY_H

#include "generators/tensor/Shaped.h"

namespace regionfuzz::gen {

/// Draws a static type with the case's usual extent, of the given rank if that
/// is not negative.
mlir::MemRefType drawBufferType(Builder &b, int rank = -1);

/// These rule out races with the other iterations of a parallel loop.
bool canRead(const Builder &b, mlir::Value value);
bool canWrite(const Builder &b, mlir::Value value);

/// Adds a global with drawn contents to the module, and gets it.
mlir::Value makeGlobal(Builder &b, mlir::MemRefType type, bool isPublic,
                       bool isConstant);
/// Returns a new buffer that the function's caller can see: an argument if the
/// frame takes one, and otherwise a public global.
mlir::Value makeSharedBuffer(Builder &b, mlir::MemRefType type);
/// Allocates a buffer, which the caller must initialise.
mlir::Value allocate(Builder &b, mlir::MemRefType type, bool onStack);
/// Allocates a buffer and initialises it.
mlir::Value makeLocalBuffer(Builder &b, mlir::MemRefType type, bool onStack);
/// Returns a buffer that can be read, or written too.
mlir::Value pickBuffer(Builder &b, bool forWriting);
/// The same, of exactly `type`, and no view of any of `others`.
mlir::Value pickBufferOfType(Builder &b, mlir::MemRefType type, bool forWriting,
                             mlir::ValueRange others = {});

/// Draws an element of `buffer`, as a rule near the enclosing loops' counters.
Address drawAddress(Builder &b, mlir::Value buffer);
/// Returns an index below `size`, from `counter` if that is not null.
mlir::Value drawSubscript(Builder &b, int64_t size,
                          mlir::Value counter = nullptr);
/// Returns the address of an earlier access, or draws one.
Address pickAddress(Builder &b, bool forWriting);
/// Returns the element of `buffer` at `counters` plus `offsets`.
Address getAddressAt(Builder &b, mlir::Value buffer, mlir::ValueRange counters,
                     llvm::ArrayRef<int64_t> offsets);
bool isVisible(const Builder &b, const Address &address);
mlir::Value load(Builder &b, const Address &address);
void store(Builder &b, const Address &address, mlir::Value value);

/// Overwrites `target` with another buffer.
void copyInto(Builder &b, mlir::Value target);
/// Stores `value` where the caller sees it and little else writes.
void storeToOutput(Builder &b, mlir::Value value);
/// Ends the life of a local buffer. Returns a value that depends on its
/// contents, or null if they are observed already.
mlir::Value retireBuffer(Builder &b, mlir::Value buffer);

/// Accesses `buffer`, which must be writable, in a way that an analysis of
/// loads and stores can overlook: by a call, a copy or a view.
void disturb(Builder &b, mlir::Value buffer);

/// Offers `view`, which has `sizes`, as another name for a part of `source`.
mlir::Value exposeView(Builder &b, mlir::Value view, mlir::Value source,
                       Sizes sizes);
/// Inserts a view of `buffer`, of a drawn kind, and returns it.
mlir::Value makeView(Builder &b, mlir::Value buffer);

} // namespace regionfuzz::gen

#endif // REGIONFUZZ_GENERATORS_MEMORY_MEMORY_H

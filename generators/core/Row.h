//===- Row.h - The table of what can be generated ---------------*- C++ -*-===//

#ifndef REGIONFUZZ_GENERATORS_CORE_ROW_H
#define REGIONFUZZ_GENERATORS_CORE_ROW_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

namespace mlir {
class DialectRegistry;
class MLIRContext;
} // namespace mlir

namespace regionfuzz::gen {

class Builder;

enum RowFlag : unsigned {
  // Features. A case has some of them, and a row needs all that it names.
  Arith = 1 << 0,
  Index = 1 << 1,
  Float = 1 << 2,
  MemRef = 1 << 3,
  View = 1 << 4,
  Call = 1 << 5,
  Scf = 1 << 6,
  Parallel = 1 << 7,
  Affine = 1 << 8,
  Cf = 1 << 9,
  Nest = 1 << 10,
  Tensor = 1 << 11,
  Degenerate = 1 << 12,
  User = 1 << 13,
  /// Works on tensors, vectors or whole buffers, of any shape.
  Structured = 1 << 14,
  Linalg = 1 << 15,
  Vector = 1 << 16,
  Bufferization = 1 << 17,
  Math = 1 << 18,
  Complex = 1 << 19,
  /// Floats of 16 bits, and integers of unusual widths.
  Widths = 1 << 20,
  /// Valid, but enough to make a common pass refuse the whole case.
  Rare = 1 << 21,
  /// Runs only after a lowering, so a case has it only where it is asked for.
  Tosa = 1 << 22,
  LLVMOps = 1 << 23,
  AllFeatures = (1 << 24) - 1,

  // What the row does, which decides where it can go.
  /// Opens a region and grows code in it.
  Nests = 1 << 24,
  /// Adds blocks to the current region.
  Branches = 1 << 25,
  /// Has effects, but on shared memory only where the place allows them.
  Effects = 1 << 26,
  /// Writes to memory that other iterations of a parallel loop can see.
  Writes = 1 << 27 | Effects,
  /// Leaves an enclosing nest.loop.
  Exits = 1 << 28,
  /// A shape of several ops, which a case can take as its theme.
  Theme = 1 << 29,
  /// As a theme, it keeps other rows from freeing their buffers.
  NeverFrees = 1 << 30,
  /// As a theme, it puts all linalg ops on buffers.
  OnBuffers = 1U << 31,
};

/// One op, or one shape of ops. Its name can be given in Recipe::shapes.
struct Row {
  llvm::StringRef name;
  unsigned flags;
  /// Its share of the draws, before the case's mix scales it.
  unsigned weight;
  /// Inserts it at the builder's point.
  void (*emit)(Builder &);

  bool has(unsigned flag) const { return (flags & flag) == flag; }
};

/// Returns the row of this name, which must exist.
const Row &getRow(llvm::StringRef name);

llvm::ArrayRef<Row> getArithRows();
llvm::ArrayRef<Row> getFloatRows();
llvm::ArrayRef<Row> getMemRefRows();
llvm::ArrayRef<Row> getViewRows();
llvm::ArrayRef<Row> getFuncRows();
llvm::ArrayRef<Row> getScfRows();
llvm::ArrayRef<Row> getParallelRows();
llvm::ArrayRef<Row> getAffineRows();
llvm::ArrayRef<Row> getCfRows();
llvm::ArrayRef<Row> getNestRows();
llvm::ArrayRef<Row> getScopeRows();
llvm::ArrayRef<Row> getSmallTensorRows();
llvm::ArrayRef<Row> getLoopShapeRows();
llvm::ArrayRef<Row> getMotionRows();
llvm::ArrayRef<Row> getLifetimeRows();
llvm::ArrayRef<Row> getDataflowRows();
llvm::ArrayRef<Row> getAlgebraRows();
llvm::ArrayRef<Row> getDegenerateRows();
llvm::ArrayRef<Row> getTensorRows();
llvm::ArrayRef<Row> getTensorSliceRows();
llvm::ArrayRef<Row> getLinalgRows();
llvm::ArrayRef<Row> getNamedLinalgRows();
llvm::ArrayRef<Row> getPackRows();
llvm::ArrayRef<Row> getVectorRows();
llvm::ArrayRef<Row> getVectorReductionRows();
llvm::ArrayRef<Row> getTransferRows();
llvm::ArrayRef<Row> getVectorMemoryRows();
llvm::ArrayRef<Row> getSubByteRows();
llvm::ArrayRef<Row> getSequenceRows();
llvm::ArrayRef<Row> getBufferizationRows();
llvm::ArrayRef<Row> getNumberRows();
llvm::ArrayRef<Row> getGuardedViewRows();
llvm::ArrayRef<Row> getLLVMRows();
llvm::ArrayRef<Row> getTosaRows();
void registerTosa(mlir::DialectRegistry &dialects);
llvm::ArrayRef<Row> getUserRows();
bool hasUserRows(mlir::MLIRContext &context);

} // namespace regionfuzz::gen

#endif // REGIONFUZZ_GENERATORS_CORE_ROW_H

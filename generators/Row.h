//===- Row.h - The table of what can be generated ---------------*- C++ -*-===//

#ifndef REGIONFUZZ_GENERATORS_ROW_H
#define REGIONFUZZ_GENERATORS_ROW_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

namespace mlir {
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
  AllFeatures = (1 << 14) - 1,

  // What the row does, which decides where it can go.
  /// Opens a region and grows code in it.
  Nests = 1 << 16,
  /// Adds blocks to the current region.
  Branches = 1 << 17,
  /// Has effects, but on shared memory only where the place allows them.
  Effects = 1 << 18,
  /// Writes to memory that other iterations of a parallel loop can see.
  Writes = 1 << 19 | Effects,
  /// Leaves an enclosing nest.loop.
  Exits = 1 << 20,
  /// A shape of several ops, which a case can take as its theme.
  Theme = 1 << 21,
  /// As a theme, it keeps other rows from freeing their buffers.
  NeverFrees = 1 << 22,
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
llvm::ArrayRef<Row> getTensorRows();
llvm::ArrayRef<Row> getLoopShapeRows();
llvm::ArrayRef<Row> getMotionRows();
llvm::ArrayRef<Row> getLifetimeRows();
llvm::ArrayRef<Row> getDataflowRows();
llvm::ArrayRef<Row> getAlgebraRows();
llvm::ArrayRef<Row> getDegenerateRows();
llvm::ArrayRef<Row> getUserRows();
bool hasUserRows(mlir::MLIRContext &context);

} // namespace regionfuzz::gen

#endif // REGIONFUZZ_GENERATORS_ROW_H

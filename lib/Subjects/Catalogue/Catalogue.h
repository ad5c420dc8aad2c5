//===- Catalogue.h - The catalogue of upstream passes -----------*- C++ -*-===//

#ifndef REGIONFUZZ_SUBJECTS_STOCKPASSES_H
#define REGIONFUZZ_SUBJECTS_STOCKPASSES_H

#include "lib/Core/Pipeline.h"
#include "regionfuzz/Core/PassRow.h"

namespace regionfuzz {

/// Takes TOSA to ops that the interpreter knows.
inline constexpr llvm::StringLiteral tosaLowering =
    "builtin.module(func.func(tosa-to-linalg-named,tosa-to-linalg,"
    "tosa-to-tensor,tosa-to-arith))";

/// Takes a scalar case to the llvm dialect.
inline constexpr llvm::StringLiteral llvmLowering =
    "expand-strided-metadata,lower-affine,convert-scf-to-cf,convert-to-llvm";

/// Returns the rows of all the tables below.
llvm::ArrayRef<PassRow> getStockRows();

/// The passes that are out of reach, as globs for the most part.
std::vector<PassRow> listUnreachedRows();
/// The passes on any dialect, and those on scalars, loops and buffers.
std::vector<PassRow> listScalarRows();
/// The passes on tensors, linalg and vectors, and bufferization.
std::vector<PassRow> listStructuredRows();
/// The conversions to LLVM and other targets, and the passes that follow them.
std::vector<PassRow> listLoweringRows();
/// The test passes that the stock program may link. They are not in libMLIR.
llvm::ArrayRef<PassRow> getTestPassRows();

/// Preconditions; see PassRow::findUnmetPrecondition.
llvm::StringRef findDeallocation(mlir::ModuleOp module);
llvm::StringRef findEarlyDeallocation(mlir::ModuleOp module);
llvm::StringRef findFloatReduction(mlir::ModuleOp module);
llvm::StringRef findOpenStructLayout(mlir::ModuleOp module);
llvm::StringRef findCastOfNaN(mlir::ModuleOp module);

} // namespace regionfuzz

#endif // REGIONFUZZ_SUBJECTS_STOCKPASSES_H

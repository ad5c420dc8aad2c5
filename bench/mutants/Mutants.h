//===- Mutants.h - Rewrites with one-line mutants ---------------*- C++ -*-===//

#ifndef REGIONFUZZ_BENCH_MUTANTS_MUTANTS_H
#define REGIONFUZZ_BENCH_MUTANTS_MUTANTS_H

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/PatternMatch.h"

namespace mutants {

/// Whether $MUTANT is `name`. It stands for a build with that line changed.
bool isMutant(llvm::StringRef name);

/// A condition that the mutant `name` has dropped.
inline bool guard(llvm::StringRef name, bool condition) {
  return condition || isMutant(name);
}

inline mlir::Value makeInteger(mlir::OpBuilder &builder, mlir::Location loc,
                               mlir::Type type, int64_t number) {
  unsigned width = type.isIndex() ? 64 : type.getIntOrFloatBitWidth();
  return mlir::arith::ConstantOp::create(
      builder, loc,
      builder.getIntegerAttr(type, llvm::APInt(64, number).sextOrTrunc(width)));
}

inline mlir::LogicalResult replace(mlir::PatternRewriter &rewriter,
                                   mlir::Operation *op,
                                   mlir::ValueRange values) {
  rewriter.replaceOp(op, values);
  return mlir::success();
}

template <typename Op, typename... Args>
mlir::LogicalResult replaceWith(mlir::PatternRewriter &rewriter,
                                mlir::Operation *op, Args &&...args) {
  rewriter.replaceOpWithNewOp<Op>(op, std::forward<Args>(args)...);
  return mlir::success();
}

void addFloatPatterns(mlir::RewritePatternSet &patterns);
void addLinalgPatterns(mlir::RewritePatternSet &patterns);
void addLoopPatterns(mlir::RewritePatternSet &patterns);
void addTransferPatterns(mlir::RewritePatternSet &patterns);
void addViewPatterns(mlir::RewritePatternSet &patterns);

} // namespace mutants

#endif // REGIONFUZZ_BENCH_MUTANTS_MUTANTS_H

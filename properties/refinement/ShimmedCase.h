//===- ShimmedCase.h - A case with shims, before and after ------*- C++ -*-===//

#ifndef REGIONFUZZ_PROPERTIES_REFINEMENT_SHIMMEDCASE_H
#define REGIONFUZZ_PROPERTIES_REFINEMENT_SHIMMEDCASE_H

#include "properties/refinement/Boundary.h"
#include "regionfuzz/Core/Trial.h"
#include "regionfuzz/Interpreter/Interpreter.h"

namespace regionfuzz {

class ShimmedCase;

/// A module and what the subject made of it.
struct Modules {
  Modules(mlir::ModuleOp before, mlir::ModuleOp after)
      : original(before), result(after), boundary(before, after) {}

  interp::Interpreter original, result;
  Boundary boundary;
};

/// The functions that stand for one entry: itself and its twin, or its shims.
struct Pair {
  interp::Outcome run(bool isResult, const interp::Input &input,
                      const interp::RunOptions &options) const;

  Modules *modules = nullptr;
  mlir::FunctionOpInterface before = nullptr, after = nullptr;
  /// Null if the entry is called directly.
  const ShimmedCase *shimmed = nullptr;
};

/// Adds shims (see Shim.h) to a copy of a case, and runs the subject on it.
class ShimmedCase {
public:
  /// `path` leads to the module of `entries`, by the positions among modules.
  /// All arguments must outlive the object.
  ShimmedCase(const Trial &trial, llvm::ArrayRef<unsigned> path,
              llvm::ArrayRef<mlir::FunctionOpInterface> entries,
              const Boundary &boundary, bool callsEntries = true);

  /// Fails if there is no shim for `entry`, or the subject refused it.
  std::optional<Pair> getPair(mlir::FunctionOpInterface entry);

  /// Whether the subject treats `entry` otherwise now that a shim calls it: it
  /// keeps the entry, or it drops the shim too.
  bool keepsEntryOrDropsShim(mlir::FunctionOpInterface entry) const;

  /// Returns whether the shim of `pair` goes wrong even without its entry.
  bool isShimMiscompiled(const Pair &pair, const interp::Input &input,
                         const interp::RunOptions &options) const;

private:
  const Trial &trial;
  llvm::ArrayRef<unsigned> path;
  const Boundary &boundary;
  mlir::OwningOpRef<mlir::ModuleOp> before, after;
  std::optional<Modules> modules;
  /// By entry of the case.
  llvm::DenseMap<mlir::Operation *, mlir::FunctionOpInterface> shims;
};

} // namespace regionfuzz

#endif // REGIONFUZZ_PROPERTIES_REFINEMENT_SHIMMEDCASE_H

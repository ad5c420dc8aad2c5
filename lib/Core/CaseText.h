//===- CaseText.h - Parsing and printing modules ----------------*- C++ -*-===//

#ifndef REGIONFUZZ_CORE_CASETEXT_H
#define REGIONFUZZ_CORE_CASETEXT_H

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/Diagnostics.h"
#include "mlir/IR/OwningOpRef.h"

namespace regionfuzz {

/// Keeps the first error that is emitted while it lives, and drops the rest.
class FirstError {
public:
  explicit FirstError(mlir::MLIRContext *context);

  std::string message;
  std::optional<mlir::Location> location;

private:
  mlir::ScopedDiagnosticHandler handler;
};

/// Reads text or bytecode, and does not verify it. Returns null after an error.
mlir::OwningOpRef<mlir::ModuleOp> parseUnverified(llvm::StringRef bytes,
                                                  mlir::MLIRContext *context);

bool verifiesQuietly(mlir::Operation *op);

/// These two need a module that verifies.
std::string toCustomText(mlir::ModuleOp module, bool withLocations = false);
/// Custom syntax where that parses back and prints the same, else generic form.
std::string toFaithfulText(mlir::ModuleOp module);

std::string toGenericText(mlir::ModuleOp module);

/// Gives each value the use-list order that it has after parsing. A clone has
/// another, under which some passes do not behave as they do in mlir-opt.
void orderUsesAsParsed(mlir::ModuleOp module);

/// Leaks `module`. Destroying broken IR would write to freed memory.
void abandon(mlir::OwningOpRef<mlir::ModuleOp> &module);

/// Spells, inside the strings of `text`, what lit, FileCheck or
/// --split-input-file would act on with escapes. The IR stays the same.
std::string escapeDirectives(llvm::StringRef text);

/// A named op of linalg holds a body and maps that follow from its name, types
/// and attributes, and that custom syntax leaves out. If an edit makes them
/// disagree, the op still verifies, but its meaning is open. `module` must
/// verify.
bool namedOpsAreAsParsed(mlir::ModuleOp module);

bool holdsUnregisteredOp(mlir::Operation *root);

/// Counts every op but the module itself.
unsigned countOps(mlir::ModuleOp module);

/// Whether `location` is a place in some text, and not made from identities.
bool isFromParser(mlir::Location location);

/// Replaces the number of each op that `describe` has named in `message` by the
/// text of that op in `original`, which has its identities.
std::string quoteOps(llvm::StringRef message, mlir::ModuleOp original);

/// Strips from a diagnostic what differs between two cases of one fault: the
/// op that it starts with, numbers, and quoted types and names.
std::string normalizeDiagnostic(llvm::StringRef message);

} // namespace regionfuzz

#endif // REGIONFUZZ_CORE_CASETEXT_H

//===- LoweringPasses.cpp - The way to the llvm dialect -------------------===//

#include "lib/Shim/Standalone.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

using namespace mlir;

std::string regionfuzz::chooseLoweringPasses(ArrayRef<ModuleOp> modules,
                                             bool verifiesAtRunTime) {
  // The names of ops and of their dialects.
  llvm::StringSet<> uses;
  bool hasLayouts = false, hasBranches = false;
  auto note = [&](Operation *op) {
    // The last conversion handles the printing of a scalar.
    if (op->getName().getStringRef() == "vector.print")
      return;
    uses.insert(op->getName().getStringRef());
    uses.insert(op->getName().getDialectNamespace());
    hasBranches |= op->getNumSuccessors() != 0;
    for (Type type : op->getResultTypes()) {
      if (isa<TensorType>(type))
        uses.insert("tensor");
      hasLayouts |=
          isa<MemRefType>(type) && !cast<MemRefType>(type).isStrided();
    }
  };
  for (ModuleOp module : modules)
    module.walk(note);
  bool hasTensors = uses.contains("tensor"),
       hasVectors = uses.contains("vector") ||
                    uses.contains("affine.vector_load") ||
                    uses.contains("affine.vector_store");
  // The analysis misses conflicts across blocks, and refuses many uses of
  // the ops of bufferization.
  bool canAnalyse = !hasBranches && !uses.contains("bufferization");
  bool hasBuffers = hasTensors || uses.contains("bufferization");
  const std::pair<bool, StringRef> stages[] = {
      {hasLayouts, "normalize-memrefs"},
      {verifiesAtRunTime, "generate-runtime-verification"},
      {uses.contains("vector.multi_reduction"),
       "func.func(lower-vector-multi-reduction)"},
      {uses.contains("vector.mask"), "func.func(lower-vector-mask)"},
      {hasTensors, "convert-elementwise-to-linalg"},
      {hasTensors && canAnalyse,
       "one-shot-bufferize{allow-return-allocs-from-loops "
       "bufferize-function-boundaries}"},
      // Without the analysis, the pass crashes on calls.
      {hasTensors && !canAnalyse,
       "inline{default-pipeline=''},one-shot-bufferize{copy-before-write "
       "allow-return-allocs-from-loops bufferize-function-boundaries}"},
      {uses.contains("bufferization.dealloc"),
       "bufferization-lower-deallocations"},
      {hasBuffers, "convert-bufferization-to-memref"},
      {hasTensors || uses.contains("linalg"), "convert-linalg-to-loops"},
      {uses.contains("memref.realloc"), "expand-realloc"},
      {hasVectors, "convert-vector-to-scf{full-unroll}"},
      {true, "lower-affine"},
      // Affine ops and transfers have no such checks until they are lowered.
      {verifiesAtRunTime, "generate-runtime-verification"},
      {true, "scf-forall-to-for,expand-strided-metadata,"
             "affine-expand-index-ops,lower-affine"},
      {uses.contains("complex"), "convert-complex-to-standard"},
      {uses.contains("math.ipowi"), "convert-math-to-funcs"},
      {uses.contains("memref.atomic_rmw") || uses.contains("memref.reshape"),
       "memref-expand"},
      {true, "convert-scf-to-cf"},
      {hasVectors, "convert-vector-to-llvm{force-32bit-vector-indices=false}"},
      {uses.contains("math") || uses.contains("complex") ||
           uses.contains("linalg"),
       "convert-math-to-llvm,convert-math-to-libm"},
      {true, "convert-to-llvm,reconcile-unrealized-casts"}};
  SmallVector<StringRef> passes;
  for (auto [isNeeded, stage] : stages)
    if (isNeeded)
      passes.push_back(stage);
  return llvm::join(passes, ",");
}

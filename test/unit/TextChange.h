//===- TextChange.h - A transform that edits the text -----------*- C++ -*-===//

#ifndef REGIONFUZZ_TEST_UNIT_TEXTCHANGE_H
#define REGIONFUZZ_TEST_UNIT_TEXTCHANGE_H

#include "mlir/Parser/Parser.h"
#include "mlir/Pass/PassRegistry.h"
#include "regionfuzz/Harness/Harness.h"

namespace regionfuzz {

/// A transform that replaces some text of the printed module, and then runs a
/// pipeline.
struct Change {
  std::string from = {}, to = {}, pipeline = {};
  Promises promises = {};
};

inline mlir::LogicalResult apply(const Change &change, mlir::ModuleOp module) {
  std::string text;
  llvm::raw_string_ostream(text) << module;
  size_t position = text.find(change.from);
  if (position == std::string::npos)
    return mlir::failure();
  text.replace(position, change.from.size(), change.to);
  auto changed =
      mlir::parseSourceString<mlir::ModuleOp>(text, module.getContext());
  if (!changed)
    return mlir::failure();
  module.getBodyRegion().takeBody(changed->getBodyRegion());
  mlir::PassManager manager(module.getContext());
  return mlir::success(
      mlir::succeeded(mlir::parsePassPipeline(change.pipeline, manager)) &&
      mlir::succeeded(manager.run(module)));
}

/// Returns "holds", or the status and its rule.
inline std::string judge(const std::string &ir, const Change &change) {
  Harness harness;
  harness.addTransform(
      "change", [&](mlir::ModuleOp module) { return apply(change, module); },
      change.promises);
  Verdict verdict = harness.check({"change", "", ir}).verdict;
  if (verdict.status == Verdict::Status::Holds)
    return "holds";
  return (verdict.isViolated() ? "violated: " : "inconclusive: ") +
         verdict.rule;
}

inline constexpr const char *differs =
    "violated: the result computes something else";

} // namespace regionfuzz

#endif // REGIONFUZZ_TEST_UNIT_TEXTCHANGE_H

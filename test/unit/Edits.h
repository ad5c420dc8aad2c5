//===- Edits.h - Checking an edit by its input and output -------*- C++ -*-===//

#ifndef REGIONFUZZ_TEST_UNIT_EDITS_H
#define REGIONFUZZ_TEST_UNIT_EDITS_H

#include "lib/Core/CaseText.h"
#include "lib/Reduce/Edits/Edits.h"
#include "regionfuzz/Harness/Harness.h"
#include "llvm/ADT/StringExtras.h"
#include <gtest/gtest.h>

namespace regionfuzz {

class Edits : public testing::Test {
protected:
  using Kind = std::function<void(mlir::ModuleOp, shrink::Edits &)>;

  /// Whether one of the edits of `kind` turns `input` into `expected`.
  testing::AssertionResult gives(const Kind &kind, llvm::StringRef input,
                                 llvm::StringRef expected) {
    std::vector<std::string> outputs = applyEach(kind, input);
    if (llvm::is_contained(outputs, toCustomText(*parse(expected))))
      return testing::AssertionSuccess();
    return testing::AssertionFailure() << "the edits give:\n"
                                       << llvm::join(outputs, "\n");
  }

  /// Returns the result of each edit that leaves valid IR.
  std::vector<std::string> applyEach(const Kind &kind, llvm::StringRef input) {
    std::vector<std::string> outputs;
    for (size_t index = 0;; ++index) {
      mlir::OwningOpRef<mlir::ModuleOp> module = parse(input);
      shrink::Edits edits;
      kind(*module, edits);
      if (index >= edits.size())
        return outputs;
      if (edits[index]() && verifiesQuietly(*module))
        outputs.push_back(toCustomText(*module));
    }
  }

private:
  mlir::OwningOpRef<mlir::ModuleOp> parse(llvm::StringRef text) {
    FirstError error(&context);
    mlir::OwningOpRef<mlir::ModuleOp> module = parseUnverified(text, &context);
    if (module && verifiesQuietly(*module))
      return module;
    ADD_FAILURE() << "not valid: " << error.message << '\n' << text.str();
    return mlir::ModuleOp::create(mlir::UnknownLoc::get(&context));
  }

  void SetUp() override { context.allowUnregisteredDialects(); }

  Harness harness;
  mlir::MLIRContext context{harness.getRegistry().getDialects(),
                            mlir::MLIRContext::Threading::DISABLED};
};

} // namespace regionfuzz

#endif // REGIONFUZZ_TEST_UNIT_EDITS_H

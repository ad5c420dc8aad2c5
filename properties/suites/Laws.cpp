//===- Laws.cpp - A RapidCheck test of one law ----------------------------===//

#include "properties/suites/Laws.h"
#include "mlir/Parser/Parser.h"
#include "regionfuzz/Core/Identity.h"
#include <gtest/gtest.h>

using namespace mlir;
using namespace regionfuzz;

void laws::Sample::classify(bool isMember, StringRef name) {
  if (!isMember)
    return;
  ++counts[name];
  RC_TAG(name.str());
}

void laws::Sample::classifyByOps(ArrayRef<StringRef> names) {
  for (StringRef name : names) {
    WalkResult search = module.walk([&](Operation *op) {
      return WalkResult(failure(op->getName().getStringRef() == name));
    });
    classify(search.wasInterrupted(), name);
  }
}

void laws::checkLaw(const std::string &subject, ArrayRef<StringRef> needed,
                    function_ref<void(Sample &)> law) {
  Harness harness;
  // The harness forks, so there must be no other thread.
  MLIRContext context(harness.getRegistry().getDialects(),
                      MLIRContext::Threading::DISABLED);
  context.allowUnregisteredDialects();
  llvm::StringMap<unsigned> counts;
  const testing::TestInfo *test =
      testing::UnitTest::GetInstance()->current_test_info();
  ASSERT_TRUE(rc::check(subject + ": " + test->name(), [&] {
    Case drawn = *cases(harness, subject);
    OwningOpRef<ModuleOp> module =
        parseSourceString<ModuleOp>(drawn.ir, &context);
    RC_ASSERT(bool(module));
    assignIdentities(*module);
    Sample sample(*module, counts);
    law(sample);
  }));
  for (StringRef name : needed)
    EXPECT_NE(counts.lookup(name), 0U)
        << "no case is of the class " << name.str();
}

std::string laws::print(Operation *op) {
  std::string text;
  llvm::raw_string_ostream stream(text);
  op->print(stream, OpPrintingFlags().printGenericOpForm());
  return text;
}

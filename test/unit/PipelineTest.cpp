//===- PipelineTest.cpp - Pipelines and diagnostics as text ---------------===//

#include "lib/Core/Pipeline.h"
#include "lib/Core/CaseText.h"
#include <gtest/gtest.h>

using namespace regionfuzz;

static std::string respell(llvm::StringRef text) {
  llvm::Expected<Pipeline> pipeline = Pipeline::parse(text);
  return pipeline ? pipeline->str() : toString(pipeline.takeError());
}

TEST(Pipeline, CompletesShortForms) {
  EXPECT_EQ(respell("cse"), "builtin.module(cse)");
  EXPECT_EQ(respell("func.func(cse), func.func(sccp)"),
            "builtin.module(func.func(cse,sccp))");
}

TEST(Pipeline, KeepsBracketsInsideOptions) {
  EXPECT_EQ(respell("inline{pipelines={a(b),c}  limit=2}"),
            "builtin.module(inline{pipelines={a(b),c} limit=2})");
}

TEST(Pipeline, NamesWhatIsUnbalanced) {
  EXPECT_EQ(respell("func.func(cse"),
            "unbalanced '(' in the pipeline 'func.func(cse'");
}

TEST(Diagnostics, LoseWhatVariesBetweenCases) {
  EXPECT_EQ(normalizeDiagnostic(
                "'arith.addi' op operand #1 must be index, but got 'i8'"),
            "operand #_ must be index, but got _");
}

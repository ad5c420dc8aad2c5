//===- CatalogueTest.cpp - Passes as subjects, and a registry's tables ----===//

#include "lib/Subjects/Catalogue/Catalogue.h"
#include "lib/Compatibility/Compatibility.h"
#include "lib/Core/CaseText.h"
#include "lib/Executor/Executor.h"
#include "lib/Subjects/PassRegistration.h"
#include "lib/Subjects/PassSubjects.h"
#include "regionfuzz/Generators/Rows.h"
#include "regionfuzz/Harness/Harness.h"
#include "regionfuzz/Interpreter/CustomOp.h"
#include <gtest/gtest.h>

using namespace mlir;
using namespace regionfuzz;
using Names = std::vector<std::string>;

TEST(Registration, GivesValuesToAllButStrings) {
  std::vector<RegisteredPass> passes = parsePassList(R"(Passes:
  --plain                 -   Has no options
  --rich                  -   Has - many
    --flag                - A switch
    --mode=<value>        - An enum
    =fast                 -   Fast
    =exact                -   Exact
    --path=<string>       - A file
    --size=<uint>         - A number
    -l <string>           - A letter
)");
  ASSERT_EQ(passes.size(), 2U);
  EXPECT_TRUE(passes[0].options.empty());
  EXPECT_EQ(passes[1].summary, "Has - many");
  ASSERT_EQ(passes[1].options.size(), 5U);
  EXPECT_EQ(passes[1].options[0].values, (Names{"true", "false"}));
  EXPECT_EQ(passes[1].options[1].values, (Names{"fast", "exact"}));
  EXPECT_EQ(passes[1].options[2].values, Names());
  EXPECT_EQ(passes[1].options[3].name, "size");
  EXPECT_FALSE(passes[1].options[3].values.empty());
  EXPECT_EQ(passes[1].options[4].values, Names());
}

TEST(Catalogue, HasNoRowWithoutItsPass) {
  if (!hasWholeCatalogue)
    GTEST_SKIP() << "the catalogue names passes of a later MLIR";
  Harness harness;
  // Only the stock program has the test passes; see test-passes.test.
  for (const PassRow &row : getStockRows().drop_back(getTestPassRows().size()))
    if (row.outOfReach.empty())
      EXPECT_TRUE(harness.getRegistry().findSubject("mlir/" + row.name))
          << row.name;
}

TEST(Catalogue, DrawsOnlyPipelinesThatMLIRAccepts) {
  Harness harness;
  Random random(0);
  for (const Subject &subject : harness.getRegistry().getSubjects())
    for (int draw = 0; draw < 20 && subject.getInfo().outOfReach.empty();
         ++draw)
      if (std::string pipeline = subject.choosePipeline(random);
          !pipeline.empty())
        EXPECT_EQ(toString(Executor::get({}).complete(pipeline).takeError()),
                  "");
}

TEST(Catalogue, DrawsTheOptionsThatNoRowNames) {
  Harness harness;
  const Subject &subject =
      *harness.getRegistry().findSubject("mlir/canonicalize");
  Random random(0);
  std::string all;
  for (int draw = 0; draw < 100; ++draw)
    all += subject.choosePipeline(random);
  EXPECT_TRUE(StringRef(all).contains("max-iterations="));
  EXPECT_FALSE(StringRef(all).contains("test-convergence"));
  EXPECT_FALSE(StringRef(all).contains("disable-patterns"));
}

/// MLIR's lowering of this case with a narrow index drops the high bits.
static constexpr StringLiteral wideIndex = R"(
  func.func @f(%x: i64) -> i64 {
    %i = index.casts %x : i64 to index
    %c = index.constant 40000
    %p = index.mul %c, %c
    %q = index.mul %p, %c
    %s = index.add %q, %i
    %r = index.casts %s : index to i64
    return %r : i64
  })";

TEST(Catalogue, ComparesNoResultsUnderAnOptionThatChangesMeaning) {
  auto check = [](Harness &harness, StringRef width) {
    return harness.check(
        {"pipeline",
         ("builtin.module(convert-index-to-llvm{index-bitwidth=" + width + "})")
             .str(),
         wideIndex.str()});
  };
  Harness stock;
  EXPECT_EQ(check(stock, "64").verdict.status, Verdict::Status::Holds);
  Judgement narrow = check(stock, "32");
  EXPECT_TRUE(narrow.changed && narrow.verdict.isInconclusive());
  EXPECT_TRUE(StringRef(narrow.verdict.rule).contains("index-bitwidth"));

  Harness strict;
  strict.getRegistry().addPassRow({.name = "convert-index-to-llvm"});
  EXPECT_TRUE(check(strict, "32").verdict.isViolated());
}

TEST(Tables, BelongToOneRegistry) {
  Harness extended, plain;
  Registry &registry = extended.getRegistry();
  registry.addRow("own.seven", [](Site &site) {
    OpBuilder &builder = site.getBuilder();
    site.offer(builder
                   .create(builder.getUnknownLoc(),
                           builder.getStringAttr("own.seven"), {},
                           builder.getI32Type())
                   ->getResult(0));
  });
  registry.defineOp("own.seven", [](interp::Step &step) {
    step.setResult(0, interp::Scalar::known(7));
  });
  auto fold = [](ModuleOp module) {
    module.walk([](Operation *op) {
      if (op->getName().getStringRef() == "own.seven") {
        IRRewriter rewriter(op);
        rewriter.replaceOpWithNewOp<arith::ConstantIntOp>(op, 7, 32);
      }
    });
    return success();
  };
  extended.addTransform("fold", fold);
  plain.addTransform("fold", fold);

  unsigned withOp = 0, refusedWithoutMeaning = 0;
  for (uint64_t seed = 0; seed < 20; ++seed) {
    EXPECT_FALSE(StringRef(plain.generate("fold", seed).ir).contains("own."));
    Case generated = extended.generate("fold", seed);
    withOp += StringRef(generated.ir).contains("own.seven");
    EXPECT_FALSE(extended.check(generated).verdict.isViolated());
    // There it is an external call, which must not go away.
    refusedWithoutMeaning += plain.check(generated).verdict.isViolated();
  }
  EXPECT_GT(withOp, 0U);
  EXPECT_GT(refusedWithoutMeaning, 0U);
}

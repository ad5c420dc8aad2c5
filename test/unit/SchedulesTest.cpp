//===- SchedulesTest.cpp - Drawing, judging and shrinking scripts ---------===//

#include "lib/Subjects/Schedules/Schedules.h"
#include "lib/Core/Compare.h"
#include "lib/Core/Script.h"
#include "test/unit/Edits.h"

using namespace mlir;
using namespace regionfuzz;

namespace {
class Schedules : public testing::Test {
protected:
  OwningOpRef<ModuleOp> parse(StringRef text) {
    FirstError error(&context);
    OwningOpRef<ModuleOp> module = parseUnverified(text, &context);
    EXPECT_TRUE(module && verifiesQuietly(*module)) << error.message;
    return module;
  }

  Harness harness;
  const Registry &registry = harness.getRegistry();
  MLIRContext context{registry.getDialects(), MLIRContext::Threading::DISABLED};
};
using ScheduleEdits = regionfuzz::Edits;
} // namespace

/// A product of matrices with `rows` rows, and a script with `steps` on %op.
static std::string withScript(StringRef steps, StringRef rows = "4") {
  return llvm::formatv(R"(
    !op = !transform.any_op
    func.func @f(%a: tensor<{1}x6xi32>, %b: tensor<6x2xi32>,
                 %c: tensor<{1}x2xi32>) -> tensor<{1}x2xi32> {{
      %r = linalg.matmul ins(%a, %b : tensor<{1}x6xi32>, tensor<6x2xi32>)
                         outs(%c : tensor<{1}x2xi32>) -> tensor<{1}x2xi32>
      return %r : tensor<{1}x2xi32>
    }
    module attributes {{transform.with_named_sequence} {{
      transform.named_sequence @__transform_main(%root: !op {{transform.readonly}) {{
        %op = transform.structured.match ops{{["linalg.matmul"]} in %root
            : (!op) -> !op
        {0}
        transform.yield
      }
    })",
                       steps, rows);
}

TEST_F(Schedules, AreValidForEachSubjectAndStayOncePinned) {
  unsigned subjects = 0, withSteps = 0;
  for (const Subject &subject : registry.getSubjects()) {
    const SubjectInfo &info = subject.getInfo();
    if (!StringRef(info.name).contains("transform") || !info.outOfReach.empty())
      continue;
    bool hasSteps = false;
    for (uint64_t seed = 0; seed < (info.shapes.empty() ? 300 : 12); ++seed) {
      OwningOpRef<ModuleOp> module = registry.getGenerator().generate(
          context, {seed, 48, info.profile, info.shapes});
      Random random(seed);
      subject.pinArguments(*module, random);
      ASSERT_TRUE(verifiesQuietly(*module)) << info.name;
      hasSteps |= !listSteps(*module).empty();
      unsigned ops = countOps(*module);
      subject.pinArguments(*module, random);
      EXPECT_EQ(countOps(*module), ops);
    }
    ++subjects;
    withSteps += hasSteps;
  }
  EXPECT_GT(withSteps, subjects * 3 / 4);
}

TEST_F(Schedules, AreExemptOnlyWhereAPreconditionIsBroken) {
  auto isExempt = [&](StringRef steps, StringRef rows = "4") {
    return !findUnmetStepPrecondition(*parse(withScript(steps, rows))).empty();
  };
  auto inParallel = [](StringRef sizes) {
    return ("%t:2 = transform.structured.tile_using_forall %op tile_sizes " +
            sizes + " : (!op) -> (!op, !op)")
        .str();
  };
  EXPECT_FALSE(isExempt(inParallel("[2, 1, 0]")));
  EXPECT_TRUE(isExempt(inParallel("[2, 0, 3]")));

  StringRef vectorize =
      "transform.structured.vectorize %op vector_sizes [4, 2, 6] : !op";
  EXPECT_FALSE(isExempt(vectorize));
  EXPECT_TRUE(isExempt(vectorize, "?"));
  auto afterTiling = [](StringRef size) {
    return ("%t:2 = transform.structured.tile_using_for %op tile_sizes [" +
            size +
            "] : (!op) -> (!op, !op)\n"
            "transform.structured.vectorize %t#0 vector_sizes [4, 2, 6] : !op")
        .str();
  };
  EXPECT_FALSE(isExempt(afterTiling("4"), "?"));
  EXPECT_TRUE(isExempt(afterTiling("5"), "?"));

  auto padWith = [](StringRef value) {
    return llvm::formatv(
               "%p:3 = transform.structured.pad %op pad_to_multiple_of [4] "
               "{{padding_dimensions = [2], padding_values = [{0}, {0}, {0}]} "
               ": (!op) -> (!op, !op, !op)",
               value)
        .str();
  };
  EXPECT_FALSE(isExempt(padWith("0 : i32")));
  EXPECT_TRUE(isExempt(padWith("1 : i32")));
}

TEST_F(Schedules, KeepPayloadOpsOutWhenTheCaseIsMutated) {
  std::string text =
      withScript("%g = transform.structured.generalize %op : (!op) -> !op");
  OwningOpRef<ModuleOp> original = parse(text);
  for (uint64_t seed = 0; seed < 200; ++seed) {
    OwningOpRef<ModuleOp> module = original->clone();
    registry.getGenerator().mutate(*module, *original, {seed});
    ASSERT_TRUE(isSameIR(findEntryPoint(*module), findEntryPoint(*original)));
    ScriptsSetAside scripts(*module);
    module->walk([](Operation *op) { EXPECT_FALSE(isScript(op)); });
  }
}

static std::string tile(StringRef sizes, unsigned loops,
                        StringRef handle = "%op") {
  return llvm::formatv(
      "%t:{0} = transform.structured.tile_using_for {1} tile_sizes {2} "
      ": (!op) -> ({3})",
      loops + 1, handle, sizes,
      llvm::join(SmallVector<StringRef>(loops + 1, "!op"), ", "));
}

TEST_F(ScheduleEdits, SkipAStep) {
  std::string first =
      "%g = transform.structured.generalize %op : (!op) -> !op\n";
  std::string both = withScript(first + tile("[2]", 1, "%g"));
  EXPECT_TRUE(gives(shrink::shrinkSchedule, both, withScript(first)));
  EXPECT_TRUE(gives(shrink::shrinkSchedule, both, withScript(tile("[2]", 1))));
}

TEST_F(ScheduleEdits, ShrinkTileSizesAndDropTheirLoops) {
  std::string input = withScript(tile("[4, 3] interchange = [1, 0]", 2));
  for (const std::string &smaller :
       {tile("[2, 3] interchange = [1, 0]", 2),
        tile("[0, 3] interchange = [1, 0]", 1), tile("[4, 3]", 2)})
    EXPECT_TRUE(gives(shrink::shrinkSchedule, input, withScript(smaller)));
}

TEST_F(ScheduleEdits, DropFlagsAndShrinkFactors) {
  auto split = [](StringRef attributes) {
    return withScript(("%s:4 = transform.structured.split_reduction %op {" +
                       attributes + "} : (!op) -> (!op, !op, !op, !op)")
                          .str());
  };
  std::string input = split("split_factor = 3, use_alloc");
  EXPECT_TRUE(gives(shrink::shrinkSchedule, input, split("split_factor = 3")));
  EXPECT_TRUE(gives(shrink::shrinkSchedule, input,
                    split("split_factor = 2, use_alloc")));
}

TEST_F(ScheduleEdits, LeaveThePayloadAlone) {
  std::vector<std::string> outputs =
      applyEach(shrink::shrinkSchedule, withScript(tile("[4, 3]", 2)));
  EXPECT_FALSE(outputs.empty());
  for (StringRef output : outputs)
    EXPECT_TRUE(output.contains("= linalg.matmul ins") &&
                output.contains("@__transform_main"));
}

//===- GeneratorsTest.cpp - Cases are valid, and repeat -------------------===//

#include "generators/Generators.h"
#include "lib/Core/CaseText.h"
#include "lib/Core/Compare.h"
#include "mlir/AsmParser/AsmParser.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/Support/DebugStringHelper.h"
#include "regionfuzz/Harness/Harness.h"
#include <gtest/gtest.h>

using namespace mlir;
using namespace regionfuzz;

namespace {
struct Generators : testing::Test {
  OwningOpRef<ModuleOp> generate(const Recipe &recipe) {
    return registry.getGenerator().generate(context, recipe);
  }

  Harness harness;
  const Registry &registry = harness.getRegistry();
  MLIRContext context{registry.getDialects(), MLIRContext::Threading::DISABLED};
};
} // namespace

TEST_F(Generators, KnowEachShapeThatASubjectAsksFor) {
  Random random(0);
  unsigned shapes = 0;
  for (const Subject &subject : registry.getSubjects())
    for (const std::string &shape :
         subject.chooseShapes(subject.choosePipeline(random))) {
      ++shapes;
      EXPECT_TRUE(isKnownShape(shape)) << shape;
      for (uint64_t seed = 0; seed < 20; ++seed)
        EXPECT_TRUE(verifiesQuietly(*generate({seed, 64, "full", {shape}})))
            << shape << ", seed " << seed;
    }
  EXPECT_GT(shapes, 20U);
}

TEST_F(Generators, FinishALeadingNestThatStartsWithAUserOfConstants) {
  for (uint64_t seed = 0; seed < 3000; ++seed)
    EXPECT_TRUE(
        verifiesQuietly(*generate({seed, 32, "stock", {"leading-nest"}})));
}

/// This case converts a value for a payload that it perturbs.
TEST_F(Generators, UseNoValueOfAPayloadOutsideIt) {
  EXPECT_TRUE(verifiesQuietly(*generate({85430, 64, "structured"})));
}

/// Builders do not verify a type, and an ill-formed one parses back as another.
TEST_F(Generators, MakeOnlyTypesThatParseBack) {
  for (uint64_t seed = 0; seed < 400; ++seed)
    generate({seed, 64, "full", {"views"}})->walk([&](Operation *op) {
      for (Type type : op->getResultTypes())
        EXPECT_EQ(parseType(debugString(type), &context), type) << seed;
    });
}

TEST_F(Generators, AreAFunctionOfTheSeed) {
  for (uint64_t seed = 0; seed < 100; ++seed) {
    std::string text = toGenericText(*generate({seed}));
    EXPECT_NE(text, toGenericText(*generate({seed + 1})));
    EXPECT_EQ(text, toGenericText(*generate({seed})));
  }
}

TEST_F(Generators, KeepToUpstreamDialectsInTheStockProfile) {
  auto countNested = [&](const std::string &profile) {
    unsigned count = 0;
    for (uint64_t seed = 0; seed < 300; ++seed)
      count += StringRef(toGenericText(*generate({seed, 64, profile})))
                   .contains("\"nest.");
    return count;
  };
  EXPECT_EQ(countNested("stock"), 0U);
  EXPECT_GT(countNested("full"), 100U);
}

TEST_F(Generators, KeepScalarAndStructuredCasesApart) {
  auto count = [&](const std::string &profile, auto matches) {
    unsigned cases = 0;
    for (uint64_t seed = 0; seed < 500; ++seed)
      cases += generate({seed, 64, profile})
                   ->walk([&](Operation *op) {
                     return WalkResult(failure(matches(op)));
                   })
                   .wasInterrupted();
    return cases;
  };
  auto isOneOf = [](std::vector<StringRef> dialects) {
    return [=](Operation *op) {
      return llvm::is_contained(dialects, op->getName().getDialectNamespace());
    };
  };
  auto isBeyondScalars =
      isOneOf({"linalg", "vector", "bufferization", "math", "complex"});
  EXPECT_EQ(count("scalar", isBeyondScalars), 0U);
  EXPECT_EQ(count("structured", isOneOf({"nest"})), 0U);
  EXPECT_EQ(count("structured",
                  isOneOf({"tensor", "linalg", "vector", "bufferization"})),
            500U);
  for (const char *mixed : {"stock", "full"}) {
    EXPECT_GT(count(mixed, isBeyondScalars), 50U);
    EXPECT_LT(count(mixed, isBeyondScalars), 250U);
  }
}

TEST_F(Generators, MakeAboutTheOpsThatAreAskedFor) {
  unsigned ops = countOps(*generate({1, 5000}));
  EXPECT_GT(ops, 4000U);
  EXPECT_LT(ops, 6000U);
}

TEST_F(Generators, MutateNoUseOutOfTheGraphOfItsValue) {
  const char *graph = R"(
    func.func @f(%x: i32) {
      nest.graph {
        %early = arith.addi %late, %x : i32
        %late = arith.muli %x, %x : i32
        nest.yield
      }
      return
    })";
  unsigned changed = 0;
  for (uint64_t seed = 0; seed < 500; ++seed) {
    OwningOpRef<ModuleOp> module = parseUnverified(graph, &context);
    registry.getGenerator().mutate(*module, nullptr, {seed});
    changed += !isSameIR(*module, *parseUnverified(graph, &context));
    module->walk([&](Operation *op) {
      for (Value value : op->getOperands())
        EXPECT_TRUE(value.getParentRegion()->isAncestor(op->getParentRegion()))
            << "seed " << seed;
    });
  }
  EXPECT_GT(changed, 250U);
}

TEST_F(Generators, AreValidAndRepeatUnderAnyBiases) {
  std::vector<Choice> choices;
  for (uint64_t seed = 0; seed < 300; ++seed)
    registry.getGenerator().generateWithChoices(context, {seed}, choices);
  llvm::sort(choices);
  choices.erase(llvm::unique(choices), choices.end());
  for (uint64_t seed = 0; seed < 1000; ++seed) {
    Recipe recipe = {seed, 64, seed % 2 ? "structured" : "full"};
    Random random(seed);
    for (Choice choice : choices)
      if (random.oneIn(4))
        recipe.biases.push_back({choice, random.pick({0.125F, 2.0F, 16.0F})});
    OwningOpRef<ModuleOp> first = generate(recipe), second = generate(recipe);
    ASSERT_TRUE(verifiesQuietly(*first) && verifiesQuietly(*second)) << seed;
    ASSERT_EQ(toGenericText(*first), toGenericText(*second));
  }
}

TEST_F(Generators, MakeVariationsThatVerifyAndRepeat) {
  unsigned changed = 0;
  for (uint64_t seed = 0; seed < 2000; ++seed) {
    Recipe recipe = {seed, 64, seed % 2 ? "structured" : "full"};
    std::string plain = toGenericText(*generate(recipe));
    recipe.variations = {{seed, seed * 7}, {~seed, seed * 13}};
    OwningOpRef<ModuleOp> first = generate(recipe), second = generate(recipe);
    // The verifier of linalg leaves an attribute behind.
    ASSERT_TRUE(verifiesQuietly(*first) && verifiesQuietly(*second)) << seed;
    ASSERT_EQ(toGenericText(*first), toGenericText(*second));
    changed += toGenericText(*first) != plain;
  }
  EXPECT_GT(changed, 1600U);
}

TEST_F(Generators, VaryNothingThatVerifiersTakeOnTrust) {
  auto isImplied = [](Operation &op) {
    return op.getParentOp()->getName().getStringRef() == "linalg.matmul";
  };
  unsigned sites = 0;
  for (uint64_t seed = 0; seed < 600; ++seed) {
    Recipe recipe = {
        seed, 32, "structured", {"linalg.matmul", "vector.transpose"}};
    uint64_t number = 0;
    generate(recipe)->walk<WalkOrder::PreOrder>([&](Operation *op) {
      if (number != 0 && (isImplied(*op) || isa<vector::TransposeOp>(op)))
        recipe.variations = {{seed, number}};
      number += 1;
    });
    if (recipe.variations.empty())
      continue;
    ++sites;
    // The last op of a body is its terminator, and the one before computes.
    recipe.variations.push_back({~seed, recipe.variations[0].op - 1});
    generate(recipe)->walk([&](Operation *op) {
      if (auto transpose = dyn_cast<vector::TransposeOp>(op))
        EXPECT_EQ(transpose.getSourceVectorType().isScalable(),
                  transpose.getResultVectorType().isScalable())
            << seed;
      auto flagged = dyn_cast<arith::ArithFastMathInterface>(op);
      if (flagged && flagged.getFastMathFlagsAttr() && isImplied(*op))
        EXPECT_EQ(flagged.getFastMathFlagsAttr().getValue(),
                  arith::FastMathFlags::none)
            << seed;
    });
  }
  EXPECT_GT(sites, 300U);
}

TEST_F(Generators, GiveEachPassTheRareFormsOfItsOps) {
  auto expectShare = [&](StringRef subjectName, StringRef form, auto matches) {
    const Subject *subject = registry.findSubject(subjectName);
    Random random(0);
    unsigned cases = 0;
    for (uint64_t seed = 0; seed < 2000; ++seed)
      cases +=
          generate({seed, 64, subject->getInfo().profile,
                    subject->chooseShapes(subject->choosePipeline(random))})
              ->walk([&](Operation *op) {
                return WalkResult(failure(matches(op)));
              })
              .wasInterrupted();
    EXPECT_GE(cases, 20U) << form.str();
  };
  expectShare("mlir/fold-memref-alias-ops", "several groups",
              [](Operation *op) {
                auto expansion = dyn_cast<memref::ExpandShapeOp>(op);
                return expansion && expansion.getReassociation().size() > 1;
              });
  expectShare("mlir/linalg-fuse-elementwise-ops", "crossed outputs",
              [](Operation *op) {
                auto generic = dyn_cast<linalg::GenericOp>(op);
                return generic && generic.getNumDpsInits() == 2 &&
                       (generic.getBody()->back().getOperand(0) ==
                            generic.getRegionOutputArgs()[1] ||
                        generic.getBody()->back().getOperand(1) ==
                            generic.getRegionOutputArgs()[0]);
              });
  expectShare("mlir/convert-vector-to-scf", "a scalable transfer",
              [](Operation *op) {
                auto transfer = dyn_cast<VectorTransferOpInterface>(op);
                return transfer && transfer.getVectorType().isScalable();
              });
  expectShare(
      "mlir/scf-for-to-while", "a bound with its top bit set",
      [](Operation *op) {
        auto loop = dyn_cast<scf::ForOp>(op);
        return loop && op->hasAttr("unsignedCmp") &&
               (getConstantIntValue(loop.getLowerBound()).value_or(0) < 0 ||
                getConstantIntValue(loop.getUpperBound()).value_or(0) < 0);
      });
  expectShare("mlir/math-uplift-to-fma", "a fast-math flag", [](Operation *op) {
    auto sum = dyn_cast<arith::AddFOp>(op);
    return sum && sum.getFastmath() != arith::FastMathFlags::none;
  });
  expectShare("mlir/arith-expand", "a rounding mode", [](Operation *op) {
    auto cast = dyn_cast<arith::TruncFOp>(op);
    return cast && cast.getRoundingmode();
  });
  expectShare("mlir/mem2reg", "the llvm dialect", [](Operation *op) {
    return op->getName().getStringRef() == "llvm.alloca";
  });
}

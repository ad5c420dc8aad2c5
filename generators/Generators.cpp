//===- Generators.cpp - The built-in source of cases ----------------------===//

#include "generators/Generators.h"
#include "generators/control/Control.h"
#include "generators/mutate/Mutator.h"
#include "generators/mutate/Variations.h"
#include "lib/Core/CaseText.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/Complex/IR/Complex.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Index/IR/IndexDialect.h"
#include "mlir/Dialect/Index/IR/IndexOps.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "regionfuzz/Dialect/Nest.h"

using namespace mlir;

namespace regionfuzz {
namespace {
template <typename... Dialects>
struct DialectList {
  static void insert(DialectRegistry &registry) {
    registry.insert<Dialects...>();
  }
  static void load(MLIRContext &context) { context.loadDialect<Dialects...>(); }
};

using GeneratedDialects =
    DialectList<affine::AffineDialect, arith::ArithDialect,
                cf::ControlFlowDialect, func::FuncDialect, index::IndexDialect,
                memref::MemRefDialect, nest::NestDialect, scf::SCFDialect,
                tensor::TensorDialect, ub::UBDialect,
                bufferization::BufferizationDialect, complex::ComplexDialect,
                linalg::LinalgDialect, LLVM::LLVMDialect, math::MathDialect,
                vector::VectorDialect>;

class RowGenerator : public Generator {
public:
  std::vector<Profile> getProfiles() const override {
    return {
        {"full", "upstream dialects, early exits, isolated and graph regions"},
        {"stock", "upstream dialects only: a mix of the next two"},
        {"scalar", "loops, branches, calls and memory, on scalars"},
        {"structured", "tensors, linalg or vectors in every case"}};
  }

  OwningOpRef<ModuleOp> generate(MLIRContext &context,
                                 const Recipe &recipe) const override {
    std::vector<Choice> ignored;
    return generateWithChoices(context, recipe, ignored);
  }

  OwningOpRef<ModuleOp>
  generateWithChoices(MLIRContext &context, const Recipe &recipe,
                      std::vector<Choice> &choices) const override;

  bool makesVariations() const override { return true; }

  void mutate(ModuleOp module, ModuleOp donor,
              const Recipe &recipe) const override;
};
} // namespace

/// Grows an entry function of about `ops` ops, around the themes of the case.
static void growEntry(gen::Builder &b, int ops) {
  gen::emitFunction(b, /*isPublic=*/true, [&] {
    int limit = b.place.limit = b.opCount + ops;
    for (const gen::Row *theme : b.mix.themes) {
      // Some passes look only at the first loop of a function.
      if (b.random.oneIn(2))
        b.growRowWith(gen::Arith);
      if (theme->has(gen::Structured) ||
          (b.opCount < limit && !b.random.oneIn(8)))
        b.tryRow(*theme);
    }
    b.grow(limit - b.opCount);
  });
}

/// Returns the case as the rows write it, and what its mix asks for next.
static OwningOpRef<ModuleOp> grow(MLIRContext &context, const Recipe &recipe,
                                  std::vector<Choice> &choices,
                                  gen::Variations &variations) {
  OwningOpRef<ModuleOp> module = ModuleOp::create(UnknownLoc::get(&context));
  gen::Builder b(*module, recipe);
  // Observing the values adds to what the rows insert.
  int wanted = std::clamp(recipe.ops, 1U, 1U << 24);
  do {
    int left = wanted - b.opCount;
    int ops = std::min(left, b.random.pick({100, 200, 200, 1000}));
    growEntry(b, ops - std::min(ops / 3, 24));
  } while (wanted - b.opCount > std::max(wanted / 16, 24));
  choices = b.mix.choices;
  for (const gen::Row *row : b.usedRows)
    choices.push_back(gen::getChoice(*row));
  variations = b.mix.variations;
  return module;
}

OwningOpRef<ModuleOp>
RowGenerator::generateWithChoices(MLIRContext &context, const Recipe &recipe,
                                  std::vector<Choice> &choices) const {
  loadGeneratedDialects(context);
  // Variations ask only the verifiers of the ops that they change. Where that
  // was too little, the case is grown again, and the last of them left out.
  std::vector<Choice> own;
  ArrayRef<Recipe::Variation> wanted = recipe.variations;
  for (bool hasOwn = true;;) {
    gen::Variations variations;
    OwningOpRef<ModuleOp> module = grow(context, recipe, own, variations);
    Random random(Random::mix(recipe.seed, 1));
    bool isVaried = hasOwn && gen::varyAnywhere(*module, variations, random);
    if (isVaried && !verifiesQuietly(*module)) {
      hasOwn = false;
      continue;
    }
    for (Recipe::Variation variation : wanted)
      gen::varyAt(*module, variation);
    if (wanted.empty() || verifiesQuietly(*module)) {
      llvm::append_range(choices, own);
      return module;
    }
    wanted = wanted.drop_back();
  }
}

void RowGenerator::mutate(ModuleOp module, ModuleOp donor,
                          const Recipe &recipe) const {
  loadGeneratedDialects(*module.getContext());
  Random random(recipe.seed);
  for (int count = random.pick({1, 1, 2, 3}); count > 0; --count)
    gen::mutateOnce(module, donor, random, [&] {
      Recipe part = recipe;
      part.seed = random.next();
      gen::Builder b(module, part);
      growEntry(b, random.between(1, 10));
    });
}

void registerGenerator(Registry &registry) {
  GeneratedDialects::insert(registry.getDialects());
  gen::registerTosa(registry.getDialects());
  registry.setGenerator(std::make_unique<RowGenerator>());
}

void loadGeneratedDialects(MLIRContext &context) {
  GeneratedDialects::load(context);
}

bool isKnownShape(StringRef name) { return gen::Mix::isShape(name); }

} // namespace regionfuzz

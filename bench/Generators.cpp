//===- Generators.cpp - The shapes and the cost of generated cases --------===//

// Generates cases, verifies each, and prints their shapes and their cost.

#include "generators/Generators.h"
#include "mlir/IR/Verifier.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FormatVariadic.h"
#include <ctime>

using namespace mlir;
using namespace regionfuzz;
namespace cl = llvm::cl;

static cl::opt<unsigned> caseCount("cases", cl::init(100000));
static cl::opt<unsigned> opCount("ops", cl::init(64));
static cl::opt<unsigned> firstSeed("seed", cl::init(0));
static cl::list<std::string> shapes("shape");
static cl::opt<std::string> onlyProfile("profile");

namespace {
struct Shape {
  unsigned ops = 0;
  /// Of regions, below the function's own.
  unsigned depth = 0;
  bool hasBranches = false;
};
} // namespace

static void measure(Operation *op, int depth, Shape &shape) {
  for (Region &region : op->getRegions()) {
    shape.hasBranches |= llvm::hasNItemsOrMore(region, 2);
    for (Operation &nested : region.getOps()) {
      ++shape.ops;
      shape.depth = std::max<int>(shape.depth, depth);
      measure(&nested, depth + 1, shape);
    }
  }
}

/// Returns whether all the cases verify.
static bool report(const Generator &generator, const std::string &profile) {
  unsigned invalid = 0, fourDeep = 0, eightDeep = 0, branching = 0;
  double ops = 0, seconds = 0;
  std::optional<MLIRContext> context;
  for (unsigned index = 0; index < caseCount; ++index) {
    if (index % 1000 == 0)
      loadGeneratedDialects(context.emplace(MLIRContext::Threading::DISABLED));
    std::clock_t start = std::clock();
    auto module = generator.generate(
        *context, {firstSeed + index, opCount, profile, shapes});
    seconds += double(std::clock() - start) / CLOCKS_PER_SEC;
    if (failed(verify(*module))) {
      llvm::errs() << "seed " << firstSeed + index << " does not verify\n";
      ++invalid;
    }
    Shape shape;
    measure(*module, -1, shape);
    ops += shape.ops;
    fourDeep += shape.depth >= 4;
    eightDeep += shape.depth >= 8;
    branching += shape.hasBranches;
  }
  double count = caseCount;
  llvm::outs() << llvm::formatv(
      "{0,-10}{1,8}{2,9}{3,8:f0}{4,9:p0}{5,9:p0}{6,13:p0}{7,10:f0}\n", profile,
      caseCount.getValue(), invalid, ops / count, fourDeep / count,
      eightDeep / count, branching / count, seconds / count * 1e6);
  return invalid == 0;
}

int main(int argc, char **argv) {
  cl::ParseCommandLineOptions(argc, argv);
  Registry registry;
  registerGenerator(registry);
  llvm::outs() << "             cases  invalid     ops   4 deep   8 deep"
                  "  multi-block  CPU (us)\n";
  bool allVerify = true;
  for (const auto &profile : registry.getGenerator().getProfiles())
    if (onlyProfile.empty() || onlyProfile == profile.name)
      allVerify &= report(registry.getGenerator(), profile.name);
  return allVerify ? 0 : 1;
}

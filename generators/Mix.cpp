//===- Mix.cpp - The configuration that each case draws -------------------===//

#include "generators/Mix.h"
#include "mlir/IR/Builders.h"

using namespace mlir;

namespace regionfuzz::gen {
namespace {
struct Feature {
  StringRef name;
  RowFlag flag;
  /// The percentage of cases that have it.
  unsigned chance;
};
} // namespace

static constexpr Feature allFeatures[] = {{"arith", Arith, 100},
                                          {"index", Index, 25},
                                          {"float", Float, 15},
                                          {"memref", MemRef, 65},
                                          {"view", View, 25},
                                          {"call", Call, 35},
                                          {"scf", Scf, 85},
                                          {"parallel", Parallel, 20},
                                          {"affine", Affine, 35},
                                          {"cf", Cf, 45},
                                          {"nest", Nest, 65},
                                          {"tensor", Tensor, 8},
                                          {"degenerate", Degenerate, 8}};

static ArrayRef<Row> getRows() {
  static const std::vector<Row> rows = [] {
    std::vector<Row> all;
    for (ArrayRef<Row> table :
         {getArithRows(), getFloatRows(), getMemRefRows(), getViewRows(),
          getFuncRows(), getScfRows(), getParallelRows(), getAffineRows(),
          getCfRows(), getNestRows(), getTensorRows(), getLoopShapeRows(),
          getMotionRows(), getLifetimeRows(), getDataflowRows(),
          getAlgebraRows(), getDegenerateRows(), getUserRows()})
      llvm::append_range(all, table);
    return all;
  }();
  return rows;
}

/// Returns the rows that the shape `name` stands for.
static SmallVector<const Row *> findRows(StringRef name) {
  const Feature *feature = llvm::find_if(
      allFeatures, [&](const Feature &entry) { return entry.name == name; });
  SmallVector<const Row *> found;
  for (const Row &row : getRows())
    if (feature == std::end(allFeatures) ? row.name == name
                                         : row.has(feature->flag))
      found.push_back(&row);
  return found;
}

bool Mix::isShape(StringRef name) { return !findRows(name).empty(); }

static const Row *drawTheme(const Recipe &recipe, Random &random) {
  if (!recipe.shapes.empty()) {
    auto rows = findRows(recipe.shapes[random.below(recipe.shapes.size())]);
    return rows.empty() ? nullptr : random.pick(rows);
  }
  static const auto themes = llvm::to_vector(llvm::make_pointer_range(
      llvm::make_filter_range(getRows(), [](const Row &row) {
        return row.has(Theme) && !row.has(Degenerate);
      })));
  return themes.empty() || random.oneIn(3) ? nullptr : random.pick(themes);
}

void Mix::drawWeights(MLIRContext &context, const Recipe &recipe,
                      Random &random) {
  unsigned allowed = recipe.profile == "stock" ? ~(Nest | User) : ~0U;
  // A pass with shapes of its own meets them among little else half the time.
  bool focused = !recipe.shapes.empty() && random.oneIn(2);
  unsigned favoured = 0;
  for (const Feature &feature : allFeatures) {
    if (random.percent(feature.chance) && (!focused || random.oneIn(3)))
      features |= feature.flag;
    if (random.oneIn(6))
      favoured |= feature.flag;
  }
  for (int count = random.between(1, 2); count > 0; --count) {
    const Row *theme = drawTheme(recipe, random);
    if (!theme || (theme->flags & ~allowed))
      continue;
    themes.push_back(theme);
    features |= theme->flags & AllFeatures;
  }
  if (hasUserRows(context))
    features |= User;
  features &= allowed;
  if (!(features & (Affine | Cf | Nest)))
    features |= Scf;

  unsigned total = 0;
  totals.reserve(getRows().size());
  for (const Row &row : getRows()) {
    unsigned weight = row.weight * random.pick({0, 1, 1, 1, 1, 3});
    if (row.flags & favoured)
      weight *= 3;
    if (llvm::is_contained(themes, &row))
      weight = focused ? 300 : 80;
    // The first row is always there, and can go anywhere.
    weight += total == 0;
    totals.push_back(total += has(row.flags & AllFeatures) ? weight : 0);
  }
}

Mix::Mix(MLIRContext &context, const Recipe &recipe, Random &random) {
  drawWeights(context, recipe, random);

  mlir::Builder types(&context);
  for (int count = random.pick({1, 1, 2, 2, 3}); count > 0; --count)
    integers.push_back(
        types.getIntegerType(random.pick({8, 8, 16, 32, 32, 64, 64})));
  if (has(Index) || random.oneIn(2))
    integers.push_back(types.getIndexType());
  if (random.oneIn(8))
    std::swap(integers.front(), integers.back());
  floatType = random.oneIn(2) ? types.getF32Type() : types.getF64Type();

  extent = random.pick({4, 4, 5, 6, 8, 8});
  depth = random.pick({0, 0, 0, 0, 3, 4, 4, 5, 6, 9});
  if (!recipe.shapes.empty() && !random.oneIn(3))
    depth = 0;
  constants = random.pick({10, 25, 25, 50});
  localConstants = random.pick({0, 0, 0, 30, 100});
  constantControl = random.pick({0, 0, 0, 0, 0, 0, 10, 40});
  dynamicBounds = random.pick({0, 0, 20, 60});
  oddBounds = random.pick({0, 20, 40, 80});
  carried = random.pick({0, 40, 70, 100});
  flags = random.pick({0, 0, 30, 100});
  opaqueCalls = random.pick({0, 0, 0, 20, 100});
  deadValues = random.pick({0, 0, 0, 0, 0, 0, 0, 0, 5, 25});
  sameAddress = random.pick({10, 40, 70});
  frees = random.pick({0, 0, 50, 100});
  if (llvm::any_of(themes, [](const Row *row) { return row->has(NeverFrees); }))
    frees = 0;
}

const Row &Mix::drawRow(Random &random) const {
  auto drawn = llvm::upper_bound(totals, random.below(totals.back()));
  return getRows()[drawn - totals.begin()];
}

} // namespace regionfuzz::gen

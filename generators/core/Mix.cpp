//===- Mix.cpp - The configuration that each case draws -------------------===//

#include "generators/core/Mix.h"
#include "lib/Core/Choices.h"
#include "mlir/IR/Builders.h"
#include "llvm/Support/xxhash.h"

using namespace mlir;

namespace regionfuzz::gen {
namespace {
struct Feature {
  StringRef name;
  RowFlag flag;
  /// The percentage of scalar cases that have it, and of structured ones.
  unsigned scalarChance, structuredChance;
};

struct KeyedRow {
  const Row *row;
  /// A hash of its name.
  uint64_t key;
  Choice choice;
};
} // namespace

static constexpr Feature allFeatures[] = {
    {"arith", Arith, 100, 100},
    {"index", Index, 25, 10},
    {"float", Float, 20, 40},
    {"memref", MemRef, 65, 35},
    {"view", View, 25, 15},
    {"call", Call, 35, 20},
    {"scf", Scf, 85, 80},
    {"parallel", Parallel, 20, 10},
    {"affine", Affine, 35, 15},
    {"cf", Cf, 45, 10},
    {"nest", Nest, 65, 80},
    {"tensor", Tensor, 8, 60},
    {"degenerate", Degenerate, 8, 2},
    {"structured", Structured, 0, 100},
    {"linalg", Linalg, 0, 50},
    {"vector", Vector, 0, 30},
    {"bufferization", Bufferization, 0, 15},
    {"math", Math, 6, 15},
    {"complex", Complex, 0, 4},
    {"widths", Widths, 0, 10},
    {"rare", Rare, 0, 20},
    {"tosa", Tosa, 0, 0},
    {"llvm", LLVMOps, 3, 0}};

/// The features that a scalar case never has.
static constexpr unsigned beyondScalars = Structured | Linalg | Vector |
                                          Bufferization | Math | Complex |
                                          Widths | Rare | Tosa;

Choice getChoice(const Row &row) { return nameChoice("row", row.name); }

static ArrayRef<KeyedRow> getRows() {
  static const std::vector<KeyedRow> rows = [] {
    std::vector<KeyedRow> all;
    for (ArrayRef<Row> table : {getArithRows(),       getFloatRows(),
                                getMemRefRows(),      getViewRows(),
                                getFuncRows(),        getScfRows(),
                                getParallelRows(),    getAffineRows(),
                                getCfRows(),          getNestRows(),
                                getSmallTensorRows(), getLoopShapeRows(),
                                getMotionRows(),      getLifetimeRows(),
                                getDataflowRows(),    getAlgebraRows(),
                                getDegenerateRows(),  getGuardedViewRows(),
                                getUserRows(),        getTensorRows(),
                                getTensorSliceRows(), getLinalgRows(),
                                getNamedLinalgRows(), getPackRows(),
                                getVectorRows(),      getVectorReductionRows(),
                                getTransferRows(),    getVectorMemoryRows(),
                                getSequenceRows(),    getBufferizationRows(),
                                getNumberRows(),      getTosaRows(),
                                getScopeRows(),       getLLVMRows(),
                                getSubByteRows()})
      for (const Row &row : table)
        all.push_back({&row, llvm::xxh3_64bits(row.name), getChoice(row)});
    return all;
  }();
  return rows;
}

const Row &getRow(StringRef name) {
  return *llvm::find_if(getRows(), [&](const KeyedRow &keyed) {
            return keyed.row->name == name;
          })->row;
}

/// Returns whether the shape `name` stands for a row.
static auto isNamed(StringRef name) {
  const Feature *feature = llvm::find_if(
      allFeatures, [&](const Feature &entry) { return entry.name == name; });
  return [=](const Row &row) {
    if (feature == std::end(allFeatures))
      return row.name == name;
    return row.has(feature->flag) && row.has(Tosa) == (feature->flag == Tosa);
  };
}

/// Draws one of the rows that `suits`, or returns null. Each draws lots of its
/// own, so a new row changes the outcome only where it wins.
static const Row *drawRow(Random &random,
                          llvm::function_ref<bool(const Row &)> suits,
                          ArrayRef<Recipe::Bias> biases = {}) {
  uint64_t seed = random.next(), best = 0;
  const Row *winner = nullptr;
  for (auto [row, key, choice] : getRows()) {
    if (!suits(*row))
      continue;
    Random own(seed ^ key);
    for (int lots = biases.empty() ? 1 : 8 * getFactor(biases, choice);
         lots > 0; --lots)
      if (uint64_t lot = own.next(); lot >= best) {
        best = lot;
        winner = row;
      }
  }
  return winner;
}

/// Draws one of the rows that have done well, or returns null.
static const Row *drawFavourite(Random &random, ArrayRef<Recipe::Bias> biases) {
  return drawRow(
      random,
      [&](const Row &row) { return getFactor(biases, getChoice(row)) >= 4; },
      biases);
}

bool Mix::isShape(StringRef name) {
  Random random(0);
  return drawRow(random, isNamed(name));
}

static unsigned getAllowedFlags(StringRef profile) {
  if (profile == "scalar")
    return ~(Nest | User | LLVMOps | beyondScalars);
  return profile == "stock" || profile == "structured" ? ~(Nest | User) : ~0U;
}

/// Adds the themes, and returns whether the case goes beyond scalars.
bool Mix::drawThemes(const Recipe &recipe, Random &random) {
  unsigned allowed = getAllowedFlags(recipe.profile);
  unsigned chance = !recipe.shapes.empty() ? 10 : allowed & Nest ? 20 : 40;
  bool isStructured = recipe.profile == "structured" ||
                      ((allowed & Structured) &&
                       random.percent(biasChance("structured", chance)));
  auto isTheme = [&](const Row &row) {
    return row.has(Theme) && !(row.flags & (Degenerate | Tosa)) &&
           (isStructured || !(row.flags & beyondScalars));
  };
  for (int count = random.between(1, 2); count > 0; --count) {
    const Row *theme = nullptr;
    if (!biases.empty() && random.oneIn(recipe.shapes.empty() ? 2 : 4))
      theme = drawFavourite(random, biases);
    if (!theme && !recipe.shapes.empty()) {
      auto isWanted =
          isNamed(recipe.shapes[random.below(recipe.shapes.size())]);
      theme = drawRow(random, [&](const Row &row) {
        return isWanted(row) && !(row.flags & ~allowed);
      });
    } else if (!theme && !random.oneIn(3)) {
      theme = drawRow(random, isTheme, biases);
    }
    if (theme && !(theme->flags & ~allowed))
      themes.push_back(theme);
  }
  if (isStructured && !hasTheme(Structured))
    themes.push_back(drawRow(
        random,
        [&](const Row &row) { return row.has(Structured) && isTheme(row); },
        biases));
  for (const Row *theme : themes)
    features |= theme->flags & AllFeatures;
  return features & beyondScalars;
}

/// Returns about -log2 of a uniform number, with 16 bits of fraction. It uses
/// no floats, whose functions differ between libraries.
static uint64_t drawExponential(Random &random) {
  uint64_t bits = random.next() | 1;
  unsigned zeros = llvm::countl_zero(bits);
  uint64_t fraction = bits << zeros << 1 >> 48;
  fraction += (fraction * (65536 - fraction) >> 16) * 35 / 100;
  return ((zeros + 1) << 16) - fraction;
}

void RowQueue::add(const Row &row, unsigned weight, Random random) {
  Entry entry = {0, &row, weight, random};
  entry.advance();
  heap.push_back(entry);
  std::ranges::push_heap(heap, std::greater(), &Entry::time);
}

void RowQueue::Entry::advance() {
  time += (drawExponential(random) << 16) / weight + (random.next() >> 56);
}

const Row &RowQueue::draw() {
  std::ranges::pop_heap(heap, std::greater(), &Entry::time);
  const Row &row = *heap.back().row;
  heap.back().advance();
  std::ranges::push_heap(heap, std::greater(), &Entry::time);
  return row;
}

void Mix::drawFeatures(MLIRContext &context, const Recipe &recipe,
                       Random &random) {
  bool isStructured = drawThemes(recipe, random);
  // A pass with shapes of its own meets them among little else half the time.
  isFocused = !recipe.shapes.empty() && random.oneIn(2);
  uint64_t seed = random.next();
  for (const Feature &feature : allFeatures) {
    Random own(seed ^ llvm::xxh3_64bits(feature.name));
    if (own.percent(biasChance(feature.name, isStructured
                                                 ? feature.structuredChance
                                                 : feature.scalarChance)) &&
        (!isFocused || own.oneIn(3)))
      features |= feature.flag;
    if (own.oneIn(6))
      favoured |= feature.flag;
  }
  if (has(Math))
    features |= Float;
  if (hasUserRows(context))
    features |= User;
  features &= getAllowedFlags(recipe.profile);
  if (!(features & (Affine | Cf | Nest)))
    features |= Scf;
  for (const Feature &feature : allFeatures)
    if (has(feature.flag))
      choices.push_back(nameChoice("feature", feature.name));
}

RowQueue Mix::drawWeights(Random &random) const {
  RowQueue queue;
  uint64_t seed = random.next();
  for (auto [row, key, choice] : getRows()) {
    if (!has(row->flags & AllFeatures))
      continue;
    Random own(seed ^ key);
    unsigned weight = row->weight * own.pick({0, 1, 1, 1, 1, 3});
    if (row->flags & favoured)
      weight *= 3;
    if (llvm::is_contained(themes, row))
      weight = isFocused ? 300 : 80;
    else if (has(Structured) && !(row->flags & (beyondScalars | Nests)))
      weight = (weight + own.below(4)) / 4;
    if (float factor = getFactor(biases, choice); factor > 1)
      weight = std::max<unsigned>(weight, row->weight) * factor;
    else if (factor < 1)
      weight = own.percent(100 * factor) ? weight : 0;
    // The first row is always there, and can go anywhere.
    weight += row == getRows().front().row;
    if (weight != 0)
      queue.add(*row, weight, own);
  }
  return queue;
}

unsigned Mix::biasChance(StringRef feature, unsigned percent) const {
  float odds = percent * getFactor(biases, nameChoice("feature", feature));
  return 100 * odds / (odds + 100 - percent);
}

unsigned Mix::drawSetting(Random &random, StringRef name,
                          std::initializer_list<unsigned> values) {
  auto toChoice = [&](unsigned value) {
    return nameChoice(name, std::to_string(value));
  };
  unsigned drawn = biases.empty()
                       ? random.pick(values)
                       : pickByWeight(random, values, [&](unsigned value) {
                           return getFactor(biases, toChoice(value));
                         });
  choices.push_back(toChoice(drawn));
  return drawn;
}

Mix::Mix(MLIRContext &context, const Recipe &recipe, Random &random)
    : biases(recipe.biases) {
  drawFeatures(context, recipe, random);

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
  depth = drawSetting(random, "depth", {0, 0, 0, 0, 3, 4, 4, 5, 6, 9});
  if (!recipe.shapes.empty() && !random.oneIn(3))
    depth = 0;
  constants = drawSetting(random, "constants", {10, 25, 25, 50});
  localConstants = drawSetting(random, "localConstants", {0, 0, 0, 30, 100});
  constantControl =
      drawSetting(random, "constantControl", {0, 0, 0, 0, 0, 0, 10, 40});
  dynamicBounds = drawSetting(random, "dynamicBounds", {0, 0, 20, 60});
  oddBounds = drawSetting(random, "oddBounds", {0, 20, 40, 80});
  carried = drawSetting(random, "carried", {0, 40, 70, 100});
  flags = drawSetting(random, "flags", {0, 0, 30, 100});
  opaqueCalls = drawSetting(random, "opaqueCalls", {0, 0, 0, 20, 100});
  deadValues =
      drawSetting(random, "deadValues", {0, 0, 0, 0, 0, 0, 0, 0, 5, 25});
  usedValues = drawSetting(random, "usedValues", {0, 0, 60, 100});
  sameAddress = drawSetting(random, "sameAddress", {10, 40, 70});
  frees = drawSetting(random, "frees", {0, 0, 50, 100});
  if (hasTheme(NeverFrees))
    frees = 0;
  longLoops = drawSetting(random, "longLoops", {0, 0, 0, 0, 0, 0, 0, 50});

  variations.flags = drawSetting(
      random, "drawnFlags", {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 25, 70});

  if (has(Widths) && random.oneIn(2))
    floatType = random.oneIn(2) ? types.getF16Type() : types.getBF16Type();
  if (!has(Structured))
    return;
  // Deep inside loops there is room only for very small tensors.
  if (!random.oneIn(4))
    depth = 0;
  dynamicSizes = drawSetting(random, "dynamicSizes", {0, 0, 0, 15, 40, 90});
  unitSizes = drawSetting(random, "unitSizes", {0, 10, 10, 25, 50});
  evenSizes = drawSetting(random, "evenSizes", {0, 0, 0, 100});
  masks = drawSetting(random, "masks", {0, 0, 20, 70});
  generalized = drawSetting(random, "generalized", {0, 0, 20, 80});
  onBuffers =
      has(MemRef) ? drawSetting(random, "onBuffers", {0, 0, 30, 100}) : 0;
  if (hasTheme(OnBuffers))
    onBuffers = 100;
  if (has(Vector))
    variations.isScalable = drawSetting(random, "scalable", {0, 0, 0, 0, 1});
}

bool Mix::hasTheme(unsigned wanted) const {
  return llvm::any_of(themes, [&](const Row *row) { return row->has(wanted); });
}

} // namespace regionfuzz::gen

//===- Builder.cpp - The point at which code grows ------------------------===//

#include "generators/core/Builder.h"
#include "generators/control/Control.h"
#include "generators/scalar/Scalars.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;

namespace regionfuzz::gen {

static constexpr unsigned maxDepth = 14;
static constexpr unsigned maxArguments = 12;
/// How many values one search looks at.
static constexpr size_t searchWindow = 24;

Builder::Builder(ModuleOp module, const Recipe &recipe)
    : random(Random::mix(recipe.seed, 0)),
      mix(*module.getContext(), recipe, random), rows(mix.drawWeights(random)),
      module(module), ir(module.getContext()), loc(ir.getUnknownLoc()),
      indexType(ir.getIndexType()), boolType(ir.getI1Type()) {
  facts.reserve(2 * std::min(recipe.ops, 1U << 16));
  for (Operation &op : *module.getBody())
    if (auto name = op.getAttrOfType<StringAttr>("sym_name"))
      takenNames.insert(name.getValue());
}

Operation *Builder::create(StringRef name, ValueRange operands,
                           TypeRange results) {
  ++opCount;
  return ir.create(loc, ir.getStringAttr(name), operands, results);
}

bool Builder::tryRow(const Row &row) {
  if ((row.has(Effects) && place.pure) ||
      (row.has(Writes) && place.parallelDepth > 0) ||
      ((row.flags & (Structured | Tensor)) && place.inPayload) ||
      (row.has(Exits) && !place.exitTarget) ||
      ((row.flags & (Nests | Branches)) && place.depth >= maxDepth))
    return false;
  int opsBefore = opCount;
  if (row.has(Branches) && !place.canBranch)
    emitManyBlockRegion(*this, [&] { row.emit(*this); });
  else
    row.emit(*this);
  if (opCount != opsBefore)
    usedRows.insert(&row);
  return true;
}

void Builder::growRowWith(unsigned flags) {
  for (int attempt = 0; attempt < 64; ++attempt) {
    const Row &row = rows.draw();
    if (row.has(flags) && tryRow(row))
      return;
  }
}

void Builder::grow(int ops) {
  llvm::SaveAndRestore limit(place.limit, opCount + ops);
  if (place.depth == deepest && deepest < mix.depth && place.callDepth == 0) {
    if (random.oneIn(2))
      growRowWith(Arith);
    growRowWith(Nests);
  }
  // A row may insert nothing, so the draws are bounded too.
  for (int draws = 4 * ops + 8; draws > 0 && opCount < place.limit; --draws) {
    const Row &row = rows.draw();
    int room = row.has(Theme) && !row.has(Structured) ? 6
               : row.flags & (Nests | Branches)       ? 3
                                                      : 0;
    if (place.limit - opCount >= room)
      tryRow(row);
  }
}

void Builder::growBody() {
  int left = std::max(place.limit - opCount, 0);
  // Empty bodies are what many folds look for.
  grow(random.oneIn(10) ? 0 : 1 + random.below(2 + left / 2));
}

Facts &Builder::describe(Value value, Range range) {
  Range all = Range::of(value.getType());
  bool isSymbol = value.getType() == indexType && frame->isAffineScope &&
                  (place.depth == 0 || place.inPrologue);
  return facts[value] = {range.isWithin(all) ? range : all,
                         isSymbol ? AffineRole::Symbol : AffineRole::None,
                         place.inPrologue ? frame->scope : place.scope,
                         frame->id};
}

Value Builder::expose(Value value, Range range) {
  describe(value, range);
  if (place.inPrologue)
    frame->roots.push_back(value);
  else
    frame->visible.push_back(value);
  return value;
}

Value Builder::offer(Value value, Range range) {
  if (!place.inPrologue)
    pending.push_back(value);
  return expose(value, range);
}

void Builder::offerAll(ValueRange values) {
  for (Value value : values)
    offer(value);
}

Value Builder::offerResult(Operation *op) {
  return offer(op->getResult(0),
               inferRange(op, [&](Value value) { return getRange(value); }));
}

Range Builder::getRange(Value value) const {
  auto known = facts.find(value);
  return known == facts.end() ? Range::of(value.getType())
                              : known->second.range;
}

AffineRole Builder::getRole(Value value) const {
  return facts.lookup(value).role;
}

bool Builder::isVisible(Value value) const {
  Facts known = facts.lookup(value);
  return known.frame == frame->id && openScopes[known.scope];
}

Value Builder::find(ValueFilter filter) {
  // Searches backwards from `end` through the roots and then the others.
  size_t roots = frame->roots.size();
  size_t count = roots + (place.inPrologue ? 0 : frame->visible.size());
  // One variant operand is what an invariance check can overlook.
  bool avoids = place.avoidTo > place.avoidFrom && !random.oneIn(8);
  auto search = [&](size_t end) -> Value {
    for (size_t left = searchWindow; end > 0 && left > 0; --left) {
      if (avoids && end > roots + place.avoidFrom &&
          end <= roots + place.avoidTo)
        end = roots + place.avoidFrom;
      if (end-- == 0)
        break;
      Value value =
          end < roots ? frame->roots[end] : frame->visible[end - roots];
      if (filter(value))
        return value;
    }
    return nullptr;
  };
  if (count == 0)
    return nullptr;
  size_t span = random.oneIn(2) ? std::min<size_t>(count, 4) : count;
  if (Value value = search(count - random.below(span)))
    return value;
  if (Value value = search(count))
    return value;
  return count > searchWindow ? search(roots) : nullptr;
}

Value Builder::findUnused(ValueFilter filter) {
  if (place.inPrologue)
    return nullptr;
  ArrayRef<Value> latest = ArrayRef(frame->visible).drop_front(place.avoidTo);
  for (Value value : llvm::reverse(latest.take_back(6)))
    if (value.use_empty() && filter(value))
      return value;
  return nullptr;
}

Value Builder::addArgument(Type type, Range range) {
  if (!frame->takesArguments || frame->entry->getNumArguments() >= maxArguments)
    return nullptr;
  llvm::SaveAndRestore inPrologue(place.inPrologue, true);
  return expose(frame->entry->addArgument(type, loc), range);
}

Value Builder::inPrologue(llvm::function_ref<Value()> emit) {
  if (place.inPrologue)
    return emit();
  OpBuilder::InsertionGuard guard(ir);
  llvm::SaveAndRestore inPrologue(place.inPrologue, true);
  if (frame->prologueEnd)
    ir.setInsertionPointAfter(frame->prologueEnd);
  else
    ir.setInsertionPointToStart(frame->entry);
  Value value = emit();
  if (ir.getInsertionPoint() != frame->entry->begin())
    frame->prologueEnd = &*std::prev(ir.getInsertionPoint());
  return value;
}

std::string Builder::makeName(StringRef stem) {
  std::string name;
  do
    name = (stem + Twine(nameCount++)).str();
  while (takenNames.contains(name));
  return name;
}

Scope::Scope(Builder &b, Block *block)
    : b(b), guard(b.ir), outerPlace(b.place), outerFrame(b.frame) {
  open(block, nullptr);
}

Scope::Scope(Builder &b, Region &region, Blocks blocks, Frame *frame)
    : b(b), guard(b.ir), outerPlace(b.place), outerFrame(b.frame) {
  b.place.depth = frame && frame->isAffineScope ? 0 : b.place.depth + 1;
  b.deepest = std::max(b.deepest, b.place.depth);
  b.place.canBranch = blocks == ManyBlocks;
  b.place.exitTarget = nullptr;
  b.place.openExits = &openExits;
  open(region.empty() ? &region.emplaceBlock() : &region.front(), frame);
}

void Scope::open(Block *block, Frame *frame) {
  entry = block;
  b.ir.setInsertionPointToEnd(block);
  b.place.scope = b.openScopes.size();
  b.openScopes.push_back(true);
  b.place.pendingStart = b.pending.size();
  if (frame) {
    b.frame = frame;
    frame->entry = block;
    frame->id = frame->scope = b.place.scope;
    b.place.avoidFrom = b.place.avoidTo = b.place.loopStart = 0;
    b.place.focus = nullptr;
  }
  visibleCount = b.frame->visible.size();
  counterCount = b.frame->counters.size();
}

Scope::~Scope() {
  b.frame->visible.truncate(visibleCount);
  b.frame->counters.truncate(counterCount);
  b.pending.truncate(b.place.pendingStart);
  b.openScopes[b.place.scope] = false;
  b.place = outerPlace;
  b.frame = outerFrame;
}

Values Scope::addArguments(TypeRange types) {
  Values arguments;
  for (Type type : types)
    arguments.push_back(b.expose(entry->addArgument(type, b.loc)));
  return arguments;
}

void Scope::repeat(int64_t trips) {
  b.place.runs *= std::max<int64_t>(trips, 1);
  b.place.loopStart = visibleCount;
}

Value Scope::addCounter(Type type, Range range, AffineRole role) {
  Value counter = b.expose(entry->addArgument(type, b.loc), range);
  if (role != AffineRole::None)
    b.facts[counter].role = role;
  b.frame->counters.push_back(counter);
  return counter;
}

void Scope::finishEarlyExits(TypeRange types,
                             llvm::function_ref<void(ValueRange)> terminate) {
  for (OpenExit &exit : openExits) {
    b.ir.setInsertionPointToEnd(exit.block);
    Values early;
    for (Type type : types) {
      b.random.shuffle(exit.candidates);
      auto *match = llvm::find_if(exit.candidates, [&](Value value) {
        return value.getType() == type;
      });
      early.push_back(match != exit.candidates.end() ? *match
                                                     : drawConstant(b, type));
    }
    terminate(early);
  }
  // The order of blocks means nothing, which a transform can forget.
  Region &region = *entry->getParent();
  if (!region.hasOneBlock() && b.random.oneIn(4))
    for (Block *block :
         llvm::to_vector(llvm::make_pointer_range(llvm::drop_begin(region))))
      if (b.random.oneIn(2))
        region.getBlocks().splice(region.end(), region.getBlocks(), block);
}

} // namespace regionfuzz::gen

//===- FirstDifference.cpp - Where a miscompile starts to show ------------===//

#include "lib/Triage/Document/FirstDifference.h"
#include "regionfuzz/Interpreter/Interpreter.h"

using namespace mlir;
using namespace regionfuzz;
using interp::Datum, interp::Outcome;

namespace {
/// What one operand of an op was given, each time that the op ran.
struct OperandTrace {
  Value value;
  std::vector<Datum> data;
  /// How often the same op has run in the result.
  size_t laterRuns = 0;
};

/// Follows the ops that are in both modules. A new op may hold any value for a
/// while, but one that has stayed should get what it got before.
class DifferenceFinder {
public:
  DifferenceFinder(ModuleOp before, ModuleOp after)
      : before(before), after(after) {}

  LocatedDifference run(FunctionOpInterface entry);

private:
  using Key = std::tuple<Location, StringRef, unsigned, unsigned>;
  static std::optional<Key> getKey(OpOperand &use);
  void compareOperand(OpOperand &use, const Datum &actual);
  void compareMemory(const Datum &expected, const Datum &actual);
  void compareEndings(const Outcome &expected, const Outcome &actual);
  void note(Operation *old, Operation *now, std::string expected,
            std::string actual);

  ModuleOp before, after;
  llvm::DenseMap<Key, OperandTrace> traces;
  LocatedDifference found;
};
} // namespace

/// Bounds the cost of a case whose loops run long.
static constexpr size_t maxTracedRuns = 2000;

static std::string quote(Operation *op) {
  if (!op || isa<FunctionOpInterface>(op))
    return "the entry";
  std::string text;
  llvm::raw_string_ostream stream(text);
  op->print(stream, OpPrintingFlags().skipRegions());
  return "`" + StringRef(text).split('\n').first.take_front(160).str() + "`";
}

static std::string quote(Value value) {
  if (Operation *definition = value.getDefiningOp())
    return quote(definition);
  Operation *owner = value.getParentBlock()->getParentOp();
  return llvm::formatv("argument {0} of '{1}'",
                       cast<BlockArgument>(value).getArgNumber(),
                       owner->getName());
}

/// Returns the two values, or the first elements, that rule out that `actual`
/// refines `expected`.
static std::optional<std::pair<std::string, std::string>>
findMismatch(const Datum &expected, const Datum &actual) {
  auto types = interp::getScalarTypes(expected.type);
  if (types.empty() ||
      types.size() != interp::getScalarTypes(actual.type).size())
    return std::nullopt;
  if (expected.elements.size() != actual.elements.size()) {
    if (llvm::none_of(expected.elements, std::mem_fn(&interp::Scalar::isKnown)))
      return std::nullopt;
    return std::pair(toString(expected).substr(0, 100),
                     toString(actual).substr(0, 100));
  }
  for (auto [index, old, now] :
       llvm::enumerate(expected.elements, actual.elements)) {
    Type type = types[index % types.size()];
    std::optional<interp::Interval> bounds = expected.getBounds(index);
    if ((!old.isKnown() && !bounds) || (!now.isKnown() && !now.isPoison()) ||
        (old.isKnown() && now.isKnown() && old.bits == now.bits))
      continue;
    std::string wanted = toString(old, type), got = toString(now, type);
    if (double number = 0; bounds) {
      if (!StringRef(got).getAsDouble(number) && bounds->lower <= number &&
          number <= bounds->upper)
        continue;
      wanted = llvm::formatv("about {0}", llvm::format("%g", bounds->nominal));
    }
    std::string place = expected.elements.size() == 1
                            ? ""
                            : " in element " + std::to_string(index);
    if (wanted != got)
      return std::pair(wanted + place, got + place);
  }
  return std::nullopt;
}

std::optional<DifferenceFinder::Key> DifferenceFinder::getKey(OpOperand &use) {
  Operation *op = use.getOwner();
  bool isTerminator = op->hasTrait<OpTrait::IsTerminator>();
  bool returns = isTerminator && op->getNumSuccessors() == 0 &&
                 isa<FunctionOpInterface>(op->getParentOp());
  // Bounds, carried values and subscripts change in many a sound transform.
  bool isSubscript =
      use.get().getType().isIndex() &&
      llvm::any_of(op->getOperandTypes(), llvm::IsaPred<ShapedType>);
  if (!returns && (isTerminator || op->getNumRegions() != 0 || isSubscript))
    return std::nullopt;
  return Key(op->getLoc(), returns ? "" : op->getName().getStringRef(),
             op->getNumOperands(), use.getOperandNumber());
}

void DifferenceFinder::note(Operation *old, Operation *now,
                            std::string expected, std::string actual) {
  if (found.text.empty())
    found = {{quote(old), quote(now), std::move(expected), std::move(actual)},
             old,
             now};
}

void DifferenceFinder::compareOperand(OpOperand &use, const Datum &actual) {
  std::optional<Key> key = getKey(use);
  auto entry = key ? traces.find(*key) : traces.end();
  if (!found.text.empty() || entry == traces.end())
    return;
  auto &[value, data, laterRuns] = entry->second;
  size_t turn = std::min(laterRuns++, data.size() - 1);
  bool returns = std::get<StringRef>(*key).empty();
  // A transform may reorder iterations, so any earlier value will do.
  if (data.size() == maxTracedRuns || laterRuns > maxTracedRuns ||
      (!returns &&
       (data[turn].type != actual.type || data[turn].shape != actual.shape)) ||
      !findMismatch(data[turn], actual) ||
      llvm::any_of(data, [&](const Datum &expected) {
        return !findMismatch(expected, actual);
      }))
    return;
  auto [expected, got] = *findMismatch(data[turn], actual);
  found = {{quote(value), quote(use.get()), expected, got},
           value.getDefiningOp(),
           use.get().getDefiningOp()};
}

void DifferenceFinder::compareMemory(const Datum &expected,
                                     const Datum &actual) {
  if (auto mismatch = findMismatch(expected, actual))
    note(expected.lastWriter, actual.lastWriter, mismatch->first,
         mismatch->second);
}

void DifferenceFinder::compareEndings(const Outcome &expected,
                                      const Outcome &actual) {
  if (actual.stoppedAt &&
      (actual.ending == interp::Ending::Undefined || actual.neverEnds ||
       actual.aborted != expected.aborted)) {
    Operation *old = nullptr;
    before.walk([&](Operation *op) {
      if (op->getLoc() == actual.stoppedAt->getLoc())
        old = op;
    });
    return note(old, actual.stoppedAt, "a defined run",
                actual.neverEnds ? "an endless loop"
                : actual.aborted
                    ? "a failed assertion"
                    : "undefined behaviour (" + actual.reason + ")");
  }
  if (!actual.isDefined())
    return;
  for (auto [old, now] : llvm::zip_longest(expected.calls, actual.calls))
    if (!old || !now || old->callee != now->callee ||
        llvm::any_of(llvm::zip(old->arguments, now->arguments), [](auto both) {
          return findMismatch(std::get<0>(both), std::get<1>(both));
        }))
      note(old ? old->op : nullptr, now ? now->op : nullptr,
           old ? toString(*old).substr(0, 100) : "no further call",
           now ? toString(*now).substr(0, 100) : "no further call");
  for (auto [old, now] : llvm::zip(expected.results, actual.results))
    compareMemory(old, now);
  for (auto [old, now] : llvm::zip(expected.buffers, actual.buffers))
    compareMemory(old.second, now.second);
  for (auto [old, now] : llvm::zip(expected.globals, actual.globals))
    compareMemory(old.second, now.second);
  if (actual.leakedBy && !expected.leakedBy)
    note(nullptr, actual.leakedBy, "no leak", "a buffer that is never freed");
}

LocatedDifference DifferenceFinder::run(FunctionOpInterface entry) {
  auto twin = after.lookupSymbol<FunctionOpInterface>(entry.getName());
  std::optional<interp::Input> input = interp::getPinnedInput(entry);
  if (!twin || !input)
    return {};
  interp::RunOptions options;
  options.onOperand = [&](OpOperand &use, const Datum &datum) {
    if (std::optional<Key> key = getKey(use)) {
      OperandTrace &trace = traces[*key];
      trace.value = use.get();
      if (trace.data.size() < maxTracedRuns)
        trace.data.push_back(datum);
    }
  };
  Outcome expected = interp::Interpreter(before).run(entry, *input, options);
  if (!expected.isDefined())
    return {};
  options.onOperand = [&](OpOperand &use, const Datum &datum) {
    compareOperand(use, datum);
  };
  // These are the readings under which the refinement property tries a result.
  options.misfit = interp::RunOptions::Misfit::Saturates;
  for (uint64_t choice : {0, 1, -1, 6}) {
    options.choice = choice;
    for (OperandTrace &trace : llvm::make_second_range(traces))
      trace.laterRuns = 0;
    if (found.text.empty())
      compareEndings(expected,
                     interp::Interpreter(after).run(twin, *input, options));
  }
  return found;
}

LocatedDifference regionfuzz::findFirstDifference(ModuleOp before,
                                                  ModuleOp after) {
  for (FunctionOpInterface entry : interp::listEntries(before))
    if (LocatedDifference found = DifferenceFinder(before, after).run(entry);
        !found.text.empty())
      return found;
  return {};
}

//===- ScheduleSteps.cpp - What the tables of steps share -----------------===//

#include "lib/Subjects/Schedules/ScheduleSteps.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace regionfuzz;
using namespace regionfuzz::steps;
using llvm::formatv;

Predicate steps::named(const Names &names) {
  return [=](Operation *op) {
    return llvm::is_contained(names, op->getName().getStringRef());
  };
}

Predicate steps::both(const Predicate &first, const Predicate &second) {
  return [=](Operation *op) { return first(op) && second(op); };
}

bool steps::isFunction(Operation *op) {
  return isa<func::FuncOp>(op) && !op->getRegion(0).empty();
}
bool steps::isOnTensors(Operation *op) { return op->getNumResults() != 0; }
bool steps::isOnBuffers(Operation *op) { return op->getNumResults() == 0; }

Write steps::simple(unsigned results, const Names &attributes) {
  return [=](ScriptWriter &w, StringRef name) {
    w.apply(name, w.drawAttributes(attributes), results);
    w.handle.clear();
  };
}

Write steps::inPlace(const Names &attributes) {
  return [=](ScriptWriter &w, StringRef name) {
    w.applyInPlace(name, w.drawAttributes(attributes));
    w.handle.clear();
  };
}

Write steps::withNumber(StringRef attribute, int most, unsigned results) {
  return [=](ScriptWriter &w, StringRef name) {
    std::string text =
        formatv("{{{0} = {1}}", attribute, w.random.between(1, most));
    results ? (void)w.apply(name, text, results) : w.applyInPlace(name, text);
    w.handle.clear();
  };
}

Write steps::narrowed(const Names &results, const Names &attributes,
                      const Names &required) {
  return [=](ScriptWriter &w, StringRef name) {
    std::string type = w.narrowHandle();
    auto types = llvm::map_range(results, [](const std::string &op) {
      return op.empty() ? "!op" : "!transform.op<\"" + op + "\">";
    });
    w.write(formatv("{0} $h {1} : ({2}) -> ({3})", name,
                    w.drawAttributes(attributes, required), type,
                    llvm::join(types, ", ")),
            results.size());
    w.handle.clear();
  };
}

ArrayRef<ScheduleStep> regionfuzz::getScheduleSteps() {
  static const std::vector<ScheduleStep> steps = [] {
    std::vector<ScheduleStep> all;
    for (auto list :
         {listStructuredSteps, listLoopAndBufferSteps, listPatternSets})
      llvm::append_range(all, list());
    return all;
  }();
  return steps;
}

//===- Pins.cpp - The arguments of a call, kept in a case -----------------===//

#include "lib/Transforms/Pins.h"
#include "mlir/IR/Builders.h"
#include <map>

using namespace mlir;
using namespace regionfuzz;

static constexpr StringLiteral resultsPin = "regionfuzz.results";
static constexpr StringLiteral argumentsPin = "regionfuzz.arguments";

Operation *pins::findOp(Operation *root, StringRef pin) {
  Operation *found = nullptr;
  root->walk<WalkOrder::PreOrder>([&](Operation *candidate) {
    if (!found && candidate != root && candidate->getDiscardableAttr(pin))
      found = candidate;
  });
  return found;
}

void pins::setOp(Operation *target, StringRef pin) {
  target->setDiscardableAttr(pin, UnitAttr::get(target->getContext()));
}

SmallVector<Value> pins::findValues(Operation *root) {
  std::multimap<uint64_t, Value> placed;
  auto read = [&](Attribute pin, ValueRange values) {
    auto pairs = dyn_cast_or_null<ArrayAttr>(pin);
    for (Attribute entry : pairs ? pairs.getValue() : ArrayRef<Attribute>()) {
      auto pair = dyn_cast<ArrayAttr>(entry);
      if (!pair || pair.size() != 2 ||
          !llvm::all_of(pair, llvm::IsaPred<IntegerAttr>))
        continue;
      auto get = [&](unsigned index) {
        return cast<IntegerAttr>(pair[index]).getValue().getLimitedValue();
      };
      if (get(1) < values.size())
        placed.emplace(get(0), values[get(1)]);
    }
  };
  root->walk([&](Operation *holder) {
    if (holder == root)
      return;
    read(holder->getDiscardableAttr(resultsPin), holder->getResults());
    read(holder->getDiscardableAttr(argumentsPin),
         holder->getBlock()->getArguments());
  });
  return llvm::to_vector(llvm::make_second_range(placed));
}

void pins::setValues(ValueRange values) {
  for (auto [place, value] : llvm::enumerate(values)) {
    auto result = dyn_cast<OpResult>(value);
    auto argument = dyn_cast<BlockArgument>(value);
    if (argument && argument.getOwner()->empty())
      continue;
    Operation *holder =
        result ? result.getOwner() : &argument.getOwner()->back();
    StringRef pin = result ? resultsPin : argumentsPin;
    int64_t number =
        result ? result.getResultNumber() : argument.getArgNumber();

    Builder builder(holder->getContext());
    SmallVector<Attribute> pairs;
    if (auto old = dyn_cast_or_null<ArrayAttr>(holder->getDiscardableAttr(pin)))
      llvm::append_range(pairs, old);
    pairs.push_back(
        builder.getI64ArrayAttr({static_cast<int64_t>(place), number}));
    holder->setDiscardableAttr(pin, builder.getArrayAttr(pairs));
  }
}

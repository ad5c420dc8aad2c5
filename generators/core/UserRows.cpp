//===- UserRows.cpp - The rows that users add -----------------------------===//

#include "generators/core/Observation.h"
#include "generators/scalar/Scalars.h"
#include "regionfuzz/Core/Registry.h"
#include "regionfuzz/Generators/Rows.h"

using namespace mlir;
using namespace regionfuzz;
using namespace regionfuzz::gen;

namespace {
using UserRow = Tables::OpRow;

class BuilderSite final : public Site {
public:
  explicit BuilderSite(gen::Builder &b) : b(b) {}

  OpBuilder &getBuilder() override { return b.ir; }
  Random &getRandom() override { return b.random; }
  Value pick(Type type) override { return pickOperand(b, type); }
  void offer(Value value) override { b.offer(value); }
  void fill(Region &region, TypeRange arguments, TypeRange results,
            unsigned runs,
            llvm::function_ref<void(ValueRange)> terminate) override {
    Scope scope(b, region);
    scope.repeat(runs);
    scope.addArguments(arguments);
    b.growBody();
    terminate(observeAs(b, results));
  }

private:
  gen::Builder &b;
};
} // namespace

static std::vector<UserRow> &getAdded() {
  static std::vector<UserRow> added;
  return added;
}

void regionfuzz::addRow(std::string name, std::function<void(Site &)> emit,
                        bool hasEffects) {
  std::erase_if(getAdded(),
                [&](const UserRow &row) { return row.name == name; });
  getAdded().push_back({std::move(name), std::move(emit), hasEffects});
}

bool gen::hasUserRows(MLIRContext &context) {
  return !getAdded().empty() || !Tables::of(&context).opRows.empty();
}

static void emitUserRow(gen::Builder &b) {
  ArrayRef<UserRow> shared = getAdded(),
                    own = Tables::of(b.ir.getContext()).opRows;
  if (shared.empty() && own.empty())
    return;
  size_t index = b.random.below(shared.size() + own.size());
  const UserRow &row =
      index < shared.size() ? shared[index] : own[index - shared.size()];
  if (row.hasEffects && (b.place.pure || b.place.parallelDepth > 0))
    return;
  BuilderSite site(b);
  ++b.opCount;
  row.emit(site);
}

static constexpr Row rows[] = {{"user", User | Nests, 60, emitUserRow}};

ArrayRef<Row> gen::getUserRows() { return rows; }

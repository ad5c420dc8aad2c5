//===- CompareTest.cpp - Which ops have changed ---------------------------===//

#include "lib/Core/Compare.h"
#include "mlir/IR/Builders.h"
#include "regionfuzz/Core/Identity.h"
#include <gtest/gtest.h>

using namespace mlir;
using namespace regionfuzz;

namespace {
/// Two ops with many results and regions, and a user. Their identities are
/// neighbours in the heap.
class Snapshots : public testing::Test {
protected:
  static constexpr unsigned width = 256;

  Snapshots() {
    context.allowUnregisteredDialects();
    first = addOp(width);
    second = addOp(width);
    user = addOp(0);
    assignIdentities(*module);
  }

  Operation *addOp(unsigned count) {
    OperationState state(UnknownLoc::get(&context), "test.op");
    state.types.assign(count, IndexType::get(&context));
    if (count == 0)
      state.addOperands(first->getResult(0));
    while (state.regions.size() < count)
      state.addRegion()->emplaceBlock();
    return OpBuilder::atBlockEnd(module->getBody()).create(state);
  }

  /// Expects that the user alone changes, whenever `place` takes it from a
  /// part of one op to a part of the other.
  void expectChanges(function_ref<void(Operation *, unsigned part)> place) {
    for (auto [from, to] : {std::pair(first, second), {second, first}}) {
      place(from, 0);
      Snapshot before(*module);
      for (unsigned part = 0; part < width; ++part) {
        place(to, part);
        DenseSet<Location> changed;
        before.addChanges(Snapshot(*module), changed);
        EXPECT_TRUE(changed == DenseSet<Location>{user->getLoc()}) << part;
      }
    }
  }

  MLIRContext context{MLIRContext::Threading::DISABLED};
  OwningOpRef<ModuleOp> module = ModuleOp::create(UnknownLoc::get(&context));
  Operation *first, *second, *user;
};
} // namespace

TEST_F(Snapshots, TellTheResultsOfTwoOpsApart) {
  expectChanges([&](Operation *op, unsigned part) {
    user->setOperands(op->getResult(part));
  });
}

TEST_F(Snapshots, TellTheBlocksOfTwoOpsApart) {
  expectChanges([&](Operation *op, unsigned part) {
    Block &block = op->getRegion(part).front();
    user->moveBefore(&block, block.end());
  });
}

//===- TransformsTest.cpp - Bad arguments, and long chains ----------------===//

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Parser/Parser.h"
#include "regionfuzz/Transforms/EarlyExits.h"
#include "regionfuzz/Transforms/InsertPoint.h"
#include "regionfuzz/Transforms/LoopInvariantCodeMotion.h"
#include "regionfuzz/Transforms/MoveDefinitions.h"
#include "regionfuzz/Transforms/SliceWalk.h"
#include <gtest/gtest.h>

using namespace mlir;

namespace {
struct Transforms : testing::Test {
  Transforms() {
    context.loadDialect<arith::ArithDialect, func::FuncDialect,
                        regionfuzz::nest::NestDialect>();
    module = parseSourceString<ModuleOp>(R"(
      func.func @f(%x: i32) -> i32 {
        %first = arith.muli %x, %x : i32
        %r = nest.loop -> i32 { nest.break 1 %x : i32 }
        return %r : i32
      })",
                                         &context);
    body = &cast<func::FuncOp>(module->getBody()->front()).front();
    loop = body->front().getNextNode();
  }

  /// Grows a chain in the loop, too long for any recursion, and returns its
  /// end.
  Value growChain() {
    rewriter.setInsertionPointToStart(&loop->getRegion(0).front());
    Value value = body->getArgument(0);
    for (size_t link = 0; link < length; ++link)
      value = arith::AddIOp::create(rewriter, value.getLoc(), value, value);
    return value;
  }

  static constexpr size_t length = 200'000;
  MLIRContext context{MLIRContext::Threading::DISABLED};
  IRRewriter rewriter{&context};
  OwningOpRef<ModuleOp> module;
  Block *body;
  Operation *loop;
};
} // namespace

TEST_F(Transforms, RefuseNullAndDetachedArguments) {
  OwningOpRef<Operation *> detached = body->front().clone();
  Value loose = (*detached)->getResult(0);
  EXPECT_TRUE(failed(regionfuzz::moveValueDefinitions(rewriter, loose, loop)));
  EXPECT_TRUE(
      failed(regionfuzz::moveValueDefinitions(rewriter, Value(), loop)));
  EXPECT_TRUE(failed(regionfuzz::moveValueDefinitions(
      rewriter, loop->getResults(), *detached)));
  EXPECT_TRUE(
      failed(regionfuzz::moveOperationDependencies(rewriter, *detached, loop)));
  EXPECT_TRUE(
      failed(regionfuzz::moveOperationDependencies(rewriter, loop, nullptr)));
  EXPECT_FALSE(regionfuzz::PositionDominance().after(loose).isSet());
  EXPECT_FALSE(regionfuzz::getControlFlowPredecessors(Value()));
  EXPECT_FALSE(regionfuzz::hasBreakingControlFlowOps(nullptr));
  EXPECT_EQ(regionfuzz::moveLoopInvariantCode(LoopLikeOpInterface()), 0U);
}

TEST_F(Transforms, AcceptNoValues) {
  EXPECT_TRUE(succeeded(
      regionfuzz::moveValueDefinitions(rewriter, ValueRange(), loop)));
  EXPECT_FALSE(regionfuzz::PositionDominance().after({}).isSet());
}

TEST_F(Transforms, MoveALongChain) {
  Value end = growChain();
  ASSERT_TRUE(succeeded(
      regionfuzz::moveValueDefinitions(rewriter, end, &body->front())));
  EXPECT_EQ(end.getParentBlock(), body);
  EXPECT_TRUE(succeeded(verify(*module)));
}

TEST_F(Transforms, HoistALongChain) {
  growChain();
  EXPECT_EQ(regionfuzz::moveLoopInvariantCodeWithin(*module), length);
}

TEST_F(Transforms, WalkALongChain) {
  size_t visits = 0;
  regionfuzz::walkSlice(growChain(), [&](Value value) {
    ++visits;
    Operation *op = value.getDefiningOp();
    return op ? regionfuzz::WalkContinuation::advanceTo(op->getOperands())
              : regionfuzz::WalkContinuation::skip();
  });
  EXPECT_EQ(visits, length + 1);
}

//===- AdoptionTest.cpp - The utilities with a compiler's own ops ---------===//
//
// docs/utilities.md quotes this file.
//
//===----------------------------------------------------------------------===//

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Parser/Parser.h"
#include "regionfuzz/Transforms/EarlyExits.h"
#include "regionfuzz/Transforms/InsertPoint.h"
#include "regionfuzz/Transforms/LoopInvariantCodeMotion.h"
#include "regionfuzz/Transforms/MoveDefinitions.h"
#include "regionfuzz/Transforms/SliceWalk.h"
#include <gtest/gtest.h>

using namespace mlir;
using regionfuzz::MotionPolicy;
using regionfuzz::Refusal;
namespace nest = regionfuzz::nest;

namespace {
/// A loop that takes a value marked `bound` for its own, and marks what leaves.
struct HookedLoopOp
    : Op<HookedLoopOp, OpTrait::OneRegion, OpTrait::NoTerminator,
         OpTrait::SingleBlock, LoopLikeOpInterface::Trait> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(HookedLoopOp)
  using Op::Op;
  static StringRef getOperationName() { return "my.loop"; }
  static ArrayRef<StringRef> getAttributeNames() { return {}; }

  SmallVector<Region *> getLoopRegions() { return {&getRegion()}; }
  bool isDefinedOutsideOfLoop(Value value) {
    return !value.getDefiningOp() || !value.getDefiningOp()->hasAttr("bound");
  }
  void moveOutOfLoop(Operation *op) {
    op->setAttr("hooked", UnitAttr::get(getContext()));
    op->moveBefore(*this);
  }
};

/// Runs its body unless its operand holds.
struct UnlessOp : Op<UnlessOp, OpTrait::OneOperand, OpTrait::OneRegion,
                     nest::PropagateControlFlowBreak,
                     nest::BranchLoweringOpInterface::Trait> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(UnlessOp)
  using Op::Op;
  static StringRef getOperationName() { return "my.unless"; }
  static ArrayRef<StringRef> getAttributeNames() { return {}; }

  Block *branchIntoRegions(RewriterBase &rewriter, Block *after);
};

/// Runs its body until a break.
struct ForeverOp
    : Op<ForeverOp, OpTrait::OneRegion, nest::ExitTargetOpInterface::Trait,
         nest::BranchLoweringOpInterface::Trait> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(ForeverOp)
  using Op::Op;
  static StringRef getOperationName() { return "my.forever"; }
  static ArrayRef<StringRef> getAttributeNames() { return {}; }

  Block *branchIntoRegions(RewriterBase &rewriter, Block *after);
};

/// Exits may cross it, but it cannot be lowered.
struct OpaqueOp
    : Op<OpaqueOp, OpTrait::OneRegion, nest::PropagateControlFlowBreak> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(OpaqueOp)
  using Op::Op;
  static StringRef getOperationName() { return "my.opaque"; }
  static ArrayRef<StringRef> getAttributeNames() { return {}; }
};

struct MyDialect : Dialect {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(MyDialect)
  static StringRef getDialectNamespace() { return "my"; }
  explicit MyDialect(MLIRContext *context)
      : Dialect("my", context, TypeID::get<MyDialect>()) {
    addOperations<HookedLoopOp, UnlessOp, ForeverOp, OpaqueOp>();
  }
};

struct Adoption : testing::Test, RewriterBase::Listener {
  void parse(StringRef body) {
    context.loadDialect<arith::ArithDialect, func::FuncDialect,
                        memref::MemRefDialect, scf::SCFDialect,
                        nest::NestDialect, MyDialect>();
    module = parseSourceString<ModuleOp>(
        ("func.func @f(%x: i32, %c: i1, %m: memref<i32>) {" + body +
         "\nreturn }")
            .str(),
        &context);
    ASSERT_TRUE(module);
  }

  /// Returns the op that has the attribute `name`.
  Operation *find(StringRef name) {
    Operation *found = nullptr;
    module->walk(
        [&](Operation *op) { found = op->hasAttr(name) ? op : found; });
    return found;
  }
  bool isHoisted(StringRef name) {
    return isa<func::FuncOp>(find(name)->getParentOp());
  }

  void notifyOperationInserted(Operation *op, OpBuilder::InsertPoint) override {
    moved.push_back(op);
  }

  MLIRContext context{MLIRContext::Threading::DISABLED};
  IRRewriter rewriter{&context, this};
  OwningOpRef<ModuleOp> module;
  std::vector<Operation *> moved;
};
} // namespace

Block *UnlessOp::branchIntoRegions(RewriterBase &rewriter, Block *after) {
  cf::CondBranchOp::create(rewriter, getLoc(), getOperand(), after,
                           &getRegion().front());
  return nullptr;
}

Block *ForeverOp::branchIntoRegions(RewriterBase &rewriter, Block *) {
  Block *body = &getRegion().front();
  cf::BranchOp::create(rewriter, getLoc(), body, (*this)->getOperands());
  return body;
}

TEST_F(Adoption, LICMObeysTheHooksOfALoop) {
  parse(R"(%bound = arith.addi %x, %x {bound} : i32
    scf.for %i = %x to %x step %x : i32 {
      "my.loop"() ({
        %held = arith.muli %bound, %x {held} : i32
        %free = arith.muli %x, %x {free} : i32
      }) : () -> ()
    })");
  EXPECT_EQ(regionfuzz::moveLoopInvariantCodeWithin(rewriter, *module), 2U);
  EXPECT_TRUE(isa<HookedLoopOp>(find("held")->getParentOp()));
  EXPECT_TRUE(isHoisted("free"));
  EXPECT_EQ(find("hooked"), find("free"));
  EXPECT_EQ(moved, std::vector(2, find("free")));
}

static constexpr StringLiteral unsafeLoop = R"(
    scf.for %i = %x to %x step %x : i32 {
      %load = memref.load %m[] {read_only} : memref<i32>
      %quotient = arith.divsi %x, %load {nonzero} : i32
      %rest = arith.remsi %x, %x {rest} : i32
      %sum = arith.addi %x, %x {keep} : i32
    } {loop})";

TEST_F(Adoption, APolicyVouchesAndVetoes) {
  parse(unsafeLoop);
  auto loop = cast<LoopLikeOpInterface>(find("loop"));
  MotionPolicy policy;
  policy.mayMove = [](Operation *op) -> std::optional<bool> {
    if (op->hasAttr("read_only") || op->hasAttr("keep"))
      return op->hasAttr("read_only");
    return std::nullopt;
  };
  policy.isDefined = [](Operation *op) -> std::optional<bool> {
    return op->hasAttr("nonzero") ? std::optional(true) : std::nullopt;
  };
  size_t hoisted = regionfuzz::moveLoopInvariantCode(rewriter, loop, policy);
  EXPECT_EQ(hoisted, 2U);
  EXPECT_EQ(moved, (std::vector{find("read_only"), find("nonzero")}));
}

TEST_F(Adoption, LICMSaysWhyAnInvariantOpStays) {
  parse(unsafeLoop);
  std::vector<std::pair<Refusal::Reason, Operation *>> heard;
  MotionPolicy policy = {.onRefusal = [&](const Refusal &refusal) {
    heard.emplace_back(refusal.reason, refusal.op);
  }};
  regionfuzz::moveLoopInvariantCodeWithin(rewriter, *module, policy);
  EXPECT_EQ(heard,
            (std::vector{std::pair(Refusal::HasEffects, find("read_only")),
                         std::pair(Refusal::MayBeUndefined, find("rest"))}));
}

TEST_F(Adoption, AMoveSaysWhyItFails) {
  parse(unsafeLoop);
  Operation *point = find("loop");
  ValueRange values = find("nonzero")->getResults();
  std::string message;
  ScopedDiagnosticHandler handler(
      &context, [&](Diagnostic &said) { message = said.str(); });
  MotionPolicy policy;
  policy.onRefusal = [](const Refusal &refusal) {
    if (refusal.op)
      refusal.op->emitRemark() << refusal.describe();
  };
  LogicalResult result =
      regionfuzz::moveValueDefinitions(rewriter, values, point, policy);
  EXPECT_TRUE(failed(result));
  EXPECT_EQ(message, "may be undefined or never end, and is not sure to run");
  EXPECT_TRUE(moved.empty());
}

TEST_F(Adoption, APolicyDoesTheMoving) {
  parse(unsafeLoop);
  MotionPolicy policy = {
      .move = [](Operation *op, Operation *point) { op->moveBefore(point); }};
  EXPECT_TRUE(succeeded(regionfuzz::moveValueDefinitions(
      rewriter, find("keep")->getResults(), find("loop"), policy)));
  EXPECT_TRUE(isHoisted("keep"));
  EXPECT_TRUE(moved.empty());
}

TEST_F(Adoption, QueriesFindSourcesAndAPoint) {
  parse(R"(%a = arith.addi %x, %x {a} : i32
    %r = scf.if %c -> i32 { scf.yield %a : i32 } else { scf.yield %x : i32 } {r})");
  Value root = find("r")->getResult(0);
  regionfuzz::ControlFlowPredecessors predecessors;
  SmallVector<Value> leaves;
  regionfuzz::walkSlice(root, [&](Value value) {
    if (auto sources = predecessors.get(value))
      return regionfuzz::WalkContinuation::advanceTo(*sources);
    leaves.push_back(value);
    return regionfuzz::WalkContinuation::skip();
  });
  regionfuzz::InsertPoint point =
      regionfuzz::PositionDominance().whereAvailable(leaves);
  EXPECT_EQ(leaves.size(), 2U);
  EXPECT_EQ(&*point.getPoint(), find("r"));
}

TEST_F(Adoption, OwnLoopsAndBranchesTakePartInExits) {
  parse(R"(%r = "my.forever"(%x) ({
    ^bb0(%carried: i32):
      %next = arith.addi %carried, %x {next} : i32
      "my.unless"(%c) ({ nest.break 2 %next : i32 }) {branch} : (i1) -> ()
      nest.continue 1 %next : i32
    }) {loop} : (i32) -> i32
    memref.store %r, %m[] {store} : memref<i32>)");
  EXPECT_TRUE(regionfuzz::hasNestedPredecessors(find("loop")));
  EXPECT_TRUE(regionfuzz::hasBreakingControlFlowOps(find("branch")));
  ASSERT_TRUE(succeeded(regionfuzz::lowerEarlyExits(rewriter, *module)));
  ASSERT_TRUE(succeeded(verify(*module)));
  Block *body = find("next")->getBlock();
  auto branch = cast<cf::CondBranchOp>(body->getTerminator());
  EXPECT_EQ(branch.getTrueDest()->getSuccessor(0), body);
  EXPECT_EQ(branch.getFalseDest()->getSuccessor(0), find("store")->getBlock());
}

TEST_F(Adoption, AnExitOutOfAnOpThatIsNotLoweredIsRefused) {
  parse(R"(nest.loop {
      "my.opaque"() ({ nest.break 2 }) : () -> ()
      nest.continue 1
    } {loop})");
  EXPECT_TRUE(failed(regionfuzz::lowerEarlyExits(rewriter, *module)));
  EXPECT_NE(find("loop"), nullptr);
}

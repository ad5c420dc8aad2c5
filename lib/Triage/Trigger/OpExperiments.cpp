//===- OpExperiments.cpp - Which ops a failure needs ----------------------===//
//
// A reduced case also holds ops that merely carry a value to an output, and
// those differ from case to case. An op counts only if no plainer one can stand
// in for it.
//
//===----------------------------------------------------------------------===//

#include "lib/Compatibility/Compatibility.h"
#include "lib/Triage/Trigger/Experiments.h"
#include "mlir/Dialect/Linalg/IR/LinalgInterfaces.h"

using namespace mlir;
using namespace regionfuzz;
using namespace regionfuzz::shrink;
using Category = Fact::Category;

static bool isBuffer(Value value) {
  return isa<BaseMemRefType>(value.getType());
}

template <typename PlainOp>
static Edit replaceWith(Operation *op) {
  return [=] {
    if (isa<PlainOp>(op) || op->getNumResults() != 1)
      return false;
    Type type = op->getResult(0).getType();
    auto operands = llvm::filter_to_vector(op->getOperands(), [&](Value value) {
      return value.getType() == type;
    });
    if (operands.empty())
      return false;
    op->getContext()->loadDialect<arith::ArithDialect>();
    IRRewriter(op).replaceOpWithNewOp<PlainOp>(op, operands.front(),
                                               operands.back());
    return true;
  };
}

/// Replaces `op` by an op that only runs `region`, once.
static bool replaceWithPlainRegion(Operation *op, Region &region) {
  if (!region.hasOneBlock() || !region.front().mightHaveTerminator())
    return false;
  op->getContext()->loadDialect<scf::SCFDialect>();
  Block &body = region.front();
  if (!llvm::all_of(body.getArguments(),
                    [&](Value argument) { return cutUses(argument, op); }))
    return false;
  body.eraseArguments(0, body.getNumArguments());
  IRRewriter rewriter(op);
  auto plain = scf::ExecuteRegionOp::create(rewriter, op->getLoc(),
                                            op->getResultTypes());
  plain.getRegion().takeBody(region);
  Operation *terminator = body.getTerminator();
  if (terminator->getNumRegions() != 0)
    return false;
  rewriter.setInsertionPoint(terminator);
  rewriter.replaceOpWithNewOp<scf::YieldOp>(terminator,
                                            terminator->getOperands());
  rewriter.replaceOp(op, plain);
  return true;
}

static void addRegionOp(Operation *op, Experiments &experiments) {
  Fact anyRegion = {Category::Structure, "a nested region"};
  if (isa<scf::ExecuteRegionOp>(op))
    return experiments.push_back({anyRegion, {}, true});
  Edits variants;
  for (Region &region : op->getRegions())
    variants.push_back(
        [op, &region] { return replaceWithPlainRegion(op, region); });
  Fact fact = {Category::RegionOp, op->getName().getStringRef().str()}, broader;
  // Linalg has a hundred names for one op, and its transforms see only that op.
  if (isa<linalg::LinalgOp>(op))
    broader = {Category::Structure, "a structured op"};
  if (isa<linalg::ConvolutionOpInterface>(op))
    fact = {Category::Structure, "a convolution"};
  else if (isa<linalg::ContractionOpInterface>(op))
    fact = {Category::Structure, "a contraction"};
  experiments.push_back({fact, variants, true, anyRegion, broader});
}

// Within a loop, an external call is no harmless stand-in: a pass may reorder
// calls, which is a fault of its own. These three have no order.

/// Replaces `op` by one that does nothing, for a body that must not be empty.
static bool replaceWithFiller(Operation *op) {
  if (!llvm::all_of(op->getResults(),
                    [&](Value result) { return cutUses(result, op); }))
    return false;
  IRRewriter rewriter(op);
  rewriter.getContext()->loadDialect<arith::ArithDialect>();
  Value one = createOp<arith::ConstantIntOp>(rewriter, op->getLoc(), 1, 64);
  if (isa<arith::AndIOp>(op))
    arith::OrIOp::create(rewriter, op->getLoc(), one, one);
  else
    arith::AndIOp::create(rewriter, op->getLoc(), one, one);
  rewriter.eraseOp(op);
  return true;
}

/// Replaces `op` by adding one, and its integer operands, to a new buffer.
static bool replaceWithSum(Operation *op) {
  IRRewriter rewriter(op);
  rewriter.getContext()
      ->loadDialect<arith::ArithDialect, memref::MemRefDialect>();
  Location place = op->getLoc();
  Type word = rewriter.getI64Type();
  Value total = makeUp(MemRefType::get({}, word), op);
  if (!total)
    return false;
  Value sum = createOp<arith::ConstantIntOp>(rewriter, place, 1, 64);
  for (Value operand : op->getOperands()) {
    Type type = operand.getType();
    if (type.isIndex())
      operand = arith::IndexCastOp::create(rewriter, place, word, operand);
    else if (type.isSignlessInteger() && type.getIntOrFloatBitWidth() < 64)
      operand = arith::ExtUIOp::create(rewriter, place, word, operand);
    if (operand.getType() == word)
      sum = arith::AddIOp::create(rewriter, place, sum, operand);
  }
  memref::AtomicRMWOp::create(rewriter, place, arith::AtomicRMWKind::addi, sum,
                              total, ValueRange());
  return replaceWithFiller(op);
}

/// Replaces `op` by one that has its operands and results, and no effects.
static bool replaceWithCast(Operation *op) {
  if (op->getNumResults() == 0 || isa<UnrealizedConversionCastOp>(op))
    return false;
  IRRewriter(op).replaceOpWithNewOp<UnrealizedConversionCastOp>(
      op, op->getResultTypes(), op->getOperands());
  return true;
}

/// The name of a named op decides its body.
static bool isImplied(Operation *op) {
  Operation *parent = op->getParentOp();
  return isa<linalg::LinalgOp>(parent) &&
         cast<linalg::LinalgOp>(parent).getRegionBuilder();
}

/// Hides `op`, if it has no effects, in a function of its own.
static bool outline(Operation *op) {
  Operation *next = op->getNextNode();
  if (!next || !isMemoryEffectFree(op))
    return false;
  Operation *copy = op->clone();
  replaceWithCall(op, op->getOperands());
  auto callee = cast<func::FuncOp>(
      cast<CallOpInterface>(next->getPrevNode()).resolveCallable());
  OpBuilder builder = OpBuilder::atBlockEnd(callee.addEntryBlock());
  builder.insert(copy)->setOperands(callee.getArguments());
  func::ReturnOp::create(builder, copy->getLoc(), copy->getResults());
  return true;
}

/// Analyses of memory know loads and stores, and overlook the rest by classes.
static Fact classifyBufferOp(Operation *op) {
  if (isa<affine::AffineLoadOp, affine::AffineStoreOp, memref::LoadOp,
          memref::StoreOp>(op))
    return {Category::Structure, op->getName().getStringRef().str()};
  if (!isMemoryEffectFree(op))
    return {Category::OpClass, "another access"};
  if (llvm::any_of(op->getResults(), isBuffer))
    return {Category::OpClass, "a view"};
  return {Category::Op, op->getName().getStringRef().str()};
}

static bool isCalled(Operation *op) {
  auto function = op->getParentOfType<FunctionOpInterface>();
  return function && !function.symbolKnownUseEmpty(function->getParentOp());
}

static bool isInLoop(Operation *op) {
  return op->getParentOfType<LoopLikeOpInterface>() != nullptr;
}

static Edit callOnAll(Operation *op) {
  return [=] { return replaceWithCall(op, op->getOperands()); };
}

static Edits listStandInsForEffect(Operation *op) {
  if (isInLoop(op))
    return {[=] { return replaceWithFiller(op); },
            [=] { return replaceWithSum(op); }};
  // A load may only fetch a result, and the call that leads here stands for the
  // accesses of a callee.
  if (isCalled(op) || isa<affine::AffineLoadOp, memref::LoadOp>(op))
    return {callOnAll(op)};
  return {[=] {
    return replaceWithCall(
        op, llvm::filter_to_vector(op->getOperands(), std::not_fn(isBuffer)));
  }};
}

static void addPlainOp(Operation *op, Experiments &experiments) {
  if (llvm::any_of(op->getOperands(), isBuffer))
    return experiments.push_back(
        {classifyBufferOp(op), listStandInsForEffect(op), true});
  if (auto call = dyn_cast<CallOpInterface>(op)) {
    auto callee = dyn_cast_or_null<CallableOpInterface>(call.resolveCallable());
    if (callee && callee.getCallableRegion())
      experiments.push_back(
          {{Category::OpClass, "a call"}, {callOnAll(op)}, true});
    else if (isInLoop(op))
      experiments.push_back({{Category::Structure, "an external call"},
                             listStandInsForEffect(op),
                             true});
    return;
  }
  Edits variants = {isInLoop(op) ? [=] { return outline(op); } : callOnAll(op),
                    [=] { return replaceWithFiller(op); },
                    replaceWith<arith::AddIOp>(op),
                    replaceWith<arith::XOrIOp>(op),
                    replaceWith<arith::AddFOp>(op),
                    replaceWith<arith::MulFOp>(op),
                    [=] { return replaceWithCast(op); }};
  if (isMemoryEffectFree(op) && !isSpeculatable(op)) {
    experiments.push_back(
        {{Category::OpClass, "an op that can trap"}, variants, true});
    variants.push_back(replaceWith<arith::DivUIOp>(op));
    variants.push_back(replaceWith<arith::DivSIOp>(op));
  }
  experiments.push_back(
      {{Category::Op, op->getName().getStringRef().str()}, variants, true});
}

void regionfuzz::listOpExperiments(ModuleOp module, Experiments &experiments) {
  for (Operation *op : listOps(module)) {
    // The reducer cannot remove these ops, so their presence says nothing about
    // the fault.
    if (op->hasTrait<OpTrait::IsTerminator>() || isa<SymbolOpInterface>(op) ||
        isa<arith::ConstantOp, index::ConstantOp>(op) || isImplied(op))
      continue;
    if (op->getNumRegions() != 0)
      addRegionOp(op, experiments);
    else
      addPlainOp(op, experiments);
  }
}

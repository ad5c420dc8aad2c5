//===- Loops.cpp - Rewrites of scf.for and scf.if -------------------------===//

#include "bench/mutants/Mutants.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;
using namespace mutants;

/// Returns the trips of a loop with constant bounds, if they are few.
static std::optional<int64_t> countTrips(scf::ForOp loop) {
  APInt lower, upper, step;
  if (!matchPattern(loop.getLowerBound(), m_ConstantInt(&lower)) ||
      !matchPattern(loop.getUpperBound(), m_ConstantInt(&upper)) ||
      !matchPattern(loop.getStep(), m_ConstantInt(&step)) ||
      !step.isStrictlyPositive())
    return std::nullopt;
  if (loop.getUnsignedCmp() && !isMutant("trips-unsigned") ? upper.ule(lower)
                                                           : upper.sle(lower))
    return 0;
  APInt span = upper - lower;
  if (span.uge(1 << 20))
    return std::nullopt;
  bool hasRest = !span.urem(step).isZero() && !isMutant("trips-remainder");
  return span.udiv(step).getZExtValue() + hasRest;
}

static LogicalResult inlineShortLoop(scf::ForOp loop,
                                     PatternRewriter &rewriter) {
  std::optional<int64_t> trips = countTrips(loop);
  if (trips == 0)
    return replace(rewriter, loop, loop.getInitArgs());
  if (trips != 1)
    return failure();
  IRMapping mapping;
  mapping.map(loop.getInductionVar(), loop.getLowerBound());
  mapping.map(loop.getRegionIterArgs(), loop.getInitArgs());
  for (Operation &op : loop.getBody()->without_terminator())
    rewriter.clone(op, mapping);
  return replace(rewriter, loop,
                 llvm::map_to_vector(loop.getYieldedValues(), [&](Value value) {
                   return mapping.lookupOrDefault(value);
                 }));
}

/// Finds what a result is without running the loop, or null.
static Value getClosedForm(scf::ForOp loop, unsigned number,
                           PatternRewriter &rewriter) {
  Value carried = loop.getRegionIterArg(number),
        yielded = loop.getYieldedValues()[number],
        init = loop.getInitArgs()[number];
  if (llvm::is_contained(loop.getRegionIterArgs(), yielded) &&
      yielded.getType() == init.getType() &&
      guard("carried-position", yielded == carried))
    return init;
  std::optional<int64_t> trips = countTrips(loop);
  if (loop.isDefinedOutsideOfLoop(yielded) &&
      guard("invariant-yield-trips", trips.value_or(0) > 0))
    return yielded;
  auto sum = yielded.getDefiningOp<arith::AddIOp>();
  if (!sum || trips.value_or(0) == 0 || !sum.getType().isIntOrIndex() ||
      !loop.isDefinedOutsideOfLoop(sum.getRhs()) ||
      !guard("sum-of-carried", sum.getLhs() == carried))
    return nullptr;
  Location loc = sum.getLoc();
  Value count = makeInteger(rewriter, loc, sum.getType(), *trips);
  return arith::AddIOp::create(
      rewriter, loc, init,
      arith::MulIOp::create(rewriter, loc, sum.getRhs(), count));
}

static LogicalResult replaceLoopResult(scf::ForOp loop,
                                       PatternRewriter &rewriter) {
  for (OpResult result : loop.getResults())
    if (!result.use_empty())
      if (Value value =
              getClosedForm(loop, result.getResultNumber(), rewriter)) {
        rewriter.replaceAllUsesWith(result, value);
        return success();
      }
  return failure();
}

static LogicalResult hoistLoad(memref::LoadOp load, PatternRewriter &rewriter) {
  auto loop = dyn_cast<scf::ForOp>(load->getParentOp());
  if (!loop ||
      !llvm::all_of(
          load->getOperands(),
          [&](Value value) { return loop.isDefinedOutsideOfLoop(value); }) ||
      !guard("hoist-trips", countTrips(loop).value_or(0) > 0))
    return failure();
  for (Operation &op : *loop.getBody()) {
    auto store = dyn_cast<memref::StoreOp>(op);
    if (store
            ? store.getMemRef() == load.getMemRef() || !isMutant("hoist-alias")
            : !isa<memref::LoadOp>(op) && !isPure(&op))
      return failure();
  }
  rewriter.moveOpBefore(load, loop);
  return success();
}

static LogicalResult fuseWithEarlier(scf::ForOp second,
                                     PatternRewriter &rewriter) {
  auto first = dyn_cast_or_null<scf::ForOp>(second->getPrevNode());
  if (!first || first.getNumResults() != 0 ||
      first.getUnsignedCmp() != second.getUnsignedCmp() ||
      first.getLowerBound() != second.getLowerBound() ||
      first.getUpperBound() != second.getUpperBound() ||
      !guard("fuse-step", first.getStep() == second.getStep()) ||
      !guard("fuse-effects", isPure(second)))
    return failure();
  IRMapping mapping;
  mapping.map(first.getInductionVar(), second.getInductionVar());
  rewriter.setInsertionPointToStart(second.getBody());
  for (Operation &op : first.getBody()->without_terminator())
    rewriter.clone(op, mapping);
  rewriter.eraseOp(first);
  return success();
}

/// Splits a loop from 0 to an unknown bound into tiles.
static LogicalResult stripMine(scf::ForOp loop, PatternRewriter &rewriter) {
  Value zero = loop.getLowerBound(), upper = loop.getUpperBound();
  if (!upper.getType().isIndex() || loop.getUnsignedCmp() ||
      matchPattern(upper, m_Constant()) || !matchPattern(zero, m_Zero()) ||
      !guard("tile-step", matchPattern(loop.getStep(), m_One())))
    return failure();
  Location loc = loop.getLoc();
  Value size = makeInteger(rewriter, loc, upper.getType(), 32),
        one = makeInteger(rewriter, loc, upper.getType(), 1);
  auto buildTile = [&](OpBuilder &b, Location, Value start, ValueRange inits) {
    Value left = isMutant("tile-rest")
                     ? upper
                     : arith::SubIOp::create(b, loc, upper, start);
    auto buildBody = [&](OpBuilder &b, Location, Value point,
                         ValueRange carried) {
      IRMapping mapping;
      mapping.map(loop.getInductionVar(),
                  arith::AddIOp::create(b, loc, start, point).getResult());
      mapping.map(loop.getRegionIterArgs(), carried);
      for (Operation &op : *loop.getBody())
        b.clone(op, mapping);
    };
    Value count = arith::MinSIOp::create(b, loc, size, left);
    scf::YieldOp::create(
        b, loc,
        scf::ForOp::create(b, loc, zero, count, one, inits, buildBody)
            .getResults());
  };
  return replaceWith<scf::ForOp>(rewriter, loop, zero, upper, size,
                                 loop.getInitArgs(), buildTile);
}

/// Folds a comparison of an induction variable with a constant.
static LogicalResult foldCounterTest(arith::CmpIOp test,
                                     PatternRewriter &rewriter) {
  scf::ForOp loop = scf::getForInductionVarOwner(test.getLhs());
  APInt lower, limit;
  if (!loop || test.getLhs() != loop.getInductionVar() ||
      !matchPattern(loop.getLowerBound(), m_ConstantInt(&lower)) ||
      !matchPattern(test.getRhs(), m_ConstantInt(&limit)) ||
      loop.getUnsignedCmp() ||
      test.getPredicate() != arith::CmpIPredicate::sgt ||
      !(isMutant("counter-test-equal") ? lower.sge(limit) : lower.sgt(limit)))
    return failure();
  return replace(rewriter, test,
                 makeInteger(rewriter, test.getLoc(), test.getType(), 1));
}

static LogicalResult convertIfToSelect(scf::IfOp branch,
                                       PatternRewriter &rewriter) {
  if (branch.getNumResults() != 1 ||
      !branch.getType(0).isSignlessIntOrIndexOrFloat() ||
      !isMemoryEffectFree(branch))
    return failure();
  auto mayTrap = [](Operation *op) {
    return WalkResult(failure(
        !isa<scf::IfOp, scf::YieldOp, arith::ConstantOp, arith::AddIOp,
             arith::SubIOp, arith::MulIOp, arith::XOrIOp>(op) &&
        !(isMutant("select-division") &&
          isa<arith::DivSIOp, arith::DivUIOp, arith::RemSIOp, arith::RemUIOp>(
              op))));
  };
  if (branch.walk(mayTrap).wasInterrupted())
    return failure();
  IRMapping mapping;
  for (Block *block : {branch.thenBlock(), branch.elseBlock()})
    for (Operation &op : block->without_terminator())
      rewriter.clone(op, mapping);
  return replaceWith<arith::SelectOp>(
      rewriter, branch, branch.getCondition(),
      mapping.lookupOrDefault(branch.thenYield().getOperand(0)),
      mapping.lookupOrDefault(branch.elseYield().getOperand(0)));
}

void mutants::addLoopPatterns(RewritePatternSet &patterns) {
  patterns.add(inlineShortLoop).add(replaceLoopResult).add(hoistLoad);
  patterns.add(fuseWithEarlier).add(stripMine).add(foldCounterTest);
  patterns.add(convertIfToSelect);
}

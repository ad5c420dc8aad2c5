//===- Nest.cpp - Early exits, isolated and graph regions -----------------===//

#include "regionfuzz/Dialect/Nest.h"
#include "mlir/Transforms/InliningUtils.h"

using namespace mlir;
using namespace regionfuzz::nest;

//===----------------------------------------------------------------------===//
// Syntax
//===----------------------------------------------------------------------===//

static ParseResult parseResultTypes(OpAsmParser &parser,
                                    SmallVectorImpl<Type> &types) {
  return parser.parseOptionalArrowTypeList(types);
}

static void printResultTypes(OpAsmPrinter &printer, Operation *,
                             TypeRange types) {
  printer.printOptionalArrowTypeList(types);
}

/// Parses `(operands) -> types { body }`. The operands have the types of the
/// body's entry arguments.
static ParseResult parseEnteredBody(OpAsmParser &parser,
                                    OperationState &state) {
  SmallVector<OpAsmParser::UnresolvedOperand> operands;
  SMLoc operandsPlace = parser.getCurrentLocation();
  Region &body = *state.addRegion();
  if (parser.parseOperandList(operands,
                              OpAsmParser::Delimiter::OptionalParen) ||
      parser.parseOptionalArrowTypeList(state.types) ||
      parser.parseRegion(body) ||
      parser.parseOptionalAttrDict(state.attributes))
    return failure();
  return parser.resolveOperands(operands, TypeRange(body.getArguments()),
                                operandsPlace, state.operands);
}

static void printEnteredBody(OpAsmPrinter &printer, Operation *op) {
  printer << '(' << op->getOperands() << ')';
  printer.printOptionalArrowTypeList(op->getResultTypes());
  printer << ' ';
  printer.printRegion(op->getRegion(0));
  printer.printOptionalAttrDict(op->getAttrs());
}

/// Returns a break under `region` that leaves `count` regions, or null. The IR
/// is not verified yet.
static BreakOp findBreak(Region &region, unsigned count) {
  for (Operation &op : region.getOps()) {
    auto exit = dyn_cast<BreakOp>(op);
    if (exit && exit.getCountAttr() && exit.getCountAttr().getValue() == count)
      return exit;
    if (!op.hasTrait<PropagateControlFlowBreak>())
      continue;
    for (Region &nested : op.getRegions())
      if (BreakOp found = findBreak(nested, count + 1))
        return found;
  }
  return nullptr;
}

ParseResult LoopOp::parse(OpAsmParser &parser, OperationState &state) {
  if (parseEnteredBody(parser, state))
    return failure();
  if (!state.types.empty() || parser.getNumResults() == 0)
    return success();
  if (BreakOp exit = findBreak(*state.regions.front(), 1))
    state.addTypes(exit->getOperandTypes());
  return success();
}

void LoopOp::print(OpAsmPrinter &printer) { printEnteredBody(printer, *this); }

ParseResult IsolatedOp::parse(OpAsmParser &parser, OperationState &state) {
  return parseEnteredBody(parser, state);
}

void IsolatedOp::print(OpAsmPrinter &printer) {
  printEnteredBody(printer, *this);
}

//===----------------------------------------------------------------------===//
// Verifiers
//===----------------------------------------------------------------------===//

static LogicalResult verifyPassesTo(Operation *op, TypeRange expected,
                                    StringRef receiver) {
  if (llvm::equal(op->getOperandTypes(), expected))
    return success();
  return op->emitOpError("passes (")
         << op->getOperandTypes() << ") to " << receiver << " of types ("
         << expected << ")";
}

/// Returns the loop that `exit` names, or reports why there is none.
static FailureOr<ExitTargetOpInterface> verifyTarget(Operation *exit,
                                                     unsigned count) {
  Operation *owner = exit->getParentOp();
  for (unsigned level = 1; owner && level < count; ++level) {
    if (!owner->hasTrait<PropagateControlFlowBreak>())
      return exit->emitOpError("cannot cross '") << owner->getName() << "'";
    owner = owner->getParentOp();
  }
  if (!owner)
    return exit->emitOpError("leaves more regions than enclose it");
  if (auto loop = dyn_cast<ExitTargetOpInterface>(owner))
    return loop;
  return exit->emitOpError("targets '")
         << owner->getName()
         << "', which is not a 'nest.loop' or another target of exits";
}

LogicalResult BreakOp::verify() {
  FailureOr<ExitTargetOpInterface> loop = verifyTarget(*this, getCount());
  if (failed(loop))
    return failure();
  return verifyPassesTo(*this, (*loop)->getResultTypes(), "loop results");
}

LogicalResult ContinueOp::verify() {
  FailureOr<ExitTargetOpInterface> loop = verifyTarget(*this, getCount());
  if (failed(loop))
    return failure();
  return verifyPassesTo(*this, loop->getCarriedValues().getTypes(),
                        "carried values");
}

LogicalResult YieldOp::verify() {
  return verifyPassesTo(*this, (*this)->getParentOp()->getResultTypes(),
                        "results");
}

LogicalResult LoopOp::verify() {
  return verifyPassesTo(*this, getBody().getArgumentTypes(), "entry arguments");
}

LogicalResult IsolatedOp::verify() {
  return verifyPassesTo(*this, getBody().getArgumentTypes(), "entry arguments");
}

LogicalResult IfOp::verify() {
  if (getNumResults() != 0 && getElseRegion().empty())
    return emitOpError("has results, so it needs an else region");
  return success();
}

LogicalResult ProduceOp::verify() {
  Block *target = getTarget();
  if (target->args_empty() ||
      !target->getArgument(0).getType().isSignlessInteger(1))
    return emitOpError("needs a target whose first argument is an i1");
  return success();
}

//===----------------------------------------------------------------------===//
// Interfaces
//===----------------------------------------------------------------------===//

/// Several blocks can form an endless cycle of branches, each speculatable.
static Speculation::Speculatability speculateIfStraight(Operation *op) {
  bool isStraight = llvm::all_of(op->getRegions(), [](Region &region) {
    return region.empty() || region.hasOneBlock();
  });
  return isStraight ? Speculation::RecursivelySpeculatable
                    : Speculation::NotSpeculatable;
}

Speculation::Speculatability IfOp::getSpeculatability() {
  return speculateIfStraight(*this);
}

Speculation::Speculatability IsolatedOp::getSpeculatability() {
  return speculateIfStraight(*this);
}

SuccessorOperands ProduceOp::getSuccessorOperands(unsigned) {
  return SuccessorOperands(/*producedOperandCount=*/1, getValuesMutable());
}

/// For an op that passes its operands to its one region.
static Block *branchIntoBody(RewriterBase &rewriter, Operation *op) {
  Block *entry = &op->getRegion(0).front();
  cf::BranchOp::create(rewriter, op->getLoc(), entry, op->getOperands());
  return entry;
}

Block *LoopOp::branchIntoRegions(RewriterBase &rewriter, Block *) {
  return branchIntoBody(rewriter, *this);
}

Block *IsolatedOp::branchIntoRegions(RewriterBase &rewriter, Block *) {
  branchIntoBody(rewriter, *this);
  return nullptr;
}

Block *IfOp::branchIntoRegions(RewriterBase &rewriter, Block *after) {
  Region &otherwise = getElseRegion();
  cf::CondBranchOp::create(rewriter, getLoc(), getCondition(),
                           &getThenRegion().front(),
                           otherwise.empty() ? after : &otherwise.front());
  return nullptr;
}

SmallVector<Region *> LoopOp::getLoopRegions() { return {&getBody()}; }
SmallVector<Region *> GraphLoopOp::getLoopRegions() { return {&getBody()}; }

namespace {
/// No exit crosses a function, so inlining leaves every count right.
struct NestInliner : DialectInlinerInterface {
  using DialectInlinerInterface::DialectInlinerInterface;

  bool isLegalToInline(Operation *, Region *, bool, IRMapping &) const final {
    return true;
  }
  /// In a graph, the effects of the callee would no longer run as one.
  bool isLegalToInline(Region *destination, Region *, bool,
                       IRMapping &) const final {
    return !mayBeGraphRegion(*destination);
  }
  void handleTerminator(Operation *, Block *) const final {}
};
} // namespace

void NestDialect::initialize() {
  addOperations<
#define GET_OP_LIST
#include "regionfuzz/Dialect/NestOps.cpp.inc"
      >();
  addInterfaces<NestInliner>();
}

#include "regionfuzz/Dialect/NestDialect.cpp.inc"
#include "regionfuzz/Dialect/NestInterfaces.cpp.inc"

#define GET_OP_CLASSES
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/IR/PatternMatch.h"
#include "regionfuzz/Dialect/NestOps.cpp.inc"

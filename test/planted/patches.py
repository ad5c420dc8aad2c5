"""The faults that are planted in copies of the utilities.

Each one replaces a piece of source, in which white space does not count. In
the replacement, FAULT is true when the fault is switched on, and OLD stands for
the piece.
"""

from typing import NamedTuple


class Fault(NamedTuple):
    name: str
    summary: str
    # The options of `regionfuzz check` that look for it.
    options: str
    file: str
    old: str
    new: str


def group(
    name: str, subject: str, file: str, *rows: tuple[str, ...]
) -> list[Fault]:
    """A row is a summary, OLD, its replacement, and perhaps a file and options."""
    defaults = (f"Transforms/{file}.cpp", f"--subject {subject}")
    faults = []
    for number, (summary, old, new, *own) in enumerate(rows, 1):
        path, options = *own, *defaults[len(own):]
        faults.append(Fault(f"{name}-{number}", summary, options, path, old, new))
    return faults


USE = "Value value = use.get();"
HAZARD = "hazards.findFirst(op)"
LICM = group(
    "licm", "core/licm", "LoopInvariantCodeMotion",
    ("nested terminators are skipped", USE,
     "if (FAULT && use.getOwner() != candidate &&"
     " use.getOwner()->hasTrait<OpTrait::IsTerminator>()) return; OLD"),
    ("the candidate's regions are not inspected", USE,
     "if (FAULT && use.getOwner() != candidate) return; OLD"),
    ("division is always speculatable", HAZARD,
     "FAULT && isa<arith::DivSIOp, arith::DivUIOp>(op) ? std::nullopt : OLD"),
    ("stores leave a loop that may never run", HAZARD,
     "FAULT && isa<memref::StoreOp>(op) ? std::nullopt : OLD"),
    ("users that capture a value are not requeued",
     "level.body->findAncestorOpInRegion(*user)", "FAULT ? user : OLD"),
    ("values local to the candidate count as variant", USE,
     "OLD if (FAULT && isLocalTo(candidate, value)) needed = depth;"),
    ("carried values count as outside the loop", USE,
     "OLD if (FAULT && llvm::is_contained(LoopLikeOpInterface(innermost.loop)"
     ".getRegionIterArgs(), value)) return;"),
    ("only the candidate's first region is inspected", USE,
     "if (FAULT && use.getOwner() != candidate && !candidate->getRegion(0)"
     ".findAncestorOpInRegion(*use.getOwner())) return; OLD"),
    ("a distributed loop is no scope", "!regionfuzz::detail::runsElsewhere(loop)",
     "(FAULT || OLD)"),
    ("what leaves one loop leaves all", "depths.lookup(region)", "FAULT ? 0 : OLD"),
)

NEED = "if (!isLocalTo(op, use.get()))"
WORST = "std::optional<Refusal> hazard = hazards.findWorst(op);"
MOVES = group(
    "move", "core/move-de*s", "MoveDefinitions",
    ("effects are not checked", WORST,
     "if (FAULT && !isMemoryEffectFree(op)) return std::nullopt; OLD"),
    ("captured block arguments are not checked", NEED,
     "if (FAULT && use.getOwner() != op && isa<BlockArgument>(use.get())) return;"
     " OLD"),
    ("the op's own block arguments are not checked", NEED,
     "if (FAULT && !isMember.contains(op) && isa<BlockArgument>(use.get())) return;"
     " OLD"),
    ("dominance is asked of blocks, not ops",
     "dominance.properlyDominates(point, op)",
     "(FAULT ? dominance.dominates(point->getBlock(), op->getBlock()) : OLD)"),
    ("ops move in the order of discovery", "failed(sortMembers())",
     "(!FAULT && OLD)"),
    ("speculatability is not asked", WORST,
     "if (FAULT && isMemoryEffectFree(op)) return std::nullopt; OLD"),
    ("captured results are not followed", NEED,
     "if (FAULT && use.getOwner() != op && isa<OpResult>(use.get())) return; OLD"),
    ("isolation is not checked", "owner->hasTrait<OpTrait::IsIsolatedFromAbove>()",
     "!FAULT && OLD"),
    ("an op that may be undefined never moves", "isSureToRun(op))", "!FAULT && OLD"),
    ("an op that may be undefined passes any op of its block",
     "if (!isBlocked) reached", "if (FAULT) isBlocked = false; OLD"),
    ("an op leaves its thread", "if (crossing.leavesScope)", "if (!FAULT) OLD"),
    ("an affine op leaves its scope", "if (crossing.leavesAffineScope)",
     "if (!FAULT) OLD"),
    ("linalg.index cannot move within its block",
     "if (op->getBlock() != point->getBlock())",
     "if (FAULT && regionfuzz::detail::isTiedToParent(op))"
     " return Refusal{Refusal::TiedToParent, op}; OLD",
     "Transforms/MoveDefinitions.cpp", "--subject core/move-de*s --profile structured"),
    ("a refusal comes after the first move", "if (refusal) return regionfuzz",
     "if (FAULT && refusal && members.size() > 1) members[0]->moveBefore(point); OLD"),
    ("ops move in the order of the values", "slice.sortTextually();",
     "if (!FAULT) OLD"),
    ("a refusal gives no reason", "if (refusal) return regionfuzz",
     "if (FAULT && refusal) return failure(); OLD"),
)

TABLE = "if (condition && !condition->holds(op))"
FIRST_TRIP = "Transforms/FirstTrip.cpp"


def trust(name: str) -> tuple[str, ...]:
    return (f"{name} is taken at its word", TABLE,
            f'if (!FAULT || op->getName().getStringRef() != "{name}") OLD')


SPECULATION = group(
    "speculate", "core/licm", "Definedness",
    *map(trust, ["llvm.srem", "memref.collapse_shape", "memref.reinterpret_cast",
                 "tensor.pad"]),
    ("a cast to the identity layout claims no strides",
     "if (type.getLayout().isIdentity())", "if (!FAULT) OLD"),
    ("an inserted slice always has the size of its source",
     "getShapedType(op->getOperand(0)).hasStaticShape()", "(FAULT || OLD)"),
    ("a divisor that may be poison has a range", "if (!range) return std::nullopt;",
     "if (FAULT && !range) range = ConstantIntRanges::maxRange("
     "ConstantIntRanges::getStorageBitwidth(operand.getType())); OLD",
     "Transforms/KnownRange.cpp"),
    ("a loop's counter is never zero", "lower->smin()",
     "FAULT ? APInt(width, 1) : OLD", "Transforms/KnownRange.cpp"),
    ("indexing maps stay in bounds", "if (!structured)", "if (FAULT || !structured)"),
    ("a return only ends its region", "if (isForeignExit(op))", "if (!FAULT) OLD",
     "Transforms/Hazards.cpp"),
    ("nothing is sure to run", "if (!isCounted)", "if (FAULT) return false; OLD",
     FIRST_TRIP),
    ("a loop with equal bounds has a trip", ": *lower < *upper", "OLD + FAULT",
     FIRST_TRIP),
    ("a call always returns", "!alwaysFallsThrough(next)",
     "OLD && !(FAULT && isa<CallOpInterface>(next))", FIRST_TRIP),
    ("an exit always falls through", "!alwaysFallsThrough(next)",
     "OLD && !(FAULT && isa<nest::IfOp>(next))", FIRST_TRIP),
    ("both regions of scf.while are sure to run", "body->getRegionNumber() != 0",
     "(!FAULT && OLD)", FIRST_TRIP),
)

ADOPT = "if (!follows(point, last))"
INSERT = group(
    "insert", "core/insert-after", "InsertPoint",
    ("the first incomparable pair ends the search", ADOPT,
     "if (FAULT && !follows(point, last) && !follows(last, point)) return {}; OLD"),
    ("an op covers what it encloses", "q = getPointAfter(holder);",
     "OLD if (FAULT) q = {holder->getBlock(), holder->getIterator()};"),
    ("there is no second pass", "!follows(last, getDefinitionPoint(value))",
     "!FAULT && OLD"),
    ("dominance stands in for post-dominance", "{ return covers(p, q, nesting); })",
     "{ if (FAULT) return dominates(q, p); return covers(p, q, nesting); })"),
    ("the point is at the defining op", "getPointAfter(definition);",
     "FAULT ? InsertPoint(definition->getBlock(), definition->getIterator()) : OLD"),
    ("a block argument is at the block's end", "value.getParentBlock()->begin()",
     "FAULT ? value.getParentBlock()->end() : OLD"),
    ("the relation is proper, so a repeated value fails", ADOPT,
     "if (FAULT && llvm::count(values, value) > 1 &&"
     " point.getPoint() == last.getPoint()) return {}; OLD"),
    ("early exits are ignored", "!hasBreakingControlFlowOps(&op)", "FAULT || OLD",
     "Transforms/WaysOut.cpp"),
)

ESCAPES = "count > level;"
EXITS = group(
    "exits", "core/early-exits", "EarlyExits",
    ("the test for escape is reversed", ESCAPES, "FAULT ? count < level : OLD"),
    ("level 1 counts as nested", "level > 1", "(FAULT || OLD)"),
    ("an interrupt does not reach siblings", "if (result.wasInterrupted())",
     "if (!(FAULT && op.getNumRegions() != 0)) OLD"),
    ("the collector does not filter", "exit.getNumRegionsLeft() == level",
     "FAULT || OLD"),
    ("a targeted op counts as escaped", ESCAPES, "FAULT ? count >= level : OLD"),
    ("levels start at 0", "/*level=*/1", "FAULT ? 0 : 1"),
    ("only the first region is scanned", "for (Operation &op : region.getOps()) {",
     "if (FAULT && region.getRegionNumber() != 0) break; OLD"),
    ("a break is declared pure", "addInterfaces<NestInliner>();",
     "OLD if (FAULT) declarePure<BreakOp>(*getContext());",
     "Dialect/Nest.cpp", "--subject mlir/cse --profile full"),
)

LOWERING = group(
    "lower", "core/lower-exits", "LowerExits",
    ("a continue ends its loop", "exit.restartsTarget()", "!FAULT && OLD"),
    ("an exit leaves one loop too many", "around[around.size() - count]",
     "around[around.size() - count - (FAULT && count > 1 && count + 2 <= around.size()"
     " && isa<nest::BreakOp>(*exit) && exit->getNumOperands() == 0 ? 2 : 0)]"),
    ("a graph runs in textual order",
     "failed(regionfuzz::detail::sortByUses(schedule.ops))", "(!FAULT && OLD)"),
    ("a graph loop has one trip more", "arith::CmpIPredicate::sgt",
     "FAULT ? arith::CmpIPredicate::sge : OLD"),
    ("a produced argument is false", "rewriter.getBoolAttr(true)",
     "rewriter.getBoolAttr(!FAULT)"),
    ("a graph loop becomes an allocation scope", "auto loop = createOp<scf::WhileOp>(",
     "if (FAULT) return scf::ForOp::create(rewriter, loc, zero, count, one)"
     ".getBody()->getTerminator(); OLD"),
)

FORWARDED = "std::optional<unsigned> position = findInput(inputs, value);"
SLICES = group(
    "slice", "core/slice-walk", "SliceWalk",
    ("operands are indexed by argument number", "return position;",
     "if (FAULT) return getNumber(value); OLD"),
    ("a value that is no input gets a list", "if (sources.empty() &&",
     "OLD !FAULT &&"),
    ("selects are not followed", "if (auto select =", "if (!FAULT) OLD"),
    ("produced arguments are skipped",
     "if (operands.isOperandProduced(argument.getArgNumber()))",
     "if (FAULT && operands.isOperandProduced(argument.getArgNumber())) continue;"
     " OLD"),
    ("the zero-trip edge is dropped", FORWARDED,
     "if (FAULT && !forwarded.empty() && isa<OpResult>(value) &&"
     " isa<scf::ForOp>(owner) && forwarded.back() == owner->getOperands().back())"
     " continue; OLD"),
    ("a branch is always asked for successor 0", "edge.getOperandNumber()",
     "FAULT ? 0 : OLD"),
    ("the flag of scf.condition counts as forwarded",
     "edges.emplace_back(forwarded, inputs);",
     "if (FAULT && !forwarded.empty() &&"
     " isa<scf::ConditionOp>(forwarded.getBase()->getOwner())) edges.emplace_back("
     "forwarded.getBase()->getOwner()->getOperands(), inputs); else OLD"),
    ("a skip interrupts the walk", "continuation.wasInterrupted()",
     "OLD || (FAULT && continuation.wasSkipped())"),
    ("a value passes between threads", "regionfuzz::detail::runsElsewhere(owner)",
     "!FAULT && OLD"),
)

FAULTS = LICM + MOVES + SPECULATION + INSERT + EXITS + LOWERING + SLICES

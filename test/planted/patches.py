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
HOIST = "if (!isSafeToSpeculate(op)) continue;"
LICM = group(
    "licm", "core/licm", "LoopInvariantCodeMotion",
    ("nested terminators are skipped", USE,
     "if (FAULT && use.getOwner() != candidate &&"
     " use.getOwner()->hasTrait<OpTrait::IsTerminator>()) return; OLD"),
    ("the candidate's regions are not inspected", USE,
     "if (FAULT && use.getOwner() != candidate) return; OLD"),
    ("division is always speculatable", HOIST,
     "if (!(FAULT && isa<arith::DivSIOp, arith::DivUIOp>(op))) OLD"),
    ("stores leave a loop that may never run", HOIST,
     "if (!(FAULT && isa<memref::StoreOp>(op))) OLD"),
    ("users that capture a value are not requeued",
     "body.findAncestorOpInRegion(*user)", "FAULT ? user : OLD"),
    ("values local to the candidate count as variant", USE,
     "OLD isVariant |= FAULT && isLocalTo(candidate, value);"),
    ("carried values count as outside the loop", USE,
     "OLD if (FAULT && llvm::is_contained("
     "cast<LoopLikeOpInterface>(loop).getRegionIterArgs(), value)) return;"),
    ("only the candidate's first region is inspected", USE,
     "if (FAULT && use.getOwner() != candidate && !candidate->getRegion(0)"
     ".findAncestorOpInRegion(*use.getOwner())) return; OLD"),
)

NEED = "if (!isLocalTo(op, use.get()))"
SAFE = "isSafeToSpeculate(op)"
MOVES = group(
    "move", "core/move-de*", "MoveDefinitions",
    ("effects are not checked", SAFE, "(OLD || (FAULT && !isMemoryEffectFree(op)))"),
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
    ("speculatability is not asked", SAFE, "(FAULT ? isMemoryEffectFree(op) : OLD)"),
    ("captured results are not followed", NEED,
     "if (FAULT && use.getOwner() != op && isa<OpResult>(use.get())) return; OLD"),
    ("isolation is not checked", "op->hasTrait<OpTrait::IsIsolatedFromAbove>()",
     "!FAULT && OLD"),
    ("an op that may be undefined never moves", "isSureToRun(op))", "!FAULT && OLD"),
    ("an op that may be undefined passes any op of its block",
     "!regionfuzz::detail::alwaysFallsThrough(reached)", "!FAULT && OLD"),
)

TABLE = "if (!findCondition(op->getName().getStringRef())(op))"


def trust(name: str) -> tuple[str, ...]:
    return (f"{name} is taken at its word", TABLE,
            f'if (FAULT && op->getName().getStringRef() == "{name}") return true; OLD')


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
    ("dominance stands in for post-dominance", "return covers(p, q);",
     "if (FAULT) return dominates(q, p); OLD"),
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

FORWARDED = "std::optional<unsigned> position = findInput(inputs, value);"
SLICES = group(
    "slice", "core/slice-walk", "SliceWalk",
    ("operands are indexed by argument number", "return position;",
     "if (FAULT) return getNumber(value); OLD"),
    ("a value that is no input gets a list", "if (sources.empty())",
     "if (!FAULT) OLD"),
    ("selects are not followed", "if (auto select =", "if (!FAULT) OLD"),
    ("produced arguments are skipped",
     "if (operands.isOperandProduced(argument.getArgNumber()))",
     "if (FAULT && operands.isOperandProduced(argument.getArgNumber())) continue;"
     " OLD"),
    ("the zero-trip edge is dropped", FORWARDED,
     "if (FAULT && !forwarded.empty() && isa<OpResult>(value) &&"
     " forwarded.getBase()->getOwner() == owner) continue; OLD"),
    ("a branch is always asked for successor 0", "edge.getOperandNumber()",
     "FAULT ? 0 : OLD"),
    ("the flag of scf.condition counts as forwarded", FORWARDED,
     "OLD if (FAULT && !forwarded.empty() &&"
     " isa<scf::ConditionOp>(forwarded.getBase()->getOwner())) forwarded ="
     " forwarded.getBase()->getOwner()->getOperands();"),
    ("a skip interrupts the walk", "continuation.wasInterrupted()",
     "OLD || (FAULT && continuation.wasSkipped())"),
)

FAULTS = LICM + MOVES + SPECULATION + INSERT + EXITS + SLICES

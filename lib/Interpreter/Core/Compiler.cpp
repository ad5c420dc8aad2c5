//===- Compiler.cpp - Preparing functions ---------------------------------===//

#include "lib/Interpreter/Core/DefinedOps.h"
#include "lib/Interpreter/Core/Machine.h"
#include "mlir/IR/RegionKindInterface.h"

using namespace mlir;

namespace regionfuzz::interp {

static llvm::StringMap<OpEntry> makeOpTable() {
  llvm::StringMap<OpEntry> entries;
  for (auto getOps : {
           getAffineIndexOps,
           getAffineOps,
           getArithFloatOps,
           getArithOps,
           getBufferizationOps,
           getControlFlowOps,
           getDmaOps,
           getFuncOps,
           getLinalgAggregateOps,
           getLinalgOps,
           getMathOps,
           getMemRefOps,
           getMemRefViewOps,
           getNestOps,
           getSCFOps,
           getTensorOps,
           getTensorSliceOps,
           getComplexOps,
           getConversionCastOps,
           getLLVMAggregateOps,
           getLLVMArithOps,
           getLLVMControlOps,
           getLLVMMemoryOps,
           getRuntimeFunctions,
           getVectorMemoryOps,
           getVectorReductionOps,
           getVectorShapeOps,
           getVectorTransferOps,
       })
    for (const OpEntry &entry : getOps())
      entries.try_emplace(entry.name, entry);
  return entries;
}

llvm::StringMap<OpEntry> &getOpTable() {
  static llvm::StringMap<OpEntry> table = makeOpTable();
  return table;
}

static const OpEntry *findEntry(Operation *op) {
  if (const OpEntry *defined = findDefinedOp(op))
    return defined;
  auto entry = getOpTable().find(op->getName().getStringRef());
  if (entry == getOpTable().end() && isStructuredOp(op))
    entry = getOpTable().find("linalg.generic");
  return entry == getOpTable().end() ? nullptr : &entry->second;
}

Handler getHandler(StringRef name) {
  for (auto getOps : {getArithOps, getArithFloatOps, getControlFlowOps,
                      getFuncOps, getMathOps, getVectorShapeOps})
    for (const OpEntry &entry : getOps())
      if (entry.name == name)
        return entry.run;
  llvm_unreachable("no such op");
}

Slot Compiler::getSlots(const void *owner, ValueRange owned) {
  if (owned.empty())
    return 0;
  auto [slot, isNew] = firstSlots.try_emplace(owner, values.size());
  if (!isNew)
    return slot->second;
  for (mlir::Value value : owned) {
    values.push_back(value);
    valueFormats.push_back(formats.get(value.getType()));
  }
  return slot->second;
}

// A use can come before its definition in the text, so whichever is met first
// numbers the value.
Slot Compiler::getSlot(mlir::Value value) {
  if (auto result = dyn_cast<OpResult>(value))
    return getSlots(result.getOwner(), result.getOwner()->getResults()) +
           result.getResultNumber();
  auto argument = cast<BlockArgument>(value);
  return getSlots(argument.getOwner(), argument.getOwner()->getArguments()) +
         argument.getArgNumber();
}

const BlockCode *Compiler::getBlock(Block *block) {
  return blocks.lookup(block);
}

void Compiler::refuse(Instruction &instruction, const Twine &reason) {
  instruction.data = keep(StringRef(reason.str()).copy(allocator));
  instruction.run = [](Machine &machine, const Instruction &self) {
    return machine.giveUp(self, self.getData<StringRef>());
  };
}

/// Returns whether nothing reads the value of `use` after its owner has, until
/// it is defined anew.
static bool isLastUse(OpOperand &use) {
  Operation *op = use.getOwner();
  Block *block = op->getBlock();
  if (use.get().getParentBlock() != block ||
      !mayHaveSSADominance(*block->getParent()))
    return false;
  return llvm::all_of(use.get().getUses(), [&](OpOperand &other) {
    Operation *user = block->findAncestorOpInBlock(*other.getOwner());
    return &other == &use || (user && user->isBeforeInBlock(op));
  });
}

static bool canRunAsCall(Operation *op) {
  // The last op of a block may be a terminator.
  return !op->isRegistered() && op->getNumRegions() == 0 && op->getNextNode();
}

void Compiler::compile(Operation *op, Instruction &instruction,
                       unsigned depth) {
  instruction.op = op;
  instruction.result = getSlots(op, op->getResults());
  MutableArrayRef<Slot> operands = makeArray<Slot>(op->getNumOperands());
  for (OpOperand &operand : op->getOpOperands())
    operands[&operand - op->getOpOperands().data()] = getSlot(operand.get());
  instruction.operands = operands;

  StringRef name = op->getName().getStringRef();
  const OpEntry *entry = findEntry(op);
  // Lowerings leave constants of their source dialect behind.
  if (!entry && op->hasTrait<OpTrait::ConstantLike>() && op->use_empty()) {
    instruction.run = doNothing;
    return;
  }
  if (!entry && !canRunAsCall(op)) {
    instruction.run = leaveRegion;
    if (!op->hasTrait<OpTrait::ReturnLike>())
      refuse(instruction, "unknown op '" + name + "'");
    return;
  }

  for (unsigned index = op->getNumResults(); index-- > 0;) {
    const Format *format = valueFormats[instruction.result + index];
    if (!format)
      return refuse(instruction, "unsupported type");
    instruction.resultFormat = &format->getElementOrSelf();
  }
  for (unsigned index = operands.size(); index-- > 0;) {
    const Format *format = valueFormats[operands[index]];
    if (!format)
      return refuse(instruction, "unsupported type");
    instruction.format = &format->getElementOrSelf();
    if (index < 32 && !format->isScalar() && format->kind != Format::MemRef &&
        isLastUse(op->getOpOperand(index)))
      instruction.lastUses |= 1U << index;
  }
  if (!entry)
    return prepareExternalCall(*this, instruction,
                               op->getName().getIdentifier());

  if (op->getNumRegions() != 0) {
    if (depth >= maxDepth)
      return refuse(instruction, "nested too deep");
    auto regions = makeArray<RegionCode>(op->getNumRegions());
    for (auto [code, region] : llvm::zip(regions, op->getRegions()))
      code = compile(region, depth + 1);
    instruction.regions = regions;
  }

  instruction.run = entry->run;
  if (entry->prepare)
    entry->prepare(*this, instruction);
  if (op->hasTrait<OpTrait::Elementwise>())
    liftToElements(*this, instruction);
}

RegionCode Compiler::compile(Region &region, unsigned depth) {
  if (region.empty())
    return {};
  auto codes = makeArray<BlockCode>(region.getBlocks().size());
  if (codes.size() > 1)
    for (auto [code, block] : llvm::zip(codes, region))
      blocks[&block] = &code;

  for (auto [code, block] : llvm::zip(codes, region)) {
    code.arguments = getSlots(&block, block.getArguments());
    auto instructions = makeArray<Instruction>(block.getOperations().size());
    for (auto [instruction, op] : llvm::zip(instructions, block))
      compile(&op, instruction, depth);
    code.instructions = instructions;
  }
  Operation *owner = region.getParentOp();
  return {codes.data(),
          depth == 0 || owner->hasTrait<OpTrait::AutomaticAllocationScope>()};
}

const FunctionCode &Compiler::getCode(Region &region) {
  const FunctionCode *&code = functions[&region];
  if (!code) {
    firstSlots.clear();
    blocks.clear();
    values.clear();
    valueFormats.clear();
    RegionCode body = compile(region, 0);
    code = keep(FunctionCode{body, keepAll(values), keepAll(valueFormats)});
  }
  return *code;
}

} // namespace regionfuzz::interp

//===- Compiler.cpp - Preparing functions ---------------------------------===//

#include "lib/Interpreter/Machine.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;

namespace regionfuzz::interp {

llvm::StringMap<OpEntry> &getOpTable() {
  static llvm::StringMap<OpEntry> table = [] {
    llvm::StringMap<OpEntry> entries;
    for (ArrayRef<OpEntry> dialect :
         {getAffineIndexOps(), getAffineOps(), getArithFloatOps(),
          getArithOps(), getControlFlowOps(), getFuncOps(), getMathOps(),
          getMemRefOps(), getMemRefViewOps(), getNestOps(), getSCFOps(),
          getTensorOps()})
      for (const OpEntry &entry : dialect)
        entries.try_emplace(entry.name, entry);
    return entries;
  }();
  return table;
}

unsigned getScalarWidth(Type type) {
  if (auto integer = dyn_cast<IntegerType>(type))
    return integer.getWidth() <= 64 ? integer.getWidth() : 0;
  if (isa<IndexType, Float64Type>(type))
    return 64;
  return isa<Float32Type>(type) ? 32 : 0;
}

unsigned getElementWidth(Type type) {
  if (unsigned width = getScalarWidth(type))
    return width;
  auto shaped = dyn_cast<ShapedType>(type);
  if (!shaped || (shaped.hasRank() && shaped.getRank() > View::maxRank))
    return 0;
  if (auto vector = dyn_cast<VectorType>(type); vector && vector.isScalable())
    return 0;
  return getScalarWidth(shaped.getElementType());
}

Slot Compiler::getSlots(const void *owner, ValueRange owned) {
  if (owned.empty())
    return 0;
  auto [slot, isNew] = firstSlots.try_emplace(owner, values.size());
  if (isNew)
    llvm::append_range(values, owned);
  return slot->second;
}

// A use can come before its definition in the text, so whichever is met first
// numbers the value.
Slot Compiler::getSlot(Value value) {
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

void Compiler::compile(Operation *op, Instruction &instruction,
                       unsigned depth) {
  instruction.op = op;
  instruction.result = getSlots(op, op->getResults());
  MutableArrayRef<Slot> operands = makeArray<Slot>(op->getNumOperands());
  for (OpOperand &operand : op->getOpOperands())
    operands[&operand - op->getOpOperands().data()] = getSlot(operand.get());
  instruction.operands = operands;

  StringRef name = op->getName().getStringRef();
  auto entry = getOpTable().find(name);
  if (entry == getOpTable().end()) {
    instruction.run = leaveRegion;
    if (!op->hasTrait<OpTrait::ReturnLike>())
      refuse(instruction, "unknown op '" + name + "'");
    return;
  }

  // Only results need a look: no value of another type can come to exist.
  for (Value result : llvm::reverse(op->getResults()))
    if (!(instruction.resultWidth = getElementWidth(result.getType())))
      return refuse(instruction, "unsupported type");
  if (!operands.empty())
    instruction.width = getElementWidth(op->getOperand(0).getType());

  if (op->getNumRegions() != 0) {
    if (depth >= maxDepth)
      return refuse(instruction, "nested too deep");
    auto regions = makeArray<RegionCode>(op->getNumRegions());
    for (auto [code, region] : llvm::zip(regions, op->getRegions()))
      code = compile(region, depth + 1);
    instruction.regions = regions;
  }

  instruction.run = entry->second.run;
  if (entry->second.prepare)
    entry->second.prepare(*this, instruction);
  if (op->getNumResults() != 0 &&
      isa<RankedTensorType, UnrankedTensorType, VectorType>(
          op->getResult(0).getType()) &&
      op->hasTrait<OpTrait::Elementwise>())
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
  return {codes.data(),
          region.getParentOp()->hasTrait<OpTrait::AutomaticAllocationScope>()};
}

const FunctionCode &Compiler::getCode(func::FuncOp function) {
  const FunctionCode *&code = functions[function];
  if (!code) {
    firstSlots.clear();
    blocks.clear();
    values.clear();
    RegionCode body = compile(function.getBody(), 0);
    code = keep(FunctionCode{body, keepAll(values)});
  }
  return *code;
}

} // namespace regionfuzz::interp

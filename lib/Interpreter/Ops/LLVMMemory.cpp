//===- LLVMMemory.cpp - Pointers and memory accesses of llvm --------------===//

#include "lib/Compatibility/Compatibility.h"
#include "lib/Interpreter/Core/Data.h"
#include "lib/Interpreter/Ops/LLVM.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"

using namespace mlir;

namespace regionfuzz::interp {

std::optional<Address> getAccessed(Machine &machine, const Instruction &at,
                                   const Value &pointer) {
  if (pointer.isPoison())
    machine.undefined(at, "access through a poison pointer");
  else if (machine.require(at, pointer))
    return pointer.getBits();
  return std::nullopt;
}

std::optional<uint64_t> getCount(Machine &machine, const Instruction &at,
                                 unsigned operand) {
  const Value &count = machine.get(at, operand);
  if (!machine.require(at, count))
    return std::nullopt;
  return count.getInteger(machine.getFormat(at.operands[operand]).width)
      .getLimitedValue();
}

namespace {

using Kind = arith::AtomicRMWKind;

Flow runAlloca(Machine &machine, const Instruction &self) {
  const Format *element =
      machine.compiler.formats.get(cast<LLVM::AllocaOp>(self.op).getElemType());
  if (!element)
    return machine.giveUp(self, "unsupported type");
  std::optional<uint64_t> count = getCount(machine, self, 0);
  std::optional<Address> address =
      count ? machine.allocate(self,
                               llvm::SaturatingMultiply(*count, element->size),
                               Storage::Stack)
            : std::nullopt;
  return address ? machine.set(self, Value::known(*address)) : Flow::Stop;
}

/// One index of a getelementptr: it adds `bytes`, times an operand if it has
/// one.
struct Step {
  int64_t bytes;
  std::optional<Slot> index;
};

void prepareElementPointer(Compiler &compiler, Instruction &self) {
  auto op = cast<LLVM::GEPOp>(self.op);
  const Format *format = compiler.formats.get(op.getElemType());
  if (!format)
    return compiler.refuse(self, "unsupported type");
  SmallVector<Step> steps;
  ArrayRef<Slot> dynamics = self.operands.drop_front();
  for (int32_t index : op.getRawConstantIndices()) {
    if (!steps.empty() && format->kind == Format::Struct) {
      steps.push_back({int64_t(format->getOffset(index)), std::nullopt});
      format = &format->getMember(index);
      continue;
    }
    if (!steps.empty())
      format = format->element;
    if (index == LLVM::GEPOp::kDynamicIndex)
      steps.push_back({int64_t(format->size), dynamics.consume_front()});
    else
      steps.push_back({multiplyAdd(index, format->size), std::nullopt});
  }
  self.data = compiler.keep(compiler.keepAll(steps));
  self.immediate = uint32_t(op.getNoWrapFlags());
  liftToElements(compiler, self);
}

Flow runElementPointer(Machine &machine, const Instruction &self) {
  using Flags = LLVM::GEPNoWrapFlags;
  Value unknown = Value::known(0);
  for (Slot operand : self.operands)
    unknown = taint(unknown, machine.slots[operand]);
  if (!unknown.isKnown())
    return machine.set(self, unknown);

  Address base = machine.get(self, 0).getBits(), address = base;
  const Buffer *buffer = machine.findBuffer(base);
  auto isInBuffer = [&] {
    return buffer && buffer == machine.findBuffer(address) &&
           Machine::getOffset(address) <= buffer->size;
  };
  bool wrapsSigned = false, wrapsUnsigned = false, moves = false,
       leaves = !isInBuffer();
  for (const Step &step : self.getData<ArrayRef<Step>>()) {
    int64_t offset = step.bytes;
    if (step.index) {
      Lanes index(machine, *step.index);
      APInt number =
          machine.slots[*step.index].getInteger(index.getFormat().width);
      wrapsSigned |= llvm::MulOverflow(number.sextOrTrunc(64).getSExtValue(),
                                       step.bytes, offset);
    }
    wrapsUnsigned |= offset < 0;
    moves |= offset != 0;
    address += offset;
    leaves |= !isInBuffer();
  }
  auto promises = [&](Flags flag) {
    return bitEnumContainsAll(Flags(self.immediate), flag);
  };
  if ((promises(Flags::inbounds) && moves && leaves) ||
      (promises(Flags::nusw) && wrapsSigned) ||
      (promises(Flags::nuw) && wrapsUnsigned))
    return machine.set(self, Value::poison(self.op));
  return machine.set(self, Value::known(address));
}

/// `immediate` is the alignment, or zero.
std::optional<Address> getAligned(Machine &machine, const Instruction &self,
                                  const Value &pointer) {
  std::optional<Address> address = getAccessed(machine, self, pointer);
  return address && checkAlignment(machine, self, *address, self.immediate)
             ? address
             : std::nullopt;
}

void prepareAlignment(Compiler &, Instruction &self) {
  self.immediate = getAlignment(self.op);
}

/// An access that names no alignment has that of its type. `data` is the name
/// under which a volatile one shows among the calls.
template <typename Op>
void prepareAccess(Compiler &compiler, Instruction &self) {
  auto op = cast<Op>(self.op);
  Type type = (self.op->getNumResults() ? self.op->getResult(0)
                                        : self.op->getOperand(0))
                  .getType();
  self.immediate =
      op.getAlignment().value_or(compiler.formats.get(type)->alignment);
  if (op.getVolatile_())
    self.data = compiler.keep(
        StringAttr::get(op.getContext(), "volatile " + Op::getOperationName()));
}

bool showIfVolatile(Machine &machine, const Instruction &self, Slot value) {
  if (!self.data)
    return true;
  ExternalCall &call = machine.outcome.calls.emplace_back();
  call.callee = self.getData<StringAttr>();
  call.parallelLoop = machine.clock.getOutermostLoop();
  call.op = self.op;
  return capture(machine, self, machine.slots[value], machine.getFormat(value),
                 call.arguments.emplace_back());
}

Flow runLLVMLoad(Machine &machine, const Instruction &self) {
  std::optional<Address> address =
      getAligned(machine, self, machine.get(self, 0));
  return continueIf(address &&
                    machine.load(self, *address, machine.getFormat(self.result),
                                 machine.slots[self.result]) &&
                    showIfVolatile(machine, self, self.result));
}

Flow runLLVMStore(Machine &machine, const Instruction &self) {
  std::optional<Address> address =
      getAligned(machine, self, machine.get(self, 1));
  return continueIf(address &&
                    machine.store(self, *address,
                                  machine.getFormat(self.operands[0]),
                                  machine.get(self, 0)) &&
                    showIfVolatile(machine, self, self.operands[0]));
}

std::optional<Kind> getLLVMKind(LLVM::AtomicBinOp operation) {
  using Op = LLVM::AtomicBinOp;
  static constexpr std::pair<Op, Kind> kinds[] = {
      {Op::xchg, Kind::assign},       {Op::add, Kind::addi},
      {Op::sub, Kind::addi},          {Op::_and, Kind::andi},
      {Op::_or, Kind::ori},           {Op::_xor, xorKind},
      {Op::max, Kind::maxs},          {Op::min, Kind::mins},
      {Op::umax, Kind::maxu},         {Op::umin, Kind::minu},
      {Op::fadd, Kind::addf},         {Op::fsub, Kind::addf},
      {Op::fmax, Kind::maxnumf},      {Op::fmin, Kind::minnumf},
      {Op::fmaximum, Kind::maximumf}, {Op::fminimum, Kind::minimumf}};
  for (auto [candidate, kind] : kinds)
    if (candidate == operation)
      return kind;
  return std::nullopt;
}

Flow runLLVMAtomic(Machine &machine, const Instruction &self) {
  LLVM::AtomicBinOp operation = cast<LLVM::AtomicRMWOp>(self.op).getBinOp();
  std::optional<Kind> kind = getLLVMKind(operation);
  const Format &format = machine.getFormat(self.result);
  if (!kind || !format.isScalar())
    return machine.giveUp(self, "unsupported atomic update");
  Value operand = machine.get(self, 1);
  if (operation == LLVM::AtomicBinOp::fsub)
    operand = negateFloat(operand, format);
  if (operation == LLVM::AtomicBinOp::sub && operand.isKnown())
    operand = Value::of(-operand.getInteger(format.width));
  std::optional<Address> address =
      getAligned(machine, self, machine.get(self, 0));
  return continueIf(
      address &&
      machine.updateAtomically(self, *address, format,
                               ignoresOrder(*kind) ? uint8_t(*kind) + 2 : 1,
                               [&](const Value &old) {
                                 return combine(*kind, old, operand, format);
                               }));
}

/// Returns a struct of the old value and whether it was replaced.
Flow runCompareExchange(Machine &machine, const Instruction &self) {
  if (machine.clock.isInLoop() ||
      cast<LLVM::AtomicCmpXchgOp>(self.op).getWeak())
    return machine.giveUp(self, "an exchange that may or may not succeed");
  const Format &format = machine.getFormat(self.operands[1]);
  const Value &expected = machine.get(self, 1);
  std::optional<Address> address =
      getAligned(machine, self, machine.get(self, 0));
  Value old;
  if (!address || !machine.load(self, *address, format, old) ||
      !machine.require(self, taint(old, expected)))
    return Flow::Stop;
  bool isEqual =
      old.getInteger(format.width) == expected.getInteger(format.width);
  if (isEqual && !machine.store(self, *address, format, machine.get(self, 2)))
    return Flow::Stop;
  return machine.set(self,
                     Value::of(Aggregate{{2}, {old, Value::known(isEqual)}}));
}

/// The operands are a target, a source or a byte, and a length unless that is
/// an attribute.
std::optional<uint64_t> getLength(Machine &machine, const Instruction &self) {
  if (self.operands.size() > 2)
    return getCount(machine, self, 2);
  return self.op->getAttrOfType<IntegerAttr>("len")
      .getValue()
      .getLimitedValue();
}

template <bool mayOverlap>
Flow runLLVMCopy(Machine &machine, const Instruction &self) {
  std::optional<uint64_t> length = getLength(machine, self);
  if (!length || *length == 0)
    return continueIf(length.has_value());
  std::optional<Address> target =
                             getAccessed(machine, self, machine.get(self, 0)),
                         source = target ? getAccessed(machine, self,
                                                       machine.get(self, 1))
                                         : target;
  if (!source)
    return Flow::Stop;
  uint64_t distance = std::max(*target, *source) - std::min(*target, *source);
  if (!mayOverlap && distance != 0 && distance < *length)
    return machine.undefined(self, "a copy between overlapping bytes");
  return continueIf(machine.copy(self, *target, *source, *length));
}

Flow runSet(Machine &machine, const Instruction &self) {
  std::optional<uint64_t> length = getLength(machine, self);
  if (!length || *length == 0)
    return continueIf(length.has_value());
  std::optional<Address> target =
      getAccessed(machine, self, machine.get(self, 0));
  if (!target || !machine.locate(self, *target, *length) ||
      !machine.burn(self, *length / 4))
    return Flow::Stop;
  for (uint64_t byte = 0; byte < *length; ++byte)
    if (!machine.store(self, *target + byte,
                       machine.getFormat(self.operands[1]),
                       machine.get(self, 1)))
      return Flow::Stop;
  return Flow::Next;
}

/// Calls `access` with the number and the address of each enabled lane. The
/// pointer is a vector too, or else that of the first lane, or if the lanes are
/// `packed` that of the first enabled one.
bool forEachEnabled(Machine &machine, const Instruction &self,
                    const Lanes &pointers, const Lanes &mask,
                    const Format &element, bool packed,
                    function_ref<bool(size_t, Address)> access) {
  if (element.width % 8 != 0) {
    machine.giveUp(self, "a masked access to parts of bytes");
    return false;
  }
  if (!machine.burn(self, mask.size() / 2))
    return false;
  for (size_t lane = 0, used = 0; lane < mask.size(); ++lane) {
    std::optional<bool> enabled = isEnabled(machine, self, mask[lane]);
    if (!enabled)
      return false;
    if (!*enabled)
      continue;
    std::optional<Address> address = getAligned(machine, self, pointers[lane]);
    size_t distance = !pointers.getShape().empty() ? 0 : packed ? used++ : lane;
    if (!address || !access(lane, *address + distance * element.size))
      return false;
  }
  return true;
}

template <bool packed>
Flow runLLVMMaskedLoad(Machine &machine, const Instruction &self) {
  Aggregate *result =
      self.operands.size() > 2
          ? machine.setCopy(self, 2)
          : machine.setAggregate(self, machine.getFormat(self.result).shape,
                                 Value::poison(self.op));
  const Format &element = *self.resultFormat;
  return continueIf(
      result && forEachEnabled(machine, self, Lanes(machine, self, 0),
                               Lanes(machine, self, 1), element, packed,
                               [&](size_t lane, Address address) {
                                 return machine.load(self, address, element,
                                                     result->elements[lane]);
                               }));
}

template <bool packed>
Flow runLLVMMaskedStore(Machine &machine, const Instruction &self) {
  Lanes vector(machine, self, 0);
  return continueIf(forEachEnabled(
      machine, self, Lanes(machine, self, 1), Lanes(machine, self, 2),
      *self.format, packed, [&](size_t lane, Address address) {
        return machine.store(self, address, *self.format, vector[lane]);
      }));
}

/// What an alloca held is lost when its lifetime starts or ends.
Flow runLifetime(Machine &machine, const Instruction &self) {
  const Value &pointer = machine.get(self, 0);
  Buffer *buffer =
      pointer.isKnown() ? machine.findBuffer(pointer.getBits()) : nullptr;
  if (!buffer || !buffer->isLive || buffer->storage != Storage::Stack)
    return machine.giveUp(self, "the lifetime of what is no alloca");
  if (!machine.burn(self, buffer->size / 16))
    return Flow::Stop;
  buffer->copy(
      0, Buffer(buffer->size, Storage::Stack, self.op, machine.options.filler),
      0, buffer->size);
  return Flow::Next;
}

/// The pointer that stands for the stack is the number of allocas on it.
Flow runStackSave(Machine &machine, const Instruction &self) {
  return machine.set(self, Value::known(machine.countAllocas()));
}

Flow runStackRestore(Machine &machine, const Instruction &self) {
  std::optional<uint64_t> remaining = getCount(machine, self, 0);
  if (remaining)
    machine.freeAllocas(*remaining);
  return continueIf(remaining.has_value());
}

} // namespace

ArrayRef<OpEntry> getLLVMMemoryOps() {
  static const OpEntry entries[] = {
      {"llvm.alloca", runAlloca},
      {"llvm.getelementptr", runElementPointer, prepareElementPointer},
      {"llvm.load", runLLVMLoad, prepareAccess<LLVM::LoadOp>},
      {"llvm.store", runLLVMStore, prepareAccess<LLVM::StoreOp>},
      {"llvm.atomicrmw", runLLVMAtomic, prepareAlignment},
      {"llvm.cmpxchg", runCompareExchange, prepareAlignment},
      {"llvm.fence", doNothing},
      {"llvm.intr.dbg.declare", doNothing},
      {"llvm.intr.dbg.value", doNothing},
      {"llvm.intr.dbg.label", doNothing},
      {"llvm.intr.prefetch", doNothing},
      {"llvm.intr.memcpy", runLLVMCopy<false>},
      {"llvm.intr.memcpy.inline", runLLVMCopy<false>},
      {"llvm.intr.memmove", runLLVMCopy<true>},
      {"llvm.intr.memset", runSet},
      {"llvm.intr.memset.inline", runSet},
      {"llvm.intr.masked.load", runLLVMMaskedLoad<false>, prepareAlignment},
      {"llvm.intr.masked.gather", runLLVMMaskedLoad<false>, prepareAlignment},
      {"llvm.intr.masked.expandload", runLLVMMaskedLoad<true>},
      {"llvm.intr.masked.store", runLLVMMaskedStore<false>, prepareAlignment},
      {"llvm.intr.masked.scatter", runLLVMMaskedStore<false>, prepareAlignment},
      {"llvm.intr.masked.compressstore", runLLVMMaskedStore<true>},
      {"llvm.intr.lifetime.start", runLifetime},
      {"llvm.intr.lifetime.end", runLifetime},
      {"llvm.intr.stacksave", runStackSave},
      {"llvm.intr.stackrestore", runStackRestore},
  };
  return entries;
}

} // namespace regionfuzz::interp

//===- Func.cpp - Calls, and the functions outside the module -------------===//

#include "lib/Interpreter/Core/Data.h"
#include "lib/Interpreter/Core/Environment.h"
#include "lib/Interpreter/Core/Float.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "llvm/Support/xxhash.h"

using namespace mlir;

namespace regionfuzz::interp {

uint64_t mixHash(uint64_t hash, uint64_t bits) {
  hash = (hash ^ bits ^ bits >> 32) * 0x9fb21c651e98df25 + 1;
  hash = (hash ^ hash >> 29) * 0x9fb21c651e98df25;
  return hash ^ hash >> 32;
}

uint64_t hashSymbol(StringRef name, uint64_t environment) {
  return mixHash(llvm::xxh3_64bits(name), environment);
}

Value invent(uint64_t hash, const Format &format) {
  if (format.hasFixedMembers()) {
    Aggregate aggregate{format.shape, {}};
    for (size_t member = 0; member < countElements(format.shape); ++member)
      aggregate.elements.push_back(
          invent(mixHash(hash, member), format.getMember(member)));
    return Value::of(std::move(aggregate));
  }
  if (format.kind == Format::Float)
    return fromDouble(int8_t(hash) / 4.0, format);
  if (format.kind != Format::Integer && format.kind != Format::Opaque)
    return Value::unspecified();
  bool isSmall = isa<IndexType>(format.type) || (hash >> 40 & 1);
  return Value::of(
      APInt(64, isSmall ? hash % 4 : hash).zextOrTrunc(format.width));
}

namespace {

/// The size of each dynamic dimension of what an external function returns.
constexpr int64_t inventedSize = 4;

/// What an external function does is unspecified if an argument is.
using Hash = std::optional<uint64_t>;

Value inventFrom(Hash hash, uint64_t salt, const Format &format) {
  return hash ? invent(mixHash(*hash, salt), format) : Value::unspecified();
}

std::optional<Value> inventResult(Machine &machine, const Instruction &self,
                                  Hash hash, const Format &format) {
  Indices shape(format.isShaped() ? ArrayRef(format.shape)
                                  : ArrayRef<int64_t>());
  llvm::replace(shape, ShapedType::kDynamic, inventedSize);
  uint64_t count = countElements(shape);
  if (!machine.reserve(self, shape) ||
      !machine.burn(self, llvm::SaturatingMultiply<uint64_t>(
                              count, countScalars(format.getElementOrSelf()))))
    return std::nullopt;
  if (!format.isShaped())
    return inventFrom(hash, 0, format);
  Aggregate content{shape, {}};
  for (uint64_t index = 0; index < count; ++index)
    content.elements.push_back(inventFrom(hash, index, *format.element));
  if (format.kind != Format::MemRef)
    return Value::of(std::move(content));
  // Only a function hands the ownership of a buffer to its caller.
  Layout layout = Layout::of(format);
  return machine.makeMemRef(
      self, layout, layout.instantiate(shape), content.elements,
      self.op->isRegistered() ? Storage::Heap : Storage::Global);
}

/// An external function overwrites each buffer that it gets and may write.
bool overwrite(Machine &machine, const Instruction &self, Hash hash,
               const Value &memref) {
  const View *view = machine.getView(self, memref);
  const Buffer *buffer =
      view ? machine.locate(self, view->allocated, 0) : nullptr;
  if (!buffer)
    return false;
  // The runner's library only looks.
  if (buffer->storage == Storage::Constant || buffer->mayBeShared ||
      self.getData<StringAttr>().getValue().starts_with("printMemref"))
    return true;
  SmallVector<Value, 16> elements;
  for (size_t index = 0; index < countElements(view->sizes); ++index)
    elements.push_back(inventFrom(hash, ~index, *view->element));
  return machine.writeAll(self, *view, elements);
}

Hash hashArguments(Machine &machine, const Instruction &self) {
  uint64_t hash = mixHash(self.immediate, machine.environment);
  for (Slot operand : self.operands) {
    const Value &argument = machine.slots[operand];
    const Format &format = machine.getFormat(operand);
    if (!format.isScalar() || format.kind == Format::Pointer)
      continue;
    if (!argument.isKnown())
      return std::nullopt;
    // All NaNs count as one.
    bool isAnyNaN = format.kind == Format::Float && isNaN(argument, format);
    hash = mixHash(
        hash, isAnyNaN ? -1 : *argument.getInteger(format.width).getRawData());
  }
  return hash;
}

Flow runExternalCall(Machine &machine, const Instruction &self) {
  auto callee = self.getData<StringAttr>();
  if (!self.op->isRegistered() && !machine.options.callsUnregisteredOps)
    return machine.giveUp(self,
                          ("unknown op '" + callee.getValue() + "'").str());
  if (machine.options.answer && self.op->getNumResults() == 1)
    if (std::optional<uint64_t> bits = machine.options.answer(callee))
      return machine.set(self, Value::known(*bits));
  if (!machine.burn(self, 8))
    return Flow::Stop;

  if (constexpr size_t maxCalls = 1 << 17;
      machine.outcome.calls.size() == maxCalls)
    return machine.giveUp(self, "too many external calls");

  ExternalCall &call = machine.outcome.calls.emplace_back();
  call.callee = callee;
  call.parallelLoop = machine.clock.getOutermostLoop();
  call.op = self.op;
  for (Slot operand : self.operands)
    if (!capture(machine, self, machine.slots[operand],
                 machine.getFormat(operand), call.arguments.emplace_back()))
      return Flow::Stop;

  Hash hash = hashArguments(machine, self);
  for (Slot operand : self.operands)
    if (machine.getFormat(operand).kind == Format::MemRef &&
        !overwrite(machine, self, hash, machine.slots[operand]))
      return Flow::Stop;
  for (Slot result :
       llvm::seq(self.result, self.result + self.op->getNumResults())) {
    std::optional<Value> value =
        inventResult(machine, self, hash, machine.getFormat(result));
    if (!value)
      return Flow::Stop;
    machine.slots[result] = std::move(*value);
    if (hash)
      hash = mixHash(*hash, 1);
  }
  return Flow::Next;
}

Flow runCall(Machine &machine, const Instruction &self) {
  SmallVector<Value, 4> values;
  for (Slot operand : self.operands)
    values.push_back(machine.slots[operand]);
  if (!machine.call(self, machine.compiler.getCode(*self.getData<Region *>()),
                    values))
    return Flow::Stop;
  if (values.size() != self.op->getNumResults())
    return machine.giveUp(self, "the results do not suit the function");
  llvm::move(values, machine.slots + self.result);
  return Flow::Next;
}

} // namespace

void prepareExternalCall(Compiler &compiler, Instruction &self,
                         StringAttr name) {
  self.run = runExternalCall;
  self.data = compiler.keep(name);
  self.immediate = llvm::xxh3_64bits(name.getValue());
}

void prepareCall(Compiler &compiler, Instruction &self, StringAttr name) {
  auto callee =
      dyn_cast_or_null<FunctionOpInterface>(compiler.lookUp(self.op, name));
  if (!callee)
    return compiler.refuse(self, "unknown callee");
  if (!callee.isExternal()) {
    if (callee.getArgumentTypes() != self.op->getOperandTypes())
      return compiler.refuse(self, "the arguments do not suit the function");
    self.run = runCall;
    self.data = compiler.keep(&callee.getFunctionBody());
    return;
  }
  if (Handler math = findMathFunction(name, self.op->getOperandTypes(),
                                      self.op->getResultTypes())) {
    self.run = math;
    return;
  }
  auto library = getOpTable().find(("@" + name.getValue()).str());
  if (library == getOpTable().end())
    return prepareExternalCall(compiler, self, name);
  self.run = library->second.run;
  if (library->second.prepare)
    library->second.prepare(compiler, self);
}

ArrayRef<OpEntry> getFuncOps() {
  static const OpEntry entries[] = {
      {"func.call", runCall,
       [](Compiler &compiler, Instruction &self) {
         prepareCall(compiler, self,
                     cast<func::CallOp>(self.op).getCalleeAttr().getAttr());
       }},
      {"func.return", leaveRegion},
      // Printing is as visible as a call.
      {"vector.print", runExternalCall,
       [](Compiler &compiler, Instruction &self) {
         prepareExternalCall(compiler, self,
                             self.op->getName().getIdentifier());
       }},
  };
  return entries;
}

} // namespace regionfuzz::interp

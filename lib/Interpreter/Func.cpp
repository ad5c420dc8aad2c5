//===- Func.cpp - Calls, and the functions outside the module -------------===//

#include "lib/Interpreter/Environment.h"
#include "lib/Interpreter/Float.h"
#include "mlir/IR/TypeUtilities.h"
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

uint64_t hashScalar(uint64_t hash, uint64_t bits, Type type) {
  bool isNaN = isa<Float32Type, Float64Type>(type) &&
               std::isnan(toDouble(bits, getScalarWidth(type)));
  return mixHash(hash, isNaN ? -1 : bits);
}

Scalar invent(uint64_t hash, Type type) {
  unsigned width = getScalarWidth(type);
  if (isa<Float32Type, Float64Type>(type))
    return fromDouble(int8_t(hash) / 4.0, width);
  bool isSmall = isa<IndexType>(type) || (hash >> 40 & 1);
  return Scalar::known(truncate(isSmall ? hash % 4 : hash, width));
}

namespace {

/// The size of each dynamic dimension of what an external function returns.
constexpr int64_t inventedSize = 4;

Scalar inventFrom(Scalar hash, uint64_t salt, Type type) {
  return hash.isKnown() ? invent(mixHash(hash.bits, salt), type) : hash;
}

std::optional<Scalar> inventResult(Machine &machine, const Instruction &self,
                                   Scalar hash, Type type) {
  if (getScalarWidth(type))
    return inventFrom(hash, 0, type);
  auto shaped = cast<ShapedType>(type);
  Indices shape(shaped.hasRank() ? shaped.getShape() : ArrayRef<int64_t>());
  llvm::replace(shape, ShapedType::kDynamic, inventedSize);
  uint64_t count = View::contiguous(shape).countElements();
  if (!machine.burn(self, count))
    return std::nullopt;
  SmallVector<Scalar> elements;
  for (uint64_t index = 0; index < count; ++index)
    elements.push_back(inventFrom(hash, index, shaped.getElementType()));
  return machine.allocate(self, type, shape, elements,
                          isa<BaseMemRefType>(type) ? Storage::Heap
                                                    : Storage::Tensor);
}

/// An external function overwrites each buffer that it gets and may write.
bool overwrite(Machine &machine, const Instruction &self, Scalar hash,
               Scalar handle, const Datum &content) {
  const View *view = machine.getView(self, handle);
  if (!view)
    return false;
  const Buffer &buffer = machine.buffers[view->buffer];
  if (!buffer.isLive) {
    machine.undefined(self, "use after free");
    return false;
  }
  if (buffer.storage == Storage::Constant)
    return true;
  SmallVector<Scalar, 16> elements;
  Type type = getElementTypeOrSelf(content.type);
  for (size_t index = 0; index < content.elements.size(); ++index)
    elements.push_back(inventFrom(hash, ~index, type));
  return machine.writeAll(self, *view, elements);
}

Flow runExternalCall(Machine &machine, const Instruction &self) {
  if (!machine.burn(self, 8))
    return Flow::Stop;
  ExternalCall &call = machine.outcome->calls.emplace_back();
  call.callee = self.getData<StringAttr>();
  call.parallelLoop = machine.clock.getOutermostLoop();

  Scalar hash = Scalar::known(mixHash(self.immediate, machine.environment));
  for (auto [index, type] : llvm::enumerate(self.op->getOperandTypes())) {
    Scalar argument = machine.get(self, index);
    if (!machine.capture(self, argument, type, call.arguments.emplace_back()))
      return Flow::Stop;
    if (!getScalarWidth(type))
      continue;
    hash.bits = hashScalar(hash.bits, argument.bits, type);
    if (!argument.isKnown())
      hash.state = Scalar::State::Unspecified;
  }
  for (auto [index, argument] : llvm::enumerate(call.arguments))
    if (isa<MemRefType, UnrankedMemRefType>(argument.type) &&
        !overwrite(machine, self, hash, machine.get(self, index), argument))
      return Flow::Stop;
  for (auto [index, type] : llvm::enumerate(self.op->getResultTypes())) {
    std::optional<Scalar> result = inventResult(machine, self, hash, type);
    if (!result)
      return Flow::Stop;
    machine.slots[self.result + index] = *result;
    hash.bits = mixHash(hash.bits, 1);
  }
  return Flow::Next;
}

void makeExternal(Compiler &compiler, Instruction &self, StringAttr name) {
  self.run = runExternalCall;
  self.data = compiler.keep(name);
  self.immediate = llvm::xxh3_64bits(name.getValue());
}

Flow runCall(Machine &machine, const Instruction &self) {
  SmallVector<Scalar, 4> values;
  for (Slot operand : self.operands)
    values.push_back(machine.slots[operand]);
  const FunctionCode &callee =
      machine.compiler.getCode(self.getData<func::FuncOp>());
  if (!machine.call(self, callee, values))
    return Flow::Stop;
  llvm::copy(values, machine.slots + self.result);
  return Flow::Next;
}

void prepareCall(Compiler &compiler, Instruction &self) {
  StringAttr name = cast<func::CallOp>(self.op).getCalleeAttr().getAttr();
  auto callee = dyn_cast_or_null<func::FuncOp>(compiler.lookUp(self.op, name));
  if (!callee)
    compiler.refuse(self, "unknown callee");
  else if (callee.isExternal())
    makeExternal(compiler, self, name);
  else
    self.data = compiler.keep(callee);
}

} // namespace

ArrayRef<OpEntry> getFuncOps() {
  static const OpEntry entries[] = {
      {"func.call", runCall, prepareCall},
      {"func.return", leaveRegion},
      // Printing is as visible as a call.
      {"vector.print", runExternalCall,
       [](Compiler &compiler, Instruction &self) {
         makeExternal(compiler, self, self.op->getName().getIdentifier());
       }},
  };
  return entries;
}

} // namespace regionfuzz::interp

//===- LLVMControl.cpp - Branches, calls and globals of llvm --------------===//

#include "lib/Interpreter/Core/Environment.h"
#include "lib/Interpreter/Ops/LLVM.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"

using namespace mlir;

namespace regionfuzz::interp {

/// Gives nested arrays the elements that an external memref.global would have.
static Value inventElements(uint64_t hash, uint64_t &next,
                            const Format &format) {
  if (format.kind != Format::Array)
    return invent(mixHash(hash, next++), format);
  Aggregate array = {Indices(format.shape), {}};
  while (int64_t(array.elements.size()) < format.shape[0])
    array.elements.push_back(inventElements(hash, next, *format.element));
  return Value::of(std::move(array));
}

static std::optional<Value> getInitialValue(Machine &machine,
                                            const Instruction &at,
                                            LLVM::GlobalOp global,
                                            const Format &format) {
  if (Attribute value = global.getValueOrNull())
    return isa<LLVM::ZeroAttr>(value)
               ? machine.fill(at, format, Value::known(0))
               : machine.getConstant(at, value, format);
  if (!global.getInitializerBlock()) {
    if (!machine.burn(at, format.size / 16))
      return std::nullopt;
    uint64_t hash = hashSymbol(global.getSymName(), machine.environment),
             next = 0;
    return inventElements(hash, next, format);
  }
  SmallVector<Value, 1> results;
  if (!machine.call(at, machine.compiler.getCode(global.getInitializer()),
                    results))
    return std::nullopt;
  return results[0];
}

/// Returns the address of a global or a function, made on first use.
static std::optional<Address>
getSymbolAddress(Machine &machine, const Instruction &at, Operation *symbol) {
  if (auto made = machine.globals.find(symbol); made != machine.globals.end())
    return made->second.getBits();
  auto global = dyn_cast_or_null<LLVM::GlobalOp>(symbol);
  const Format *format =
      global ? machine.compiler.formats.get(global.getGlobalType()) : nullptr;
  if (!format && !isa_and_nonnull<LLVM::LLVMFuncOp>(symbol)) {
    machine.giveUp(at, "unsupported global");
    return std::nullopt;
  }
  // A function is a buffer without bytes.
  std::optional<Address> address =
      machine.allocate(at, format ? format->size : 0, Storage::Global);
  if (!address)
    return std::nullopt;
  // The initializer may take the address itself.
  machine.globals[symbol] = Value::known(*address);
  if (!global)
    return address;
  std::optional<Value> value = getInitialValue(machine, at, global, *format);
  if (!value)
    return std::nullopt;
  Buffer *buffer = machine.findBuffer(*address);
  buffer->write(0, *format, *value);
  if (global.getConstant())
    buffer->storage = Storage::Constant;
  return address;
}

MemRefType getVisibleType(Operation *op) {
  auto global = dyn_cast<LLVM::GlobalOp>(op);
  if (!global || global.getConstant() ||
      global.getLinkage() != LLVM::Linkage::External)
    return nullptr;
  SmallVector<int64_t> shape;
  Type element = global.getGlobalType();
  while (auto array = dyn_cast<LLVM::LLVMArrayType>(element)) {
    shape.push_back(array.getNumElements());
    element = array.getElementType();
  }
  return MemRefType::isValidElementType(element)
             ? MemRefType::get(shape, element)
             : nullptr;
}

std::optional<Value> viewGlobal(Machine &machine, const Instruction &at,
                                Operation *global, MemRefType type) {
  std::optional<Address> address = getSymbolAddress(machine, at, global);
  if (!address)
    return std::nullopt;
  View view = View::contiguous(type.getShape());
  view.allocated = view.aligned = *address;
  view.element = machine.compiler.formats.get(type.getElementType());
  return Value::of(std::move(view));
}

namespace {

Flow runAddressOf(Machine &machine, const Instruction &self) {
  std::optional<Address> address =
      getSymbolAddress(machine, self, self.getData<Operation *>());
  return address ? machine.set(self, Value::known(*address)) : Flow::Stop;
}

void prepareAddressOf(Compiler &compiler, Instruction &self) {
  self.data = compiler.keep(compiler.lookUp(
      self.op, cast<LLVM::AddressOfOp>(self.op).getGlobalNameAttr().getAttr()));
}

Flow runIndirectCall(Machine &machine, const Instruction &self) {
  std::optional<Address> address =
      getAccessed(machine, self, machine.get(self, 0));
  if (!address)
    return Flow::Stop;
  auto entry = llvm::find_if(machine.globals, [&](const auto &candidate) {
    return isa<LLVM::LLVMFuncOp>(candidate.first) &&
           candidate.second.getBits() == *address;
  });
  if (entry == machine.globals.end())
    return machine.giveUp(self, "unknown callee");
  auto callee = cast<LLVM::LLVMFuncOp>(entry->first);
  if (callee.isExternal() ||
      callee.getFunctionType() !=
          cast<LLVM::CallOp>(self.op).getCalleeFunctionType())
    return machine.giveUp(self, "unsupported indirect call");
  SmallVector<Value, 4> values;
  for (Slot operand : self.operands.drop_front())
    values.push_back(machine.slots[operand]);
  if (!machine.call(self, machine.compiler.getCode(callee.getBody()), values))
    return Flow::Stop;
  llvm::move(values, machine.slots + self.result);
  return Flow::Next;
}

void prepareLLVMCall(Compiler &compiler, Instruction &self) {
  auto op = cast<LLVM::CallOp>(self.op);
  if (!op.getOpBundleOperands().empty())
    return compiler.refuse(self, "a call with operand bundles");
  if (!op.getCallee())
    return;
  StringAttr name = op.getCalleeAttr().getAttr();
  // Such an argument is a copy of what it points to.
  auto callee = dyn_cast_or_null<LLVM::LLVMFuncOp>(compiler.lookUp(op, name));
  for (unsigned index = 0; callee && index < callee.getNumArguments(); ++index)
    if (callee.getArgAttr(index, LLVM::LLVMDialect::getByValAttrName()))
      return compiler.refuse(self, "an argument that is passed by value");
  prepareCall(compiler, self, name);
}

Flow runAssume(Machine &machine, const Instruction &self) {
  std::optional<uint64_t> holds = machine.decide(self, self.operands[0]);
  if (holds == 0U)
    return machine.undefined(self, "an assumption is false");
  return continueIf(holds.has_value());
}

void prepareLLVMReturn(Compiler &compiler, Instruction &self) {
  Operation *parent = self.op->getParentOp();
  // It may leave that region, or the function.
  if (!parent->hasTrait<OpTrait::IsIsolatedFromAbove>() ||
      !isa<SymbolOpInterface>(parent))
    return compiler.refuse(self, "a return from a nested region");
  // Only within llvm.func does the verifier compare the types.
  auto function = dyn_cast<FunctionOpInterface>(parent);
  if (function &&
      !llvm::equal(function.getResultTypes(), self.op->getOperandTypes()))
    compiler.refuse(self, "a return of other types than its function's");
}

Flow runLLVMAbort(Machine &machine, const Instruction &self) {
  return machine.abort(self);
}

} // namespace

ArrayRef<OpEntry> getLLVMControlOps() {
  static const OpEntry entries[] = {
      {"llvm.br", getHandler("cf.br"), prepareBranch},
      {"llvm.cond_br", getHandler("cf.cond_br"), prepareBranch},
      {"llvm.switch", getHandler("cf.switch"),
       [](Compiler &compiler, Instruction &self) {
         prepareSwitch(compiler, self,
                       cast<LLVM::SwitchOp>(self.op).getCaseValuesAttr());
       }},
      {"llvm.return", leaveRegion, prepareLLVMReturn},
      {"llvm.unreachable", getHandler("ub.unreachable")},
      {"llvm.call", runIndirectCall, prepareLLVMCall},
      {"llvm.mlir.addressof", runAddressOf, prepareAddressOf},
      {"llvm.intr.assume", runAssume},
      {"llvm.intr.trap", runLLVMAbort},
      {"llvm.intr.expect", runIdentity},
  };
  return entries;
}

} // namespace regionfuzz::interp

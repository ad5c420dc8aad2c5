//===- Runtime.cpp - The functions that MLIR's lowerings call -------------===//

#include "lib/Interpreter/Ops/LLVM.h"
#include "mlir/Dialect/LLVMIR/LLVMTypes.h"
#include "mlir/Interfaces/CallInterfaces.h"

using namespace mlir;

namespace regionfuzz::interp {

/// Loads the word number `word` from `address`. It must be known.
static std::optional<uint64_t> loadWord(Machine &machine, const Instruction &at,
                                        Address address, uint64_t word) {
  const Format &format =
      *machine.compiler.formats.get(IntegerType::get(at.op->getContext(), 64));
  Value value;
  if (!machine.load(at, address + 8 * word, format, value) ||
      !machine.require(at, value))
    return std::nullopt;
  return value.getBits();
}

View makeView(Index words, uint64_t rank) {
  return View{.allocated = Address(words[0]),
              .aligned = Address(words[1]),
              .offset = words[2],
              .sizes = Indices(words.slice(3, rank)),
              .strides = Indices(words.take_back(rank))};
}

std::optional<View> loadDescriptor(Machine &machine, const Instruction &at,
                                   Address address, uint64_t rank) {
  Indices words;
  while (words.size() < llvm::SaturatingMultiplyAdd<uint64_t>(2, rank, 3)) {
    std::optional<uint64_t> word = loadWord(machine, at, address, words.size());
    if (!word || !machine.burn(at, 1))
      return std::nullopt;
    words.push_back(*word);
  }
  return makeView(words, rank);
}

namespace {

/// The size is the last argument. Buffers suit any alignment.
Flow runAllocate(Machine &machine, const Instruction &self) {
  std::optional<uint64_t> size =
      getCount(machine, self, self.operands.size() - 1);
  std::optional<Address> address =
      size ? machine.allocate(self, *size, Storage::Heap) : std::nullopt;
  return address ? machine.set(self, Value::known(*address)) : Flow::Stop;
}

Flow runFree(Machine &machine, const Instruction &self) {
  std::optional<Address> address =
      getAccessed(machine, self, machine.get(self, 0));
  return continueIf(address && (*address == 0 || machine.free(self, *address)));
}

/// Takes the size of an element, and pointers to a source and a target that
/// each are a rank and a pointer to a descriptor.
Flow runMemRefCopy(Machine &machine, const Instruction &self) {
  auto getView = [&](unsigned operand) -> std::optional<View> {
    auto address = getAccessed(machine, self, machine.get(self, operand));
    auto rank = address ? loadWord(machine, self, *address, 0) : address;
    auto descriptor = rank ? loadWord(machine, self, *address, 1) : rank;
    return descriptor ? loadDescriptor(machine, self, *descriptor, *rank)
                      : std::nullopt;
  };
  std::optional<uint64_t> size = getCount(machine, self, 0);
  std::optional<View> source = size ? getView(1) : std::nullopt;
  std::optional<View> target = source ? getView(2) : std::nullopt;
  if (!target || !machine.requireShape(self, source->sizes, target->sizes) ||
      !machine.reserve(self, source->sizes))
    return Flow::Stop;
  Format element;
  element.size = *size;
  source->element = target->element = &element;
  return continueIf(forEachIndex(source->sizes, [&](Index index) {
    return machine.copy(self, target->getAddress(target->getPosition(index)),
                        source->getAddress(source->getPosition(index)), *size);
  }));
}

Flow runAbort(Machine &machine, const Instruction &self) {
  return machine.abort(self);
}

StringAttr getCallee(Operation *op) {
  auto call = dyn_cast_or_null<CallOpInterface>(op);
  auto callee = call ? dyn_cast<SymbolRefAttr>(call.getCallableForCallee())
                     : SymbolRefAttr();
  return callee ? callee.getLeafReference() : nullptr;
}

/// The message of a failed assertion is no part of what a run shows.
void prepareMessage(Compiler &compiler, Instruction &self) {
  if (StringAttr next = getCallee(self.op->getNextNode());
      !next || next != "abort" || !self.op->use_empty())
    prepareExternalCall(compiler, self, getCallee(self.op));
}

struct Function {
  StringRef name;
  Handler run;
  /// A letter for each argument and, after the colon, for the result: `i` for
  /// an integer and `p` for a pointer.
  StringRef signature;
};

constexpr Function functions[] = {
    {"@malloc", runAllocate, "i:p"},
    {"@aligned_alloc", runAllocate, "ii:p"},
    {"@free", runFree, "p:"},
    {"@_mlir_memref_to_llvm_alloc", runAllocate, "i:p"},
    {"@_mlir_memref_to_llvm_aligned_alloc", runAllocate, "ii:p"},
    {"@_mlir_memref_to_llvm_free", runFree, "p:"},
    {"@memrefCopy", runMemRefCopy, "ipp:"},
    {"@abort", runAbort, ":"},
};

bool isRuntimeFunction(StringRef name, TypeRange arguments, TypeRange results) {
  auto spell = [](TypeRange types) {
    std::string letters;
    for (Type type : types)
      letters += type.isInteger()                   ? 'i'
                 : isa<LLVM::LLVMPointerType>(type) ? 'p'
                                                    : '?';
    return letters;
  };
  return llvm::any_of(functions, [&](const Function &function) {
    return function.name.drop_front() == name &&
           function.signature == spell(arguments) + ":" + spell(results);
  });
}

/// A function of another signature than the library's is an external one.
void prepareFunction(Compiler &compiler, Instruction &self) {
  StringAttr name = getCallee(self.op);
  if (!isRuntimeFunction(name, self.op->getOperandTypes(),
                         self.op->getResultTypes()))
    prepareExternalCall(compiler, self, name);
}

} // namespace

bool isLibraryFunction(FunctionOpInterface declaration) {
  StringRef name = declaration.getName();
  TypeRange arguments = declaration.getArgumentTypes(),
            results = declaration.getResultTypes();
  return findMathFunction(name, arguments, results) ||
         isRuntimeFunction(name, arguments, results);
}

ArrayRef<OpEntry> getRuntimeFunctions() {
  static const SmallVector<OpEntry> entries = [] {
    SmallVector<OpEntry> list = {{"@puts", doNothing, prepareMessage}};
    for (const Function &function : functions)
      list.push_back({function.name, function.run, prepareFunction});
    return list;
  }();
  return entries;
}

} // namespace regionfuzz::interp

//===- CustomOp.cpp - Teaching the interpreter an op ----------------------===//

#include "regionfuzz/Interpreter/CustomOp.h"
#include "lib/Interpreter/Core/Data.h"
#include "lib/Interpreter/Core/DefinedOps.h"
#include "lib/Interpreter/Core/Machine.h"
#include "mlir/IR/TypeUtilities.h"
#include "regionfuzz/Core/Registry.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;

namespace regionfuzz::interp {
namespace {

using Meaning = std::function<void(Step &)>;

llvm::StringMap<Meaning> &getMeanings() {
  static llvm::StringMap<Meaning> meanings;
  return meanings;
}

/// What `immediate` says of the op.
enum Trait : uint64_t { IsTerminator = 1, IsElementwise = 2 };

class MachineStep final : public Step {
public:
  MachineStep(Machine &machine, const Instruction &self)
      : machine(machine), self(self) {
    std::fill_n(machine.slots + self.result, self.op->getNumResults(),
                Value::unspecified());
  }

  bool hasStopped() const { return machine.outcome.stoppedAt; }

  Operation *getOp() const override { return self.op; }
  Scalar getOperand(unsigned index) const override {
    Slot slot = self.operands[index];
    return toScalar(machine.slots[slot], getFormat(slot));
  }
  void setResult(unsigned index, Scalar value) override {
    machine.slots[self.result + index] =
        toValue(value, getFormat(self.result + index));
  }

  FailureOr<SmallVector<Scalar>>
  runRegion(unsigned index, ArrayRef<Scalar> arguments) override {
    const RegionCode &region = self.regions[index];
    SmallVector<Scalar> yielded;
    if (!region.entry)
      return yielded;
    Slot slot = region.entry->arguments;
    for (Scalar argument :
         arguments.take_front(self.op->getRegion(index).getNumArguments())) {
      machine.slots[slot] = toValue(argument, machine.getFormat(slot));
      ++slot;
    }
    if (hasStopped() || !machine.burn(self, 1) ||
        machine.runRegion(self, region) == Flow::Stop)
      return failure();
    if (self.op->getRegion(index).front().mightHaveTerminator())
      for (Slot operand : machine.terminator->operands)
        yielded.push_back(
            toScalar(machine.slots[operand], machine.getFormat(operand)));
    return yielded;
  }

  FailureOr<Scalar> load(Scalar memref, ArrayRef<int64_t> indices) override {
    Machine::Handle *handle = resolve(memref);
    Value value;
    if (!handle ||
        !machine.load(self, handle->value, *handle->format, indices, value))
      return failure();
    return toScalar(value, *handle->format->element);
  }
  LogicalResult store(Scalar scalar, Scalar memref,
                      ArrayRef<int64_t> indices) override {
    Machine::Handle *handle = resolve(memref);
    if (!handle)
      return failure();
    Value value = toValue(scalar, *handle->format->element);
    if (handle->format->kind == Format::MemRef)
      return success(machine.store(self, handle->value, indices, value));
    Aggregate &tensor = handle->value.editAggregate();
    std::optional<size_t> position = getPosition(tensor.shape, indices);
    if (position)
      tensor.elements[*position] = value;
    else
      setUndefined("access out of bounds");
    return success(position.has_value());
  }

  void setUndefined(StringRef reason) override {
    machine.undefined(self, reason);
  }
  void setInconclusive(StringRef reason) override {
    machine.giveUp(self, reason);
  }

  TypedAttr getValue(unsigned index) const override {
    Slot slot = self.operands[index];
    const Format &format = getFormat(slot);
    Datum datum;
    if (format.kind == Format::MemRef ||
        !getScalarWidth(getElementTypeOrSelf(format.type)) ||
        !capture(machine, self, machine.slots[slot], format, datum) ||
        !llvm::all_of(datum.elements, std::mem_fn(&Scalar::isKnown)))
      return {};
    auto value = cast<TypedAttr>(toAttribute(datum));
    auto vector = dyn_cast<VectorType>(format.type);
    return vector && !vector.isScalable()
               ? cast<DenseElementsAttr>(value).reshape(vector)
               : value;
  }
  void setValue(unsigned index, TypedAttr value) override {
    const Format &format = getFormat(self.result + index);
    Type type = value.getType();
    const Format *given = machine.compiler.formats.get(type);
    if (!given || given->kind != format.kind ||
        getElementTypeOrSelf(type) != getElementTypeOrSelf(format.type) ||
        failed(verifyCompatibleShape(type, format.type)))
      return setInconclusive(
          llvm::formatv(
              "the meaning of '{0}' gives {1} for a result of type {2}",
              self.op->getName(), type, self.op->getResult(index).getType())
              .str());
    if (std::optional<Value> made = machine.getConstant(self, value, *given))
      machine.slots[self.result + index] = std::move(*made);
  }

private:
  /// An elementwise op sees one element at a time.
  const Format &getFormat(Slot slot) const {
    const Format &format = machine.getFormat(slot);
    return (self.immediate & IsElementwise) && format.kind != Format::MemRef
               ? format.getElementOrSelf()
               : format;
  }

  static bool fitsScalar(const Format &format) {
    return format.isScalar() && format.width <= 64;
  }

  Scalar toScalar(const Value &value, const Format &format) const {
    if (fitsScalar(format) || !value.isKnown())
      return value.toScalar();
    // The op would take a handle for the number.
    if (!format.isShaped()) {
      machine.giveUp(self, "unsupported type");
      return Scalar::unspecified();
    }
    machine.handles.push_back({value, &format});
    return Scalar::known(machine.handles.size() - 1);
  }

  Value toValue(Scalar scalar, const Format &format) {
    if (!scalar.isKnown())
      return Value::of(scalar);
    if (fitsScalar(format))
      return Value::known(truncate(scalar.bits, format.width));
    Machine::Handle *handle = format.isShaped() ? resolve(scalar) : nullptr;
    if (handle && handle->format->element == format.element &&
        (handle->format->kind == Format::MemRef) ==
            (format.kind == Format::MemRef))
      return handle->value;
    setInconclusive("unsupported type");
    return Value::unspecified();
  }

  Machine::Handle *resolve(Scalar handle) {
    if (!machine.require(self, Value::of(handle)))
      return nullptr;
    if (handle.bits < machine.handles.size())
      return &machine.handles[handle.bits];
    setInconclusive("a custom op uses a number as a handle");
    return nullptr;
  }

  Machine &machine;
  const Instruction &self;
};

Flow runCustom(Machine &machine, const Instruction &self) {
  MachineStep step(machine, self);
  self.getData<Meaning>()(step);
  if (step.hasStopped())
    return Flow::Stop;
  return (self.immediate & IsTerminator) ? leaveRegion(machine, self)
                                         : Flow::Next;
}

const Meaning *findInRegistry(Operation *op) {
  const auto &meanings = Tables::of(op->getContext()).opMeanings;
  auto found = meanings.find(op->getName().getStringRef());
  return found == meanings.end() ? nullptr : &found->second;
}

void prepareCustom(Compiler &compiler, Instruction &self) {
  self.data = findInRegistry(self.op);
  if (!self.data)
    self.data = &getMeanings()[self.op->getName().getStringRef()];
  bool isElementwise = self.op->hasTrait<OpTrait::Elementwise>() &&
                       self.op->getNumResults() != 0;
  self.immediate = self.op->hasTrait<OpTrait::IsTerminator>() * IsTerminator |
                   isElementwise * IsElementwise;
  if (self.op->getNumSuccessors() != 0)
    compiler.refuse(self, "custom op with successors");
}

} // namespace

const OpEntry *findDefinedOp(Operation *op) {
  static const OpEntry entry = {"", runCustom, prepareCustom};
  return findInRegistry(op) ? &entry : nullptr;
}

void defineOp(StringRef name, Meaning meaning) {
  auto entry = getMeanings().insert_or_assign(name, std::move(meaning)).first;
  getOpTable().insert_or_assign(
      name, OpEntry{entry->first(), runCustom, prepareCustom});
}

} // namespace regionfuzz::interp

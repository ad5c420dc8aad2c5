//===- CustomOp.cpp - Teaching the interpreter an op ----------------------===//

#include "regionfuzz/Interpreter/CustomOp.h"
#include "lib/Interpreter/Machine.h"

using namespace mlir;

namespace regionfuzz::interp {
namespace {

using Meaning = std::function<void(Step &)>;

llvm::StringMap<Meaning> &getMeanings() {
  static llvm::StringMap<Meaning> meanings;
  return meanings;
}

class MachineStep final : public Step {
public:
  MachineStep(Machine &machine, const Instruction &self)
      : machine(machine), self(self) {
    std::fill_n(machine.slots + self.result, self.op->getNumResults(),
                Scalar::unspecified());
  }

  bool hasStopped() const { return machine.outcome->stoppedAt; }

  Operation *getOp() const override { return self.op; }
  Scalar getOperand(unsigned index) const override {
    return machine.get(self, index);
  }
  void setResult(unsigned index, Scalar value) override {
    machine.slots[self.result + index] = fit(value, self.op->getResult(index));
  }

  FailureOr<SmallVector<Scalar>>
  runRegion(unsigned index, ArrayRef<Scalar> arguments) override {
    const RegionCode &region = self.regions[index];
    SmallVector<Scalar> yielded;
    if (!region.entry)
      return yielded;
    Scalar *slot = machine.slots + region.entry->arguments;
    for (auto [value, argument] :
         llvm::zip(arguments, self.op->getRegion(index).getArguments()))
      *slot++ = fit(value, argument);
    if (hasStopped() || !machine.burn(self, 1) ||
        machine.runRegion(self, region) == Flow::Stop)
      return failure();
    if (self.op->getRegion(index).front().mightHaveTerminator())
      for (Slot operand : machine.terminator->operands)
        yielded.push_back(machine.slots[operand]);
    return yielded;
  }

  FailureOr<Scalar> load(Scalar memref, ArrayRef<int64_t> indices) override {
    Scalar value;
    if (machine.load(self, memref, indices, value) == Flow::Stop)
      return failure();
    return value;
  }
  LogicalResult store(Scalar value, Scalar memref,
                      ArrayRef<int64_t> indices) override {
    return success(machine.store(self, memref, indices, value) != Flow::Stop);
  }

  void setUndefined(StringRef reason) override {
    machine.undefined(self, reason);
  }
  void setInconclusive(StringRef reason) override {
    machine.giveUp(self, reason);
  }

private:
  static Scalar fit(Scalar scalar, Value target) {
    unsigned width = getScalarWidth(target.getType());
    return scalar.isKnown() && width
               ? Scalar::known(truncate(scalar.bits, width))
               : scalar;
  }

  Machine &machine;
  const Instruction &self;
};

Flow runCustom(Machine &machine, const Instruction &self) {
  MachineStep step(machine, self);
  self.getData<Meaning>()(step);
  if (step.hasStopped())
    return Flow::Stop;
  return self.immediate ? leaveRegion(machine, self) : Flow::Next;
}

void prepareCustom(Compiler &compiler, Instruction &self) {
  self.data = &getMeanings()[self.op->getName().getStringRef()];
  self.immediate = self.op->hasTrait<OpTrait::IsTerminator>();
  if (self.op->getNumSuccessors() != 0)
    compiler.refuse(self, "custom op with successors");
}

} // namespace

void defineOp(StringRef name, Meaning meaning) {
  auto entry = getMeanings().insert_or_assign(name, std::move(meaning)).first;
  getOpTable().insert_or_assign(
      name, OpEntry{entry->first(), runCustom, prepareCustom});
}

} // namespace regionfuzz::interp

//===- Interpreter.cpp - One run, from input to outcome -------------------===//

#include "lib/Interpreter/Machine.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"

using namespace mlir;

namespace regionfuzz::interp {

struct Interpreter::Impl {
  bool bind(const Instruction &at, const Input &input,
            SmallVectorImpl<Scalar> &arguments);
  void run(func::FuncOp entry, const Input &input, uint64_t fuel);

  Machine machine;
  SmallVector<memref::GlobalOp> visibleGlobals;
};

Interpreter::Interpreter(ModuleOp module) : impl(new Impl) {
  for (auto global : module.getOps<memref::GlobalOp>())
    if (global.isPublic() && !global.getConstant() &&
        getElementWidth(global.getType()))
      impl->visibleGlobals.push_back(global);
}

Interpreter::~Interpreter() = default;

static bool suits(const Datum &datum, Type type) {
  if (datum.type != type || !getElementWidth(type))
    return false;
  auto shaped = dyn_cast<ShapedType>(type);
  if (!shaped)
    return datum.elements.size() == 1;
  return datum.shape.size() <= View::maxRank &&
         datum.elements.size() ==
             View::contiguous(datum.shape).countElements() &&
         (!shaped.hasRank() ||
          succeeded(verifyCompatibleShape(shaped.getShape(), datum.shape)));
}

bool Interpreter::Impl::bind(const Instruction &at, const Input &input,
                             SmallVectorImpl<Scalar> &arguments) {
  for (const Input::Argument &argument : input.arguments) {
    const Datum &value = argument.value;
    if (getScalarWidth(value.type)) {
      arguments.push_back(value.elements[0]);
      continue;
    }
    const auto *first = !argument.alias
                            ? &argument
                            : llvm::find_if(input.arguments, [&](auto &other) {
                                return other.alias == argument.alias &&
                                       other.value.type == value.type;
                              });
    std::optional<Scalar> handle =
        first != &argument
            ? arguments[first - input.arguments.begin()]
            : machine.allocate(at, value.type, value.shape, value.elements,
                               isa<BaseMemRefType>(value.type)
                                   ? Storage::Heap
                                   : Storage::Tensor);
    if (!handle)
      return false;
    arguments.push_back(*handle);
  }
  return true;
}

void Interpreter::Impl::run(func::FuncOp entry, const Input &input,
                            uint64_t fuel) {
  Instruction at;
  at.op = entry;
  ArrayRef<Type> types = entry.getArgumentTypes();
  if (entry.isExternal() || input.arguments.size() != types.size() ||
      !llvm::all_of_zip(input.arguments, types, [](auto &argument, Type type) {
        return suits(argument.value, type);
      })) {
    machine.giveUp(at, "the input does not suit the function");
    return;
  }

  SmallVector<Scalar, 8> arguments;
  if (!bind(at, input, arguments))
    return;
  SmallVector<Scalar, 8> results = arguments;
  if (!machine.call(at, machine.compiler.getCode(entry), results))
    return;

  // Looking at the outcome is no part of the run.
  Outcome &outcome = *machine.outcome;
  uint64_t fuelLeft = std::exchange(machine.fuel, std::max(fuel, 1UL << 16));
  auto capture = [&](Scalar value, Type type, Datum &datum) {
    if (outcome.isDefined())
      machine.capture(at, value, type, datum);
  };
  for (auto [result, type] : llvm::zip(results, entry.getResultTypes()))
    capture(result, type, outcome.results.emplace_back());
  for (auto [index, type] : llvm::enumerate(types))
    if (isa<MemRefType, UnrankedMemRefType>(type))
      capture(arguments[index], type,
              outcome.buffers.emplace_back(index, Datum()).second);
  for (memref::GlobalOp global : visibleGlobals)
    if (std::optional<Scalar> handle = getGlobal(machine, at, global))
      capture(*handle, global.getType(),
              outcome.globals.emplace_back(global.getSymNameAttr(), Datum())
                  .second);
  machine.fuel = fuelLeft;
}

Outcome Interpreter::run(func::FuncOp entry, const Input &input,
                         const RunOptions &options) {
  Outcome outcome;
  impl->machine.start(outcome, options, input.environment);
  impl->run(entry, input, options.fuel);
  outcome.fuelUsed = options.fuel - impl->machine.fuel;
  return outcome;
}

} // namespace regionfuzz::interp

//===- Interpreter.cpp - One run, from input to outcome -------------------===//

#include "lib/Interpreter/Core/Data.h"
#include "lib/Interpreter/Ops/LLVM.h"
#include "lib/Interpreter/Ops/Shaped.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/IR/TypeUtilities.h"
#include "regionfuzz/Core/Registry.h"

using namespace mlir;

namespace regionfuzz::interp {

using VisibleGlobal = std::pair<SymbolOpInterface, MemRefType>;

struct Interpreter::Impl {
  /// The code depends on vscale, if it has scalable vectors.
  std::optional<Compiler> compiler;
  /// Each with the type of memref as which it is shown.
  SmallVector<VisibleGlobal> visibleGlobals;
};

Interpreter::Interpreter(ModuleOp module) : impl(new Impl) {
  for (auto global : module.getOps<memref::GlobalOp>())
    if (global.isPublic() && !global.getConstant() &&
        !getScalarTypes(global.getType()).empty())
      impl->visibleGlobals.emplace_back(global, global.getType());
  for (auto symbol : module.getOps<SymbolOpInterface>())
    if (MemRefType type = getVisibleType(symbol);
        type && !getScalarTypes(type).empty())
      impl->visibleGlobals.emplace_back(symbol, type);
}

Interpreter::~Interpreter() = default;

namespace {

class Run {
public:
  Run(Machine &machine, FunctionOpInterface entry)
      : machine(machine), formats(machine.compiler.formats), entry(entry) {
    at.op = entry;
  }

  /// Both return false if the run has ended.
  bool bind(const Input &input);
  bool execute();
  void observe(ArrayRef<VisibleGlobal> globals);

private:
  bool suits(const Datum &datum, Type type);
  std::optional<Value> makeArgument(const Datum &datum);
  std::optional<Value> makeMemRef(const Datum &datum, const Format &format,
                                  ArrayRef<Value> elements);
  View getPointee(Address pointer);

  Machine &machine;
  FormatTable &formats;
  FunctionOpInterface entry;
  Instruction at;
  SmallVector<Value, 8> arguments, results;
};

} // namespace

bool Run::suits(const Datum &datum, Type type) {
  type = Tables::getRepresentation(type);
  const Format *format = formats.get(type);
  if (datum.type != type || !format ||
      datum.elements.size() != llvm::SaturatingMultiply<uint64_t>(
                                   countElements(datum.shape),
                                   countScalars(format->getElementOrSelf())))
    return false;
  if (!format->isShaped())
    return datum.shape.size() == (format->kind == Format::Pointer);
  return !cast<ShapedType>(type).hasRank() ||
         succeeded(verifyCompatibleShape(format->shape, datum.shape));
}

/// Returns the words of the buffer of a pointer argument.
View Run::getPointee(Address pointer) {
  View view = View::contiguous(machine.findBuffer(pointer)->size / 8);
  view.allocated = view.aligned = pointer;
  view.element = formats.get(IntegerType::get(entry.getContext(), 64));
  return view;
}

std::optional<Value> Run::makeMemRef(const Datum &datum, const Format &format,
                                     ArrayRef<Value> elements) {
  Layout layout = Layout::of(format);
  View view = layout.instantiate(datum.shape);
  if (!layout.isRowMajor && datum.strides.size() == view.getRank()) {
    auto choose = [](int64_t &actual, int64_t declared, int64_t wanted) {
      if (ShapedType::isDynamic(declared))
        actual = wanted;
    };
    if (!datum.strides.empty() || datum.offset != 0)
      choose(view.offset, layout.pattern.offset, datum.offset);
    for (auto [actual, declared, wanted] :
         llvm::zip(view.strides, layout.pattern.strides, datum.strides))
      choose(actual, declared, wanted);
  }
  return machine.makeMemRef(at, layout, view, elements, Storage::Heap);
}

std::optional<Value> Run::makeArgument(const Datum &datum) {
  const Format &format = *formats.get(datum.type);
  ArrayRef<Scalar> scalars = datum.elements;
  if (format.kind == Format::Pointer) {
    std::optional<Address> pointer =
        machine.allocate(at, 8 * scalars.size(), Storage::Heap);
    if (!pointer ||
        !machine.writeAll(at, getPointee(*pointer),
                          llvm::map_to_vector(scalars, [](Scalar word) {
                            return Value::of(word);
                          })))
      return std::nullopt;
    return Value::known(*pointer);
  }
  if (!format.isShaped())
    return takeValue(scalars, format);

  Aggregate content{Indices(ArrayRef(datum.shape)), {}};
  size_t count = countElements(datum.shape);
  content.elements.reserve(count);
  while (content.elements.size() < count)
    content.elements.push_back(takeValue(scalars, *format.element));
  if (format.kind == Format::MemRef)
    return makeMemRef(datum, format, content.elements);
  return Value::of(std::move(content));
}

bool Run::bind(const Input &input) {
  ArrayRef<Type> types = entry.getArgumentTypes();
  if (entry.isExternal() || input.arguments.size() != types.size() ||
      !llvm::all_of_zip(input.arguments, types, [&](auto &argument, Type type) {
        return suits(argument.value, type);
      })) {
    machine.giveUp(at, "the input does not suit the function");
    return false;
  }
  for (const Input::Argument &argument : input.arguments) {
    const auto *first = !argument.alias || getScalarWidth(argument.value.type)
                            ? &argument
                            : llvm::find_if(input.arguments, [&](auto &other) {
                                return other.alias == argument.alias &&
                                       other.value.type == argument.value.type;
                              });
    std::optional<Value> value =
        first != &argument ? arguments[first - input.arguments.begin()]
                           : makeArgument(argument.value);
    if (!value)
      return false;
    arguments.push_back(std::move(*value));
  }
  return true;
}

bool Run::execute() {
  results = arguments;
  if (!machine.call(at, machine.compiler.getCode(entry.getFunctionBody()),
                    results))
    return false;
  if (results.size() == entry.getNumResults())
    return true;
  machine.giveUp(at, "the results do not suit the function");
  return false;
}

void Run::observe(ArrayRef<VisibleGlobal> globals) {
  Outcome &outcome = machine.outcome;
  SmallVector<Address> roots;
  auto show = [&](const Value &value, Type type, Datum &datum) {
    const Format *format = formats.get(type);
    if (!format)
      machine.giveUp(at, "unsupported type");
    if (!outcome.isDefined())
      return;
    capture(machine, at, value, *format, datum);
    if (value.isKnown() && format->kind == Format::MemRef)
      roots.push_back(value.getView().allocated);
    if (value.isKnown() && format->kind == Format::Pointer)
      roots.push_back(value.getBits());
  };
  for (auto [result, type] : llvm::zip(results, entry.getResultTypes()))
    show(result, type, outcome.results.emplace_back());
  for (auto [index, argument, type] :
       llvm::enumerate(arguments, entry.getArgumentTypes())) {
    Format::Kind kind = formats.get(type)->kind;
    if (kind != Format::MemRef && kind != Format::Pointer)
      continue;
    Datum &content = outcome.buffers.emplace_back(index, Datum()).second;
    if (kind == Format::MemRef) {
      show(argument, type, content);
      continue;
    }
    View words = getPointee(argument.getBits());
    show(Value::of(words), MemRefType::get(words.sizes, words.element->type),
         content);
  }
  for (auto [global, type] : globals)
    if (std::optional<Value> memref =
            isa<memref::GlobalOp>(global)
                ? getGlobal(machine, at, global)
                : viewGlobal(machine, at, global, type))
      show(*memref, type,
           outcome.globals.emplace_back(global.getNameAttr(), Datum()).second);
  outcome.leakedBy = machine.findLeak(roots);
}

Outcome Interpreter::run(FunctionOpInterface entry, const Input &input,
                         const RunOptions &options) {
  unsigned vscale = std::max(input.vscale, 1U);
  if (!impl->compiler || !impl->compiler->formats.setVScale(vscale))
    impl->compiler.emplace(vscale);
  Outcome outcome;
  Machine machine(*impl->compiler, outcome, options, input.environment);
  Run run(machine, entry);

  // Setting up the input and looking at the outcome are no part of the run.
  constexpr uint64_t spareFuel = 1 << 24;
  machine.fuel = spareFuel;
  if (!run.bind(input))
    return outcome;
  machine.fuel = options.fuel;
  bool returns = run.execute();
  outcome.fuelUsed = options.fuel - machine.fuel;
  machine.fuel = spareFuel;
  if (returns)
    run.observe(impl->visibleGlobals);
  return outcome;
}

} // namespace regionfuzz::interp

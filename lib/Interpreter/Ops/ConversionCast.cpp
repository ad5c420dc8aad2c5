//===- ConversionCast.cpp - builtin.unrealized_conversion_cast ------------===//
//
// The op has no meaning of its own. Between a type and what MLIR's lowering to
// LLVM makes of it, it stands for the same value. Any other is inconclusive.
//
//===----------------------------------------------------------------------===//

#include "lib/Interpreter/Ops/LLVM.h"

using namespace mlir;

namespace regionfuzz::interp {
namespace {

/// Lists the scalars that a value of `format` is made of, up to a limit.
void listScalars(const Format &format, SmallVectorImpl<const Format *> &list) {
  if (!format.hasFixedMembers())
    return list.push_back(&format);
  for (size_t member = 0;
       member < countElements(format.shape) && list.size() < 1 << 16; ++member)
    listScalars(format.getMember(member), list);
}

void flattenAggregate(const Value &value, const Format &format,
                      SmallVectorImpl<Value> &scalars) {
  if (!format.hasFixedMembers())
    return scalars.push_back(value);
  for (size_t member = 0; member < countElements(format.shape); ++member)
    flattenAggregate(value.getElement(member), format.getMember(member),
                     scalars);
}

Value assemble(ArrayRef<Value> &scalars, const Format &format) {
  if (!format.hasFixedMembers())
    return scalars.consume_front();
  Aggregate aggregate = {Indices(format.shape), {}};
  for (size_t member = 0; member < countElements(format.shape); ++member)
    aggregate.elements.push_back(assemble(scalars, format.getMember(member)));
  return Value::of(std::move(aggregate));
}

/// Returns the fields of the descriptor of `view`.
SmallVector<Value> describe(const View &view) {
  SmallVector<Value> fields = {Value::known(view.allocated),
                               Value::known(view.aligned),
                               Value::known(view.offset)};
  for (int64_t number : llvm::concat<const int64_t>(view.sizes, view.strides))
    fields.push_back(Value::known(number));
  return fields;
}

/// How a lowering holds a memref.
enum class Form {
  /// Two pointers, an offset, the sizes and the strides.
  Descriptor,
  /// A rank and a pointer to a descriptor.
  Unranked,
  /// One pointer, for a memref whose type says all else.
  Bare,
};

std::optional<Form> getForm(const Format &memref,
                            ArrayRef<const Format *> fields) {
  std::string kinds;
  for (const Format *field : fields)
    kinds += field->kind == Format::Pointer                         ? 'p'
             : field->kind == Format::Integer && field->width == 64 ? 'i'
                                                                    : '?';
  auto type = dyn_cast<MemRefType>(memref.type);
  if (!type)
    return kinds == "ip" ? std::optional(Form::Unranked) : std::nullopt;
  if (!type.isStrided())
    return std::nullopt;
  if (kinds == "pp" + std::string(1 + 2 * type.getRank(), 'i'))
    return Form::Descriptor;
  if (kinds == "p" && type.hasStaticShape() && type.getLayout().isIdentity())
    return Form::Bare;
  return std::nullopt;
}

SmallVector<Value> flattenOperands(Machine &machine, const Instruction &self) {
  SmallVector<Value> scalars;
  for (Slot operand : self.operands)
    flattenAggregate(machine.slots[operand], machine.getFormat(operand),
                     scalars);
  return scalars;
}

Flow setResults(Machine &machine, const Instruction &self,
                ArrayRef<Value> scalars) {
  if (!machine.burn(self, scalars.size() / 4))
    return Flow::Stop;
  for (Slot result :
       llvm::seq(self.result, self.result + self.op->getNumResults()))
    machine.slots[result] = assemble(scalars, machine.getFormat(result));
  return Flow::Next;
}

Flow runRegroup(Machine &machine, const Instruction &self) {
  SmallVector<Value> scalars = flattenOperands(machine, self);
  // A small float is held in an integer, which has no bounds.
  for (auto [scalar, format] :
       llvm::zip(scalars, self.getData<ArrayRef<const Format *>>()))
    if (format)
      scalar = machine.getEncoding(scalar, *format);
  return setResults(machine, self, scalars);
}

Flow runFromMemRef(Machine &machine, const Instruction &self) {
  const Value &memref = machine.get(self, 0);
  if (!memref.isKnown())
    return setResults(machine, self,
                      SmallVector<Value>(self.immediate, memref));
  SmallVector<Value> fields = describe(memref.getView());
  if (self.getData<Form>() == Form::Descriptor)
    return setResults(machine, self, fields);
  if (self.getData<Form>() == Form::Bare)
    return setResults(machine, self, fields[1]);
  // Nothing says how long this descriptor lives, so it stays.
  std::optional<Address> address =
      machine.allocate(self, 8 * fields.size(), Storage::Global);
  if (!address)
    return Flow::Stop;
  const Format &word = *machine.compiler.formats.get(
      IntegerType::get(self.op->getContext(), 64));
  for (auto [number, field] : llvm::enumerate(fields))
    machine.findBuffer(*address)->write(8 * number, word, field);
  return setResults(
      machine, self,
      {Value::known(memref.getView().getRank()), Value::known(*address)});
}

Flow runToMemRef(Machine &machine, const Instruction &self) {
  const Format &format = machine.getFormat(self.result);
  Indices words;
  for (const Value &field : flattenOperands(machine, self)) {
    // The other fields may still be of use, so this is no poison.
    if (!field.isKnown())
      return machine.set(self, Value::unspecified());
    words.push_back(field.getBits());
  }
  std::optional<View> view;
  size_t rank = format.shape.size();
  switch (self.getData<Form>()) {
  case Form::Descriptor:
    view = makeView(words, rank);
    break;
  case Form::Unranked:
    view = loadDescriptor(machine, self, words[1], words[0]);
    break;
  case Form::Bare:
    view = View::contiguous(format.shape);
    view->allocated = view->aligned = words[0];
    break;
  }
  if (!view)
    return Flow::Stop;
  view->element = format.element;
  return machine.set(self, Value::of(std::move(*view)));
}

/// Returns whether a lowering may hold a scalar of one format in the other.
bool standsFor(const Format *lhs, const Format *rhs) {
  auto isHeldInInteger = [](const Format *format) {
    return format->kind == Format::Integer ||
           (format->kind == Format::Float && format->width <= 8);
  };
  return lhs == rhs ||
         (lhs->width == rhs->width && isHeldInInteger(lhs) &&
          isHeldInInteger(rhs) &&
          (lhs->kind == Format::Integer || rhs->kind == Format::Integer));
}

void prepareCast(Compiler &compiler, Instruction &self) {
  SmallVector<const Format *> from, to;
  for (Type type : self.op->getOperandTypes())
    listScalars(*compiler.formats.get(type), from);
  for (Type type : self.op->getResultTypes())
    listScalars(*compiler.formats.get(type), to);
  if (from.size() < 1 << 16 && llvm::equal(from, to, standsFor)) {
    for (auto [source, target] : llvm::zip(from, to))
      if (source == target)
        source = nullptr;
    self.data = compiler.keep(compiler.keepAll(from));
    return;
  }
  auto tryForm = [&](ArrayRef<const Format *> memref,
                     ArrayRef<const Format *> fields, Handler run) {
    std::optional<Form> form =
        memref.size() == 1 && memref[0]->kind == Format::MemRef
            ? getForm(*memref[0], fields)
            : std::nullopt;
    if (form) {
      self.run = run;
      self.data = compiler.keep(*form);
      self.immediate = fields.size();
    }
    return form.has_value();
  };
  if (!tryForm(from, to, runFromMemRef) && !tryForm(to, from, runToMemRef))
    compiler.refuse(self, "a cast between unrelated types");
}

} // namespace

ArrayRef<OpEntry> getConversionCastOps() {
  static const OpEntry entries[] = {
      {"builtin.unrealized_conversion_cast", runRegroup, prepareCast},
  };
  return entries;
}

} // namespace regionfuzz::interp

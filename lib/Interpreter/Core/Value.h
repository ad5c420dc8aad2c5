//===- Value.h - What an SSA value holds at run time ------------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_INTERPRETER_CORE_VALUE_H
#define REGIONFUZZ_LIB_INTERPRETER_CORE_VALUE_H

#include "lib/Interpreter/Core/View.h"
#include "regionfuzz/Interpreter/Outcome.h"
#include "llvm/Support/KnownBits.h"

namespace regionfuzz::interp {

struct Aggregate;

/// A number, a pointer, an aggregate or a memref; its Format says which. Up to
/// 64 bits are held in place. Anything larger is shared between copies.
class Value {
public:
  /// From most to least informative.
  enum class State : uint8_t {
    Known,
    Approximate,
    /// Not poison, and unspecified bit by bit, as uninitialised memory is. Only
    /// an op that reads getKnownBits may pass it on; see `taint`.
    Partial,
    Unspecified,
    Poison,
  };

  /// Makes an unspecified value.
  Value() = default;
  Value(const Value &other)
      : bits(other.bits), state(other.state), isBoxed(other.isBoxed) {
    if (isBoxed)
      ++getBox()->owners;
  }
  Value(Value &&other) noexcept
      : bits(other.bits), state(other.state), isBoxed(other.isBoxed) {
    other.state = State::Unspecified;
    other.isBoxed = false;
  }
  Value &operator=(const Value &other) { return *this = Value(other); }
  Value &operator=(Value &&other) noexcept {
    if (this == &other)
      return *this;
    // `other` may be an element of the aggregate that this releases.
    Value old(bits, state, isBoxed);
    bits = other.bits;
    state = other.state;
    isBoxed = std::exchange(other.isBoxed, false);
    if (isBoxed)
      other.state = State::Unspecified;
    return *this;
  }
  ~Value() {
    if (LLVM_UNLIKELY(isBoxed) && --getBox()->owners == 0)
      delete getBox();
  }

  /// `bits` is zero-extended: an integer, a float's encoding or an address.
  static Value known(uint64_t bits) { return {bits, State::Known}; }
  static Value unspecified() { return {}; }
  static Value uninitialized() { return {0, State::Partial}; }
  /// Unlike uninitialised memory, it may not be replaced by poison.
  static Value frozen() { return {1, State::Partial}; }
  static Value poison(mlir::Operation *origin) {
    return {reinterpret_cast<uintptr_t>(origin), State::Poison};
  }
  /// An integer or a float's encoding, of any width.
  static Value of(const llvm::APInt &number) {
    return number.getBitWidth() <= 64 ? known(number.getZExtValue())
                                      : box(number);
  }
  static Value of(Aggregate aggregate);
  static Value of(View view) { return box(std::move(view)); }
  /// A float of which only bounds are known.
  static Value of(Interval bounds) { return box(bounds, State::Approximate); }

  static Value of(const llvm::KnownBits &number) {
    if (number.isConstant())
      return of(number.getConstant());
    return number.isUnknown() ? uninitialized() : box(number, State::Partial);
  }

  State getState() const { return state; }
  /// An aggregate is known even if its elements are not.
  bool isKnown() const { return state == State::Known; }
  bool isApproximate() const { return state == State::Approximate; }
  bool isPoison() const { return state == State::Poison; }
  bool isPartial() const { return state == State::Partial; }
  /// Returns whether this is poison, or unspecified in some bits or all.
  bool isArbitrary() const { return state >= State::Partial; }

  /// These four need a known value of their kind.
  uint64_t getBits() const { return bits; }
  llvm::APInt getInteger(unsigned width) const {
    return width <= 64 ? llvm::APInt(width, bits) : unbox<llvm::APInt>();
  }
  const Aggregate &getAggregate() const;
  const View &getView() const { return unbox<View>(); }
  /// The value must be an integer that is known or partial.
  llvm::KnownBits getKnownBits(unsigned width) const {
    if (isKnown())
      return llvm::KnownBits::makeConstant(getInteger(width));
    return isBoxed ? unbox<llvm::KnownBits>() : llvm::KnownBits(width);
  }
  /// The value must be approximate.
  const Interval &getInterval() const { return unbox<Interval>(); }

  /// Returns an element of an aggregate, which may be arbitrary as a whole.
  const Value &getElement(size_t position) const;
  /// Equal values in two boxes are not identical.
  bool isIdentical(const Value &other) const {
    return bits == other.bits && state == other.state &&
           isBoxed == other.isBoxed;
  }
  bool isShared() const { return isBoxed && getBox()->owners > 1; }
  /// Returns the aggregate for changing, after copying it if it is shared.
  Aggregate &editAggregate();

  /// Convert to and from the public view of a value of up to 64 bits.
  Scalar toScalar() const;
  static Value of(Scalar scalar);

private:
  struct Box {
    virtual ~Box() = default;
    unsigned owners = 1;
  };
  template <typename T>
  struct BoxOf final : Box {
    explicit BoxOf(T content) : content(std::move(content)) {}
    T content;
  };

  Value(uint64_t bits, State state, bool isBoxed = false)
      : bits(bits), state(state), isBoxed(isBoxed) {}

  template <typename T>
  static Value box(T content, State state = State::Known) {
    Box *box = new BoxOf<T>(std::move(content));
    return {reinterpret_cast<uintptr_t>(box), state, /*isBoxed=*/true};
  }
  template <typename T>
  T &unbox() const {
    return static_cast<BoxOf<T> *>(getBox())->content;
  }
  Box *getBox() const { return reinterpret_cast<Box *>(bits); }

  uint64_t bits = 0;
  State state = State::Unspecified;
  bool isBoxed = false;
};

/// A tensor or a vector, in row-major order. A complex number, a struct and an
/// array have one dimension.
struct Aggregate {
  Indices shape;
  llvm::SmallVector<Value, 2> elements;
};

inline Value Value::of(Aggregate aggregate) {
  return box(std::move(aggregate));
}
inline const Aggregate &Value::getAggregate() const {
  return unbox<Aggregate>();
}
inline const Value &Value::getElement(size_t position) const {
  return isKnown() ? getAggregate().elements[position] : *this;
}
inline Aggregate &Value::editAggregate() {
  if (isShared())
    *this = of(getAggregate());
  return unbox<Aggregate>();
}

inline Scalar Value::toScalar() const {
  if (isPoison())
    return {bits, Scalar::State::Poison};
  if (isIdentical(frozen()))
    return Scalar::frozen();
  return isKnown() ? Scalar::known(bits) : Scalar::unspecified();
}
inline Value Value::of(Scalar scalar) {
  if (scalar.isPoison())
    return poison(scalar.getOrigin());
  return scalar.isKnown() ? known(scalar.bits) : unspecified();
}

/// Returns the result of an op that needs all bits of its operands, if one of
/// them is not known, and otherwise `lhs`.
inline Value taint(const Value &lhs, const Value &rhs) {
  const Value &worse = lhs.getState() >= rhs.getState() ? lhs : rhs;
  return worse.isKnown() || worse.isPoison() ? worse : Value::unspecified();
}
inline Value taint(const Value &operand) { return taint(operand, operand); }

/// Whether getKnownBits says all there is to say of two integers.
inline bool haveKnownBits(const Value &lhs, const Value &rhs) {
  return std::max(lhs.getState(), rhs.getState()) <= Value::State::Partial;
}

inline uint64_t truncate(uint64_t bits, unsigned width) {
  return bits & (~uint64_t(0) >> (64 - width));
}
inline int64_t toSigned(uint64_t bits, unsigned width) {
  return int64_t(bits << (64 - width)) >> (64 - width);
}

} // namespace regionfuzz::interp

#endif // REGIONFUZZ_LIB_INTERPRETER_CORE_VALUE_H

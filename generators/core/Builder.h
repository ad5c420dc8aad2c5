//===- Builder.h - The point at which code grows ----------------*- C++ -*-===//

#ifndef REGIONFUZZ_GENERATORS_CORE_BUILDER_H
#define REGIONFUZZ_GENERATORS_CORE_BUILDER_H

#include "generators/core/Mix.h"
#include "generators/core/Range.h"
#include "lib/Compatibility/Compatibility.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/Builders.h"
#include "llvm/ADT/SetVector.h"

namespace regionfuzz::gen {

using Values = llvm::SmallVector<mlir::Value, 4>;
using Types = llvm::SmallVector<mlir::Type, 4>;
using Sizes = llvm::SmallVector<int64_t, 4>;
using ValueFilter = llvm::function_ref<bool(mlir::Value)>;

/// Where an index may stand in an affine map. A symbol is also a dimension.
enum class AffineRole : uint8_t { None, Dimension, Symbol };

struct Facts {
  Range range;
  AffineRole role = AffineRole::None;
  /// The scope and the frame that define the value. Zero is none.
  unsigned scope = 0;
  unsigned frame = 0;
};

/// A memref whose every element is initialised.
struct Buffer {
  /// The sizes at run time, also where the type leaves them open.
  Sizes sizes;
  /// The buffer that this one is a view of, or itself. Null if it may be a
  /// view of several.
  mlir::Value root;
  bool constant = false;
  /// The number of parallel loops around its allocation.
  unsigned parallelDepth = 0;
};

/// One element of a buffer. With a map, it is accessed by affine ops.
struct Address {
  mlir::Value buffer;
  Values operands;
  mlir::AffineMap map = {};
};

/// A function or another isolated region. It gains arguments as its code asks
/// for them, which costs no ops.
struct Frame {
  mlir::Block *entry = nullptr;
  bool isAffineScope = true;
  bool takesArguments = true;
  /// All callers are ours, so an argument can be promised a range.
  bool hasKnownCallers = false;
  /// The arguments, and what the prologue computes from them.
  Values roots = {};
  /// The other values in scope, in the order of their definition.
  llvm::SmallVector<mlir::Value, 32> visible = {};
  /// The counters of the enclosing loops, outermost first.
  Values counters = {};
  mlir::Operation *prologueEnd = nullptr;
  llvm::SmallDenseMap<std::pair<mlir::Type, int64_t>, mlir::Value, 16>
      constants{};
  llvm::SmallDenseMap<int64_t, mlir::Value> opaqueIndices{};
  /// For each type, the buffer that observes it and the stores made so far.
  llvm::SmallDenseMap<mlir::Type, std::pair<mlir::Value, unsigned>> outputs{};
  unsigned id = 0;
  unsigned scope = 0;
};

/// A block that leaves its region early, once the results are known.
struct OpenExit {
  mlir::Block *block;
  Values candidates;
};

struct ExitTarget;

/// What is allowed at the current point. A Scope restores it.
struct Place {
  /// The regions around it within its function.
  unsigned depth = 0;
  /// How often, at most, it runs in one call of an entry function.
  int64_t runs = 1;
  /// Growing stops when the module has this many ops.
  int limit = 0;
  unsigned scope = 0;
  unsigned parallelDepth = 0;
  unsigned callDepth = 0;
  /// The region may have several blocks.
  bool canBranch = false;
  /// No op may have a memory effect.
  bool pure = false;
  /// A guard narrows a range, so what is safe here may not be so elsewhere.
  bool guarded = false;
  bool inPrologue = false;
  /// It computes one element of a tensor or a buffer, so only from scalars.
  bool inPayload = false;
  /// It runs on one lane of a warp, so it cannot distribute vectors again.
  bool inWarp = false;
  /// The part of Frame::visible that operands avoid, so as to be invariant.
  unsigned avoidFrom = 0, avoidTo = 0;
  /// The start of the innermost loop's values in Frame::visible.
  unsigned loopStart = 0;
  /// The start of this scope's values in Builder::pending.
  unsigned pendingStart = 0;
  /// The buffer that accesses favour.
  mlir::Value focus;
  /// The innermost nest.loop that an early exit can reach.
  const ExitTarget *exitTarget = nullptr;
  llvm::SmallVector<OpenExit, 1> *openExits = nullptr;
};

/// A function that can be called, and what it asks of its callers.
struct Callee {
  mlir::func::FuncOp function;
  llvm::SmallVector<Range, 4> ranges;
  /// The place that it was grown for.
  Place place;
};

/// Inserts ops at a point, given the values in scope there. Regions are grown
/// first and their op is made afterwards, so that an op can have just the
/// results that its body needs.
class Builder {
public:
  Builder(mlir::ModuleOp module, const Recipe &recipe);

  template <typename Op, typename... Args>
  Op create(Args &&...args) {
    ++opCount;
    return createOp<Op>(ir, loc, std::forward<Args>(args)...);
  }
  /// Creates an op that has no regions and needs no attributes.
  mlir::Operation *create(llvm::StringRef name, mlir::ValueRange operands,
                          mlir::TypeRange results);
  /// Creates an op and offers its one result.
  template <typename Op, typename... Args>
  mlir::Value compute(Args &&...args) {
    return offerResult(create<Op>(std::forward<Args>(args)...));
  }

  /// Inserts rows until there are about `ops` more ops.
  void grow(int ops);
  /// Grows the body of a region, with a part of the ops that are left.
  void growBody();
  /// Inserts `row`, unless it cannot go here.
  bool tryRow(const Row &row);
  /// Inserts one drawn row that has all of `flags`, if one is soon found.
  void growRowWith(unsigned flags);

  /// Records the facts of `value`, but does not offer it as an operand.
  Facts &describe(mlir::Value value, Range range = {});
  /// Makes `value` an operand for later ops, and has it observed otherwise.
  mlir::Value offer(mlir::Value value, Range range = {});
  void offerAll(mlir::ValueRange values);
  /// Offers the one result of `op`, with the range that its operands give it.
  mlir::Value offerResult(mlir::Operation *op);
  /// Offers a value that nothing need observe.
  mlir::Value expose(mlir::Value value, Range range = {});

  Range getRange(mlir::Value value) const;
  AffineRole getRole(mlir::Value value) const;
  bool isVisible(mlir::Value value) const;

  /// Returns a value in scope that `filter` accepts, or null. It looks at a
  /// bounded number of them, so that cost stays linear.
  mlir::Value find(ValueFilter filter);
  /// Returns one of the latest values that has no use yet, or null.
  mlir::Value findUnused(ValueFilter filter);
  /// Returns a new argument of the frame, or null if it can have no more.
  mlir::Value addArgument(mlir::Type type, Range range = {});
  /// Runs `emit` at the top of the frame, where only roots are in scope.
  mlir::Value inPrologue(llvm::function_ref<mlir::Value()> emit);
  /// Returns a symbol name that the module does not have yet.
  std::string makeName(llvm::StringRef stem);

  Random random;
  const Mix mix;
  RowQueue rows;
  mlir::ModuleOp module;
  mlir::OpBuilder ir;
  const mlir::Location loc;
  const mlir::Type indexType, boolType;

  Place place;
  Frame *frame = nullptr;
  int opCount = 0;
  /// The rows that have inserted something.
  llvm::SmallSetVector<const Row *, 32> usedRows;
  /// The depth that the current function has reached.
  unsigned deepest = 0;
  /// The values of the open scopes that must reach an output.
  llvm::SmallVector<mlir::Value, 32> pending;
  llvm::DenseMap<mlir::Value, Buffer> buffers;
  /// The sizes at run time of the tensors whose types leave some open.
  llvm::DenseMap<mlir::Value, Sizes> tensorSizes;
  /// The roots of the buffers that an enclosing parallel loop writes.
  Values reserved;
  /// What came before, in scope or not, for later ops to repeat.
  llvm::SmallVector<Address, 8> addresses;
  llvm::SmallVector<mlir::Operation *, 32> expressions;
  llvm::SmallVector<Callee, 2> callees;
  llvm::DenseMap<mlir::Type, mlir::func::FuncOp> externals;
  /// The symbols that the module had at the start.
  llvm::DenseSet<llvm::StringRef> takenNames;

private:
  friend class Scope;

  llvm::DenseMap<mlir::Value, Facts> facts;
  llvm::SmallVector<bool, 64> openScopes = {false};
  unsigned nameCount = 0;
};

/// While it lives, code grows in another block, whose values go out of scope
/// at its end.
class Scope {
public:
  enum Blocks { OneBlock, ManyBlocks };

  /// Continues at the end of `block`, which is in the current region.
  Scope(Builder &b, mlir::Block *block);
  /// Starts `region`, which is empty. With a frame, it is isolated.
  Scope(Builder &b, mlir::Region &region, Blocks blocks = OneBlock,
        Frame *frame = nullptr);
  Scope(const Scope &) = delete;
  ~Scope();

  mlir::Block *getEntry() const { return entry; }
  /// Adds arguments to the first block and offers them.
  Values addArguments(mlir::TypeRange types);
  /// Marks the scope as the body of a loop of at most `trips` iterations.
  void repeat(int64_t trips);
  /// Adds a loop counter to the first block.
  mlir::Value addCounter(mlir::Type type, Range range,
                         AffineRole role = AffineRole::None);

  /// Ends the current block, and the region's early exits, with `Terminator`.
  template <typename Terminator>
  void finish(mlir::ValueRange values) {
    b.create<Terminator>(values);
    finishEarlyExits(values.getTypes(), [&](mlir::ValueRange early) {
      b.create<Terminator>(early);
    });
  }
  void finishEarlyExits(mlir::TypeRange types,
                        llvm::function_ref<void(mlir::ValueRange)> terminate);

private:
  void open(mlir::Block *block, Frame *frame);

  Builder &b;
  mlir::OpBuilder::InsertionGuard guard;
  Place outerPlace;
  Frame *outerFrame;
  mlir::Block *entry = nullptr;
  size_t visibleCount = 0, counterCount = 0;
  llvm::SmallVector<OpenExit, 1> openExits;
};

} // namespace regionfuzz::gen

#endif // REGIONFUZZ_GENERATORS_CORE_BUILDER_H

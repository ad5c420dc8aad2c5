//===- Code.h - Functions, prepared for running -----------------*- C++ -*-===//
//
// Preparation does all that needs MLIR's accessors, so that a run only follows
// pointers and indexes an array of slots.
//
//===----------------------------------------------------------------------===//

#ifndef REGIONFUZZ_LIB_INTERPRETER_CORE_CODE_H
#define REGIONFUZZ_LIB_INTERPRETER_CORE_CODE_H

#include "lib/Interpreter/Core/Format.h"
#include "mlir/IR/SymbolTable.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Allocator.h"

namespace regionfuzz::interp {

class Compiler;
class Machine;
struct BlockCode;
struct Instruction;
struct RegionCode;

/// Bounds the native stack: regions and calls together nest no deeper.
constexpr unsigned maxDepth = 2000;

/// Where control goes after an instruction.
enum class Flow {
  Next,
  /// To Machine::jumpTarget.
  Jump,
  /// Out of the region, through Machine::terminator.
  Leave,
  /// The run has ended.
  Stop,
};

/// The place of an SSA value in its function's frame. The results of an op are
/// consecutive, as are the arguments of a block.
using Slot = uint32_t;
using Handler = Flow (*)(Machine &, const Instruction &);

struct Instruction {
  template <typename T>
  const T &getData() const {
    return *static_cast<const T *>(data);
  }

  Handler run = nullptr;
  llvm::ArrayRef<Slot> operands;
  Slot result = 0;
  /// Of the first operand and the first result, or of their elements if they
  /// are shaped.
  const Format *format = nullptr;
  const Format *resultFormat = nullptr;
  /// A bit for each of the first operands: it is an aggregate that nothing
  /// reads after this instruction.
  uint32_t lastUses = 0;
  /// These two are the op's own, set when it is prepared.
  uint64_t immediate = 0;
  const void *data = nullptr;
  llvm::ArrayRef<RegionCode> regions;
  mlir::Operation *op = nullptr;
  /// See Trace::add.
  mutable unsigned traceHint = 0;
};

struct BlockCode {
  llvm::ArrayRef<Instruction> instructions;
  Slot arguments = 0;
  mutable unsigned traceHint = 0;
};

struct RegionCode {
  /// Null for an empty region.
  const BlockCode *entry = nullptr;
  bool freesAllocas = false;
};

struct FunctionCode {
  RegionCode body;
  /// By slot.
  llvm::ArrayRef<mlir::Value> values;
  llvm::ArrayRef<const Format *> formats;
};

/// The meaning of one op, or of the calls to a library function if the name is
/// such as "@malloc".
struct OpEntry {
  llvm::StringRef name;
  Handler run;
  /// Reads what `run` needs from the op. It may pick another handler.
  void (*prepare)(Compiler &, Instruction &) = nullptr;
};

llvm::ArrayRef<OpEntry> getAffineIndexOps();
llvm::ArrayRef<OpEntry> getAffineOps();
llvm::ArrayRef<OpEntry> getArithFloatOps();
llvm::ArrayRef<OpEntry> getArithOps();
llvm::ArrayRef<OpEntry> getBufferizationOps();
llvm::ArrayRef<OpEntry> getControlFlowOps();
llvm::ArrayRef<OpEntry> getDmaOps();
llvm::ArrayRef<OpEntry> getFuncOps();
llvm::ArrayRef<OpEntry> getLinalgAggregateOps();
llvm::ArrayRef<OpEntry> getLinalgOps();
llvm::ArrayRef<OpEntry> getMathOps();
llvm::ArrayRef<OpEntry> getMemRefOps();
llvm::ArrayRef<OpEntry> getMemRefViewOps();
llvm::ArrayRef<OpEntry> getNestOps();
llvm::ArrayRef<OpEntry> getSCFOps();
llvm::ArrayRef<OpEntry> getTensorOps();
llvm::ArrayRef<OpEntry> getTensorSliceOps();

llvm::ArrayRef<OpEntry> getComplexOps();
llvm::ArrayRef<OpEntry> getConversionCastOps();
llvm::ArrayRef<OpEntry> getLLVMAggregateOps();
llvm::ArrayRef<OpEntry> getLLVMArithOps();
llvm::ArrayRef<OpEntry> getLLVMControlOps();
llvm::ArrayRef<OpEntry> getLLVMMemoryOps();
llvm::ArrayRef<OpEntry> getRuntimeFunctions();
llvm::ArrayRef<OpEntry> getVectorMemoryOps();
llvm::ArrayRef<OpEntry> getVectorReductionOps();
llvm::ArrayRef<OpEntry> getVectorShapeOps();
llvm::ArrayRef<OpEntry> getVectorTransferOps();

/// All entries, by name.
llvm::StringMap<OpEntry> &getOpTable();

/// Returns whether `op` runs as linalg.generic does.
bool isStructuredOp(mlir::Operation *op);

/// Returns the handler of a built-in op, for another op that means the same.
Handler getHandler(llvm::StringRef name);

/// Returns the handler for a call of the C library's math function `name` with
/// these types, or null if it has none.
Handler findMathFunction(llvm::StringRef name, mlir::TypeRange operands,
                         mlir::TypeRange results);

/// The handler of every terminator that hands its operands to its parent.
Flow leaveRegion(Machine &machine, const Instruction &instruction);

inline Flow doNothing(Machine &, const Instruction &) { return Flow::Next; }

/// The handlers of ops that run one of two regions, or their only one.
Flow runIf(Machine &machine, const Instruction &self);
Flow runOnce(Machine &machine, const Instruction &self);

/// The handler of an op whose result is its first operand.
Flow runIdentity(Machine &machine, const Instruction &self);

/// These prepare any op that implements BranchOpInterface, for the handlers of
/// cf.br and cf.cond_br, and of cf.switch.
void prepareBranch(Compiler &compiler, Instruction &self);
void prepareSwitch(Compiler &compiler, Instruction &self,
                   mlir::DenseIntElementsAttr caseValues);

/// Prepares a call whose operands are its arguments: of a function with a body,
/// of a library function, or else of an external one.
void prepareCall(Compiler &compiler, Instruction &self, mlir::StringAttr name);
/// Prepares a call that is visible in the outcome, and has invented results.
void prepareExternalCall(Compiler &compiler, Instruction &self,
                         mlir::StringAttr name);

/// Makes a scalar instruction work on each element, if its first result is a
/// tensor or a vector. Ops with the Elementwise trait get this unasked.
void liftToElements(Compiler &compiler, Instruction &instruction);

/// Prepares the functions of one module, each when it first runs, and owns the
/// code.
class Compiler {
public:
  explicit Compiler(unsigned vscale) : formats(vscale) {}

  /// `region` is isolated from above, such as the body of a function.
  const FunctionCode &getCode(mlir::Region &region);

  /// The rest is for OpEntry::prepare.
  Slot getSlot(mlir::Value value);
  const BlockCode *getBlock(mlir::Block *block);
  /// Finds what `name` means at `user`.
  mlir::Operation *lookUp(mlir::Operation *user, mlir::StringAttr name) {
    return symbols.lookupNearestSymbolFrom(user, name);
  }

  /// Makes any run that reaches `instruction` inconclusive.
  void refuse(Instruction &instruction, const llvm::Twine &reason);

  /// These return copies that live as long as the code.
  template <typename T>
  T *keep(T object) {
    T *copy = new (allocator.Allocate<T>()) T(std::move(object));
    if constexpr (!std::is_trivially_destructible_v<T>)
      kept.emplace_back(copy, [](void *kept) { static_cast<T *>(kept)->~T(); });
    return copy;
  }
  template <typename T>
  llvm::MutableArrayRef<T> makeArray(size_t size) {
    T *array = allocator.Allocate<T>(size);
    std::uninitialized_value_construct_n(array, size);
    return {array, size};
  }
  template <typename T>
  llvm::ArrayRef<T> keepAll(const llvm::SmallVectorImpl<T> &objects) {
    return llvm::ArrayRef<T>(objects).copy(allocator);
  }

  FormatTable formats;

private:
  Slot getSlots(const void *owner, mlir::ValueRange owned);
  RegionCode compile(mlir::Region &region, unsigned depth);
  void compile(mlir::Operation *op, Instruction &instruction, unsigned depth);

  llvm::BumpPtrAllocator allocator;
  std::vector<std::unique_ptr<void, void (*)(void *)>> kept;
  mlir::SymbolTableCollection symbols;
  llvm::SmallDenseMap<mlir::Region *, const FunctionCode *, 8> functions;

  /// Of the function that is being compiled.
  llvm::DenseMap<const void *, Slot> firstSlots{128};
  llvm::SmallDenseMap<mlir::Block *, BlockCode *, 16> blocks;
  llvm::SmallVector<mlir::Value, 128> values;
  llvm::SmallVector<const Format *, 128> valueFormats;
};

} // namespace regionfuzz::interp

#endif // REGIONFUZZ_LIB_INTERPRETER_CORE_CODE_H

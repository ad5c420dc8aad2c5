//===- Interpose.cpp - Hears of each change to the IR ---------------------===//

#include "lib/Runner/Workbench.h"
#include <dlfcn.h>

using namespace mlir;

/// MLIR has no listener for all changes. But its shared library calls these
/// functions through its PLT, so a program can define them.
template <int Tag, typename... Arguments>
static void forward(const char *symbol, Operation *op, Arguments... arguments) {
  static auto *next =
      reinterpret_cast<void (*)(Arguments...)>(dlsym(RTLD_NEXT, symbol));
  if (regionfuzz::onChangeOfIR)
    regionfuzz::onChangeOfIR(op);
  next(arguments...);
}

void llvm::ilist_traits<Operation>::addNodeToList(Operation *op) {
  forward<0>("_ZN4llvm12ilist_traitsIN4mlir9OperationEE13addNodeToListEPS2_",
             op, this, op);
}

void Operation::erase() {
  forward<1>("_ZN4mlir9Operation5eraseEv", this, this);
}

void Operation::moveBefore(Operation *existingOp) {
  forward<2>("_ZN4mlir9Operation10moveBeforeEPS0_", this, this, existingOp);
}

void Operation::moveAfter(Operation *existingOp) {
  forward<3>("_ZN4mlir9Operation9moveAfterEPS0_", this, this, existingOp);
}

void Operation::setOperands(ValueRange operands) {
  forward<4>("_ZN4mlir9Operation11setOperandsENS_10ValueRangeE", this, this,
             operands);
}

//===- Quarantine.cpp - Holds freed memory back on request ----------------===//
//
// This is the program's and not a library's, since a user's test may have an
// allocator of its own.
//
//===----------------------------------------------------------------------===//

#include "lib/Runner/Workbench.h"
#include <dlfcn.h>
#include <malloc.h>

#if !LLVM_ADDRESS_SANITIZER_BUILD
extern "C" void free(void *memory) noexcept {
  static auto *release =
      reinterpret_cast<void (*)(void *)>(dlsym(RTLD_NEXT, "free"));
  using regionfuzz::currentFreedMemory, regionfuzz::FreedMemory;
  if (currentFreedMemory == FreedMemory::Released)
    release(memory);
  else if (currentFreedMemory == FreedMemory::Overwritten && memory)
    std::memset(memory, 0xd8, malloc_usable_size(memory));
}
#endif

//===- Binary.h - The functions and blocks of a library ---------*- C++ -*-===//

#ifndef REGIONFUZZ_LIB_COVERAGE_BINARY_H
#define REGIONFUZZ_LIB_COVERAGE_BINARY_H

#include "llvm/Object/ELFObjectFile.h"

namespace regionfuzz {

/// A shared library for x86-64, read from its file. It needs no symbols and no
/// instrumentation. Addresses are those of the file.
class Binary {
public:
  struct Range {
    bool contains(uint64_t address) const { return address - start < size; }
    uint32_t start = 0, size = 0;
  };

  static llvm::Expected<Binary> open(llvm::StringRef path);

  /// Returns the function that holds `address`, or null.
  const Range *findFunction(uint32_t address) const;
  llvm::ArrayRef<uint8_t> getBytes(Range function) const;
  /// Returns the starts of the basic blocks, in order.
  llvm::SmallVector<uint32_t, 32> listBlocks(Range function) const;

  const llvm::object::ELF64LEObjectFile &getObject() const {
    return llvm::cast<llvm::object::ELF64LEObjectFile>(*file.getBinary());
  }

  std::string path;
  /// Differs between two builds of the library.
  std::string identity;
  /// The segment that holds the code.
  Range text;
  /// From the unwind table, in order.
  std::vector<Range> functions;

private:
  llvm::Error readFunctions(const llvm::object::ELF64LE::Phdr &unwindTable);

  llvm::object::OwningBinary<llvm::object::ObjectFile> file;
  const uint8_t *textBytes = nullptr;
};

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_COVERAGE_BINARY_H

//===- Registry.h - The parts of one harness --------------------*- C++ -*-===//

#ifndef REGIONFUZZ_CORE_REGISTRY_H
#define REGIONFUZZ_CORE_REGISTRY_H

#include "mlir/IR/DialectRegistry.h"
#include "regionfuzz/Core/Generator.h"
#include "regionfuzz/Core/Property.h"
#include "regionfuzz/Core/Subject.h"

namespace regionfuzz {

/// The dialects, subjects, properties and generator that the engines work
/// with. It is filled before the first worker starts.
class Registry {
public:
  mlir::DialectRegistry &getDialects() { return dialects; }
  const mlir::DialectRegistry &getDialects() const { return dialects; }

  /// Adds `subject`, in place of any that has its name.
  const Subject &addSubject(std::unique_ptr<Subject> subject);
  /// Returns null for an unknown name.
  const Subject *findSubject(llvm::StringRef name) const;
  auto getSubjects() const { return llvm::make_pointee_range(subjects); }

  void addProperty(Property property);
  /// Returns the properties by kind, and within a kind as they were added.
  llvm::ArrayRef<Property> getProperties() const { return properties; }

  void setGenerator(std::unique_ptr<Generator> newGenerator) {
    generator = std::move(newGenerator);
  }
  const Generator &getGenerator() const { return *generator; }

private:
  mlir::DialectRegistry dialects;
  std::vector<std::unique_ptr<Subject>> subjects;
  std::vector<Property> properties;
  std::unique_ptr<Generator> generator;
};

} // namespace regionfuzz

#endif // REGIONFUZZ_CORE_REGISTRY_H

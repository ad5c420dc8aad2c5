//===- Registry.cpp - The parts of one harness ----------------------------===//

#include "regionfuzz/Core/Registry.h"

using namespace regionfuzz;

const Subject &Registry::addSubject(std::unique_ptr<Subject> subject) {
  for (std::unique_ptr<Subject> &known : subjects)
    if (known->getInfo().name == subject->getInfo().name)
      return *(known = std::move(subject));
  return *subjects.emplace_back(std::move(subject));
}

const Subject *Registry::findSubject(llvm::StringRef name) const {
  for (const Subject &subject : getSubjects())
    if (subject.getInfo().name == name)
      return &subject;
  return nullptr;
}

void Registry::addProperty(Property property) {
  auto place = llvm::partition_point(properties, [&](const Property &known) {
    return known.kind <= property.kind;
  });
  properties.insert(place, std::move(property));
}

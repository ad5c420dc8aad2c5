//===- Archive.h - Values as bytes, for a forked twin -----------*- C++ -*-===//
//
// Both ends run the same program, so nothing here is portable or stored. A
// struct takes part by listing its members in `fields()`.
//
//===----------------------------------------------------------------------===//

#ifndef REGIONFUZZ_LIB_RUNNER_ARCHIVE_H
#define REGIONFUZZ_LIB_RUNNER_ARCHIVE_H

#include "regionfuzz/Core/Generator.h"
#include <cstring>
#include <tuple>
#include <vector>

namespace regionfuzz {

template <typename T>
auto getFields(T &value) {
  if constexpr (std::is_same_v<T, Recipe>)
    return std::tie(value.seed, value.ops, value.profile, value.shapes,
                    value.biases, value.variations);
  else
    return value.fields();
}

/// Hands each run of bytes in `value` to `copy`, which reads or writes it.
template <typename T, typename Copy>
void transfer(T &value, Copy &copy) {
  if constexpr (std::is_trivially_copyable_v<T>) {
    copy(&value, sizeof(T));
  } else if constexpr (requires { value.has_value(); }) {
    bool isSet = value.has_value();
    transfer(isSet, copy);
    if (isSet)
      transfer(value ? *value : value.emplace(), copy);
  } else if constexpr (requires { value.resize(0); }) {
    size_t size = value.size();
    transfer(size, copy);
    value.resize(size);
    if constexpr (std::is_same_v<T, std::string>)
      copy(value.data(), size);
    else
      for (auto &element : value)
        transfer(element, copy);
  } else {
    std::apply([&](auto &...field) { (transfer(field, copy), ...); },
               getFields(value));
  }
}

template <typename T>
std::string pack(T value) {
  std::string bytes;
  auto append = [&](void *data, size_t size) {
    bytes.append(static_cast<char *>(data), size);
  };
  transfer(value, append);
  return bytes;
}

template <typename T>
T unpack(llvm::StringRef bytes) {
  T value{};
  auto take = [&](void *data, size_t size) {
    std::memcpy(data, bytes.data(), size);
    bytes = bytes.drop_front(size);
  };
  transfer(value, take);
  return value;
}

} // namespace regionfuzz

#endif // REGIONFUZZ_LIB_RUNNER_ARCHIVE_H

#pragma once

#include <cstdio>
#include <cstdlib>
#include <string>

namespace protolens::detail {

/// Reports a programmer's mistake: throws, or without exceptions prints the message and aborts.
template <class Exception>
[[noreturn, gnu::cold, gnu::noinline]] void raise(const std::string& what) {
  const std::string text = "protolens: " + what;
#ifdef __cpp_exceptions
  throw Exception(text);
#else
  static_cast<void>(std::fprintf(stderr, "%s\n", text.c_str()));
  std::abort();
#endif
}

}  // namespace protolens::detail

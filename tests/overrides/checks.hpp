#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <protolens/overrides.hpp>

namespace model {

using Texts = std::vector<std::string>;

/// `value` after overrides that must succeed.
template <class S>
S with(S value, const Texts& overrides) {
  protolens::apply_overrides(value, overrides).value();
  return value;
}

template <class S>
Texts diff_texts(const S& a, const S& b) {
  Texts texts;
  for (const protolens::Change& change : protolens::diff(a, b)) texts.push_back(to_string(change));
  return texts;
}

/// The error of an override that must fail.
template <class S>
protolens::Error error_of(S value, std::string_view text) {
  return protolens::apply_override(value, text).error();
}

}  // namespace model

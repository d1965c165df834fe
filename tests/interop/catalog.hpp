#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>

#include <google/protobuf/message.h>

#include <protolens/message/field_info.hpp>
#include <protolens/support/result.hpp>

// Our TensorFlow types as run-time values, so that the codec is compiled once for all the tests.

namespace catalog {

struct MessageType {
  using Theirs = google::protobuf::Message;

  protolens::MessageInfo info;

  /// Decodes, and encodes again.
  protolens::Result<std::string> (*recode)(std::string_view bytes) = nullptr;
  /// Whether the bytes decode to a struct whose members hold the values of `expected`.
  bool (*decodes_to)(std::string_view bytes, const Theirs& expected) = nullptr;
  /// Encodes a struct whose members hold the values of `source`.
  std::string (*encode)(const Theirs& source) = nullptr;
  /// Decodes, and prints as text.
  std::string (*to_text)(std::string_view bytes) = nullptr;
  /// Reads text, and encodes.
  std::string (*from_text)(std::string_view text) = nullptr;
  /// The bytes that decoding keeps as unknown fields, at any depth.
  std::size_t (*unknown_size)(std::string_view bytes) = nullptr;
};

using EnumType = std::map<std::string_view, std::int32_t>;

/// By full name. Map entries are among the messages.
struct Types {
  std::map<std::string_view, MessageType> messages;
  std::map<std::string_view, EnumType> enums;
};

const Types& types();

}  // namespace catalog

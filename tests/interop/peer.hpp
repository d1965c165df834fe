#pragma once

#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

#include <google/protobuf/descriptor.h>
#include <google/protobuf/io/coded_stream.h>
#include <google/protobuf/io/zero_copy_stream_impl_lite.h>
#include <google/protobuf/message.h>
#include <google/protobuf/text_format.h>

// libprotobuf, with the descriptors and generated classes that TensorFlow's library registers.

namespace peer {

namespace pb = google::protobuf;

inline const pb::Descriptor& descriptor(std::string_view name) {
  const auto* const found = pb::DescriptorPool::generated_pool()->FindMessageTypeByName(name);
  if (found == nullptr) throw std::runtime_error("TensorFlow has no " + std::string(name));
  return *found;
}

inline std::unique_ptr<pb::Message> make(const pb::Descriptor& type) {
  return std::unique_ptr<pb::Message>(
      pb::MessageFactory::generated_factory()->GetPrototype(&type)->New());
}

/// Null if libprotobuf refuses the bytes.
inline std::unique_ptr<pb::Message> try_parse(std::string_view type, std::string_view bytes) {
  auto parsed = make(descriptor(type));
  if (!parsed->ParseFromString(bytes)) parsed.reset();
  return parsed;
}

inline std::unique_ptr<pb::Message> parse(std::string_view type, std::string_view bytes) {
  auto parsed = try_parse(type, bytes);
  if (!parsed) throw std::runtime_error("libprotobuf refuses the bytes");
  return parsed;
}

inline std::string serialize_deterministically(const pb::Message& message) {
  std::string bytes;
  {
    pb::io::StringOutputStream stream(&bytes);
    pb::io::CodedOutputStream coded(&stream);
    coded.SetSerializationDeterministic(true);
    if (!message.SerializeToCodedStream(&coded)) throw std::runtime_error("cannot serialize");
  }
  return bytes;
}

/// The same bytes for any two encodings of one message. Unlike `==`, that sees NaN and -0.
inline std::string canonical(std::string_view type, std::string_view bytes) {
  return serialize_deterministically(*parse(type, bytes));
}

/// What `protoc --decode` prints.
inline std::string to_text(const pb::Message& message) {
  std::string text;
  if (!pb::TextFormat::PrintToString(message, &text)) throw std::runtime_error("cannot print");
  return text;
}

inline std::unique_ptr<pb::Message> from_text(std::string_view type, std::string_view text) {
  auto parsed = make(descriptor(type));
  if (!pb::TextFormat::ParseFromString(text, parsed.get())) {
    throw std::runtime_error("libprotobuf refuses the text");
  }
  return parsed;
}

}  // namespace peer

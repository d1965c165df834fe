#pragma once

#include <cstddef>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

#include <google/protobuf/descriptor.h>
#include <google/protobuf/descriptor.pb.h>
#include <upb/reflection/def.hpp>
#include <upb/wire/decode.h>
#include <upb/wire/encode.h>

#include "interop/peer.hpp"

// upb, on the same tables that its generated code would hold, built from TensorFlow's descriptors.

namespace upb_peer {

struct FreeArena {
  void operator()(upb_Arena* arena) const { upb_Arena_Free(arena); }
};
using Arena = std::unique_ptr<upb_Arena, FreeArena>;

inline void add_file(upb::DefPool& pool, const google::protobuf::FileDescriptor& file) {
  if (pool.FindFileByName(std::string(file.name()).c_str())) return;
  for (int index = 0; index < file.dependency_count(); ++index) {
    add_file(pool, *file.dependency(index));
  }
  google::protobuf::FileDescriptorProto described;
  file.CopyTo(&described);
  const std::string bytes = described.SerializeAsString();
  const Arena arena(upb_Arena_New());
  upb::Status status;
  if (!pool.AddFile(
          google_protobuf_FileDescriptorProto_parse(bytes.data(), bytes.size(), arena.get()),
          &status)) {
    throw std::runtime_error(status.error_message());
  }
}

inline const upb_MiniTable* table(const std::string& type) {
  static upb::DefPool pool;
  add_file(pool, *peer::descriptor(type).file());
  return pool.FindMessageByName(type.c_str()).mini_table();
}

struct Parsed {
  Arena arena;
  const upb_MiniTable* type;
  upb_Message* message;
};

/// Strings are copied out of `bytes`, as on every other side.
inline Parsed parse(const upb_MiniTable* type, std::string_view bytes) {
  Parsed parsed{.arena = Arena(upb_Arena_New()), .type = type, .message = nullptr};
  parsed.message = upb_Message_New(type, parsed.arena.get());
  if (upb_Decode(bytes.data(), bytes.size(), parsed.message, type, nullptr, 0,
                 parsed.arena.get()) != kUpb_DecodeStatus_Ok) {
    throw std::runtime_error("upb refuses the bytes");
  }
  return parsed;
}

struct Serialized {
  Arena arena;
  std::string_view bytes;
};

inline Serialized serialize(const Parsed& parsed) {
  Serialized result{.arena = Arena(upb_Arena_New()), .bytes = {}};
  char* data = nullptr;
  std::size_t size = 0;
  if (upb_Encode(parsed.message, parsed.type, 0, result.arena.get(), &data, &size) !=
      kUpb_EncodeStatus_Ok) {
    throw std::runtime_error("upb cannot serialize");
  }
  result.bytes = {data, size};
  return result;
}

}  // namespace upb_peer

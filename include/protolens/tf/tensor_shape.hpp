#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include <protolens/message.hpp>

namespace protolens::tf {

struct TensorShapeProto {
  struct Dim {
    /// -1 if it is not known.
    std::int64_t size{};
    std::string name{};
    UnknownFields unknown_fields{};

    static constexpr auto proto_schema =
        message<"tensorflow.TensorShapeProto.Dim">(field<"size", 1>, field<"name", 2>);
    auto operator<=>(const Dim&) const = default;
  };

  /// Outermost first. A scalar has none.
  std::vector<Dim> dim{};
  bool unknown_rank{};
  UnknownFields unknown_fields{};

  static constexpr auto proto_schema =
      message<"tensorflow.TensorShapeProto">(field<"dim", 2>, field<"unknown_rank", 3>);
  auto operator<=>(const TensorShapeProto&) const = default;
};

}  // namespace protolens::tf

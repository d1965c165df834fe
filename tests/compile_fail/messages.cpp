// Faulty declarations of a message, each beside its valid form. See check.sh.

#include <cstdint>
#include <optional>
#include <string>
#include <variant>

#include <protolens/wire.hpp>

namespace pl = protolens;

struct Maker {
  static constexpr auto proto_schema = pl::message<"shop.Maker", pl::Unknown::drop>();
};

struct Transfer {
#ifdef CASE_NAMED_TWICE  // name of another field | from_path
  static constexpr pl::FixedString target = "from_path";
#else
#ifdef CASE_NAMED_AS_A_ONEOF  // or of a oneof | from
  static constexpr pl::FixedString target = "from";
#else
  static constexpr pl::FixedString target = "to_path";
#endif
#endif
#ifdef INVALID_NAME  // letters, digits and _ | size
  static constexpr pl::FixedString size_name = "max-size";
#else
  static constexpr pl::FixedString size_name = "max_size";
#endif
#ifdef NAME_OF_A_DELETED_FIELD  // reserved_names<> lists | size
  static constexpr pl::FixedString deleted_name = "max_size";
#else
  static constexpr pl::FixedString deleted_name = "min_size";
#endif

  std::variant<std::monostate, pl::Case<"from_path", std::string>> from{};
  std::variant<std::monostate, pl::Case<target, std::string>> to{};
  std::int32_t size{};

  static constexpr auto proto_schema =
      pl::message<"shop.Transfer", pl::Unknown::drop, pl::reserved_names<deleted_name>>(
          pl::field<"from_path", 1>, pl::field<target, 2>,
          pl::field<"size", 3, pl::proto_name<size_name>>);
};

struct Item {
#ifdef UNSUPPORTED_TYPE  // not a protobuf type | size
  std::int16_t size{};
#else
  std::int32_t size{};
#endif
  std::string label{};
#ifdef PLAIN_MESSAGE  // can be absent | maker
  Maker maker{};
#else
  std::optional<Maker> maker{};
#endif
#ifdef NO_NUMBER  // has no number | weight
  double weight{};
#endif
#ifdef UNKNOWN_FIELDS_LOST  // Unknown::drop
#else
  pl::UnknownFields unknown_fields{};
#endif

#ifdef NUMBER_USED_TWICE  // number of another field | label
  static constexpr int label_number = 1;
#else
  static constexpr int label_number = 2;
#endif
#ifdef RESERVED_NUMBER  // reserves 19000 | size
  static constexpr int size_number = 19000;
#else
  static constexpr int size_number = 1;
#endif
#ifdef NO_SUCH_MEMBER  // names no member | title
  static constexpr pl::FixedString label_name = "title";
#else
  static constexpr pl::FixedString label_name = "label";
#endif
#ifdef MISPLACED_OPTION  // does not fit the member's type | label
  static constexpr auto label_encoding = pl::Encoding::zigzag;
#else
  static constexpr auto label_encoding = pl::Encoding::bytes;
#endif
#ifdef NUMBER_OF_A_DELETED_FIELD  // reserved<> lists | label
  static constexpr int deleted_number = 2;
#else
  static constexpr int deleted_number = 4;
#endif
#ifdef CONFLICTING_OPTIONS  // two options of one kind | size
  static constexpr auto size_option = pl::Encoding::zigzag;
#else
  static constexpr auto size_option = pl::proto_name<"size">;
#endif

  static constexpr auto proto_schema = pl::message<"shop.Item", pl::reserved<deleted_number, 5>>(
      pl::field<"size", size_number, size_option, pl::Encoding::fixed>,
      pl::field<label_name, label_number, label_encoding>, pl::field<"maker", 3>);
};

// NOLINTBEGIN(misc-use-internal-linkage): unused, they would be a warning.
bool round_trips(const Item& item) { return pl::decode<Item>(pl::encode(item)).has_value(); }
std::string bytes_of(const Transfer& transfer) { return pl::encode(transfer); }
// NOLINTEND(misc-use-internal-linkage)

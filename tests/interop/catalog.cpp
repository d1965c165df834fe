#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <variant>

#include <boost/pfr/core.hpp>
#include <boost/pfr/core_name.hpp>

#include <protolens/protolens.hpp>
#include <protolens/tf.hpp>

#include "catalog.hpp"
#include "mirror.hpp"

namespace catalog {
namespace {

namespace pl = protolens;
namespace tf = pl::tf;

template <class M>
struct Codec {
  static pl::Result<std::string> recode(std::string_view bytes) {
    const pl::Result<M> decoded = pl::decode<M>(bytes);
    if (!decoded) return decoded.error();
    return pl::encode(*decoded);
  }

  static bool decodes_to(std::string_view bytes, const MessageType::Theirs& expected) {
    return pl::decode<M>(bytes).value() == mirror::of<M>(expected);
  }

  static std::string encode(const MessageType::Theirs& source) {
    return pl::encode(mirror::of<M>(source));
  }

  static std::size_t unknown_size(std::string_view bytes) {
    std::size_t size = 0;
    const auto add = [&](const pl::UnknownFields& fields) { size += fields.bytes().size(); };
    pl::for_each(pl::everywhere<pl::UnknownFields>, add, pl::decode<M>(bytes).value());
    return size;
  }
};

template <pl::Message M>
void add_message(Types& all);

/// Adds the message or enum that a member of type `T` holds, and returns an enum's name.
template <class T>
std::string_view add_held(Types& all) {
  if constexpr (pl::Message<T>) {
    add_message<T>(all);
  } else if constexpr (pl::MessageEnum<T>) {
    for (const auto& [name, value] : pl::enumerators<T>) {
      all.enums[pl::enum_name<T>][name] = static_cast<std::int32_t>(value);
    }
    return pl::enum_name<T>;
  } else if constexpr (requires { typename T::mapped_type; }) {
    return add_held<typename T::mapped_type>(all);
  } else if constexpr (requires { typename T::value_type; }) {
    return add_held<typename T::value_type>(all);
  }
  return {};
}

template <class T>
void add_member(Types& all, MessageType& owner, std::string_view name, const T& /*member*/) {
  owner.members[name] = {.oneof = {}, .enumeration = add_held<T>(all)};
}

template <class... Cases>
void add_member(Types& all, MessageType& owner, std::string_view name,
                const std::variant<std::monostate, Cases...>& /*member*/) {
  (owner.members.emplace(Cases::name, Member{name, add_held<decltype(Cases::value)>(all)}), ...);
}

template <pl::Message M>
void add_message(Types& all) {
  if (all.messages.contains(pl::message_name<M>)) return;
  MessageType& type = all.messages[pl::message_name<M>];
  type = {.info = pl::message_info<M>(),
          .members = {},
          .recode = Codec<M>::recode,
          .decodes_to = Codec<M>::decodes_to,
          .encode = Codec<M>::encode,
          .unknown_size = Codec<M>::unknown_size};
  const M blank{};
  boost::pfr::for_each_field(blank, [&](const auto& member, std::size_t index) {
    add_member(all, type, boost::pfr::names_as_array<M>().at(index), member);
  });
}

template <class... Roots>
Types reachable_from() {
  Types all;
  (add_message<Roots>(all), ...);
  return all;
}

}  // namespace

// The types that no member holds. The schema test fails if one is left out.
const Types& types() {
  static const Types all =
      reachable_from<tf::BatchingOptions, tf::CallableOptions, tf::DebuggedSourceFiles, tf::OpList,
                     tf::RunMetadata, tf::SerializedDType, tf::ServerDef,
                     // Map entries.
                     tf::CallableOptions::FeedDevicesEntry, tf::CallableOptions::FetchDevicesEntry,
                     tf::ConfigProto::DeviceCountEntry, tf::DeviceStepStats::ThreadNamesEntry,
                     tf::FunctionDef::ArgAttrEntry, tf::FunctionDef::ArgAttrs::AttrEntry,
                     tf::FunctionDef::AttrEntry, tf::FunctionDef::ControlRetEntry,
                     tf::FunctionDef::ResourceArgUniqueIdEntry, tf::FunctionDef::RetEntry,
                     tf::GraphDebugInfo::FramesByIdEntry, tf::GraphDebugInfo::NameToTraceIdEntry,
                     tf::GraphDebugInfo::TracesByIdEntry, tf::GraphDebugInfo::TracesEntry,
                     tf::JobDef::TasksEntry, tf::JobDeviceFilters::TasksEntry,
                     tf::NameAttrList::AttrEntry, tf::NodeDef::AttrEntry,
                     tf::RewriterConfig::CustomGraphOptimizer::ParameterMapEntry>();
  return all;
}

}  // namespace catalog

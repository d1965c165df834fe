#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>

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

  static std::string to_text(std::string_view bytes) {
    return pl::to_text(pl::decode<M>(bytes).value());
  }

  static std::string from_text(std::string_view text) {
    return pl::encode(pl::from_text<M>(text).value());
  }

  static std::size_t unknown_size(std::string_view bytes) {
    std::size_t size = 0;
    const auto add = [&](const pl::UnknownFields& fields) { size += fields.bytes().size(); };
    pl::for_each(pl::everywhere<pl::UnknownFields>, add, pl::decode<M>(bytes).value());
    return size;
  }
};

/// Adds a message with all that it holds, or an enum.
template <class T>
void add_type(Types& all) {
  if constexpr (pl::MessageEnum<T>) {
    for (const auto& [name, value] : pl::enumerators<T>) {
      all.enums[pl::enum_name<T>][name] = static_cast<std::int32_t>(value);
    }
  } else if constexpr (pl::Message<T>) {
    if (all.messages.contains(pl::message_name<T>)) return;
    all.messages[pl::message_name<T>] = {.info = pl::message_info<T>(),
                                         .recode = Codec<T>::recode,
                                         .decodes_to = Codec<T>::decodes_to,
                                         .encode = Codec<T>::encode,
                                         .to_text = Codec<T>::to_text,
                                         .from_text = Codec<T>::from_text,
                                         .unknown_size = Codec<T>::unknown_size};
    pl::detail::for_each_element_type<T>(
        [&]<class Held>(std::type_identity<Held>) { add_type<Held>(all); });
  }
}

template <class... Roots>
Types reachable_from() {
  Types all;
  (add_type<Roots>(all), ...);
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

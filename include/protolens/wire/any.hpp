#pragma once

#include <compare>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include <protolens/message/limits.hpp>
#include <protolens/message/schema.hpp>
#include <protolens/message/unknown_fields.hpp>
#include <protolens/support/error.hpp>
#include <protolens/support/quote.hpp>
#include <protolens/support/result.hpp>
#include <protolens/wire/decode.hpp>
#include <protolens/wire/encode.hpp>

namespace protolens {

/// `google.protobuf.Any`: the bytes of some message, with a URL that ends in its full name.
struct Any {
  std::string type_url{};
  std::string value{};
  UnknownFields unknown_fields{};

  static constexpr auto proto_schema =
      message<"google.protobuf.Any">(field<"type_url", 1>, field<"value", 2, Encoding::bytes>);
  auto operator<=>(const Any&) const = default;
};

/// `source` in an `Any`. It throws where `encode` does.
///
///     status.details.push_back(pack(endpoint));
template <Message M>
[[nodiscard]] Any pack(const M& source, std::string_view url_prefix = "type.googleapis.com",
                       Limits limits = {}) {
  std::string url(url_prefix);
  if (!url.ends_with('/')) url += '/';
  url += message_name<M>;
  return {.type_url = std::move(url), .value = protolens::encode(source, limits)};
}

/// Whether the URL names `M` after its last slash. The bytes are not looked at.
template <Message M>
bool holds(const Any& any) {
  const std::string_view url = any.type_url;
  const std::string_view::size_type slash = url.rfind('/');
  return slash != std::string_view::npos && url.substr(slash + 1) == message_name<M>;
}

/// The `M` in `any`. Another type is the error `Cause::wrong_type`.
///
///     Result<Endpoint> endpoint = unpack<Endpoint>(status.details[0]);
template <Message M>
Result<M> unpack(const Any& any, Limits limits = {}) {
  if (protolens::holds<M>(any)) return protolens::decode<M>(any.value, limits);
  std::string reason = "the Any holds ";
  reason.append(detail::quote(any.type_url, 200)).append(", not ").append(message_name<M>);
  return Error(Cause::wrong_type, {}, {}, std::nullopt, std::move(reason));
}

}  // namespace protolens

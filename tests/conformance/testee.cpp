// Answers protobuf's conformance runner: each request and response is a four-byte length and a
// message, on standard input and output.

#include <cstdint>
#include <iostream>
#include <string>
#include <variant>

#include <protolens/protolens.hpp>

#include "conformance/test_messages.hpp"

namespace conformance {
namespace {

using pl::lensOf;

enum class WireFormat : std::int32_t { UNSPECIFIED = 0, PROTOBUF = 1, TEXT_FORMAT = 4 };

struct Request {
  std::variant<std::monostate, Case<"protobuf_payload", std::string>,
               Case<"text_payload", std::string>>
      payload{};
  WireFormat requested_output_format{};
  std::string message_type{};
  bool print_unknown_fields{};

  static constexpr auto proto_schema =
      pl::message<"conformance.ConformanceRequest", pl::Unknown::drop>(
          field<"protobuf_payload", 1, Encoding::bytes>, field<"text_payload", 8, Encoding::bytes>,
          field<"requested_output_format", 3>, field<"message_type", 4>,
          field<"print_unknown_fields", 9>);
};

struct Response {
  using ParseError = Case<"parse_error", std::string>;
  using Binary = Case<"protobuf_payload", std::string>;
  using Skipped = Case<"skipped", std::string>;
  using Text = Case<"text_payload", std::string>;

  std::variant<std::monostate, ParseError, Binary, Skipped, Text> result{};

  static constexpr auto proto_schema =
      pl::message<"conformance.ConformanceResponse", pl::Unknown::drop>(
          field<"parse_error", 1>, field<"protobuf_payload", 3, Encoding::bytes>,
          field<"skipped", 5>, field<"text_payload", 8>);
};

Response answer(const Request& request) {
  using Tested = TestAllTypesProto3;
  const pl::TextOptions options{.any_types = pl::any_types<Tested, Empty>};
  const auto bytes = pl::preview(lensOf<"protobufPayload">, request);
  const auto text = pl::preview(lensOf<"textPayload">, request);
  const WireFormat wanted = request.requested_output_format;
  if (request.message_type != pl::message_name<Tested>) return {Response::Skipped{"not proto3"}};
  if ((!bytes && !text) || (wanted != WireFormat::PROTOBUF && wanted != WireFormat::TEXT_FORMAT)) {
    return {Response::Skipped{"JSON"}};
  }

  pl::Result<Tested> read =
      bytes ? pl::decode<Tested>(*bytes) : pl::from_text<Tested>(*text, options);
  if (!read) return {Response::ParseError{read.error().message()}};
  if (wanted == WireFormat::PROTOBUF) return {Response::Binary{pl::encode(*read)}};
  if (!request.print_unknown_fields) pl::discard_unknown_fields(*read);
  return {Response::Text{pl::to_text(*read, options)}};
}

}  // namespace
}  // namespace conformance

// NOLINTNEXTLINE(bugprone-exception-escape): the runner reports a crash.
int main() {
  namespace pl = protolens;
  std::uint32_t size = 0;
  char* const size_bytes = reinterpret_cast<char*>(&size);
  while (std::cin.read(size_bytes, sizeof size)) {
    std::string request(size, '\0');
    std::cin.read(request.data(), size);
    const std::string response =
        pl::encode(conformance::answer(pl::decode<conformance::Request>(request).value()));
    size = static_cast<std::uint32_t>(response.size());
    std::cout.write(size_bytes, sizeof size) << response << std::flush;
  }
}

// The one file that knows TensorFlow's types.

#include <array>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <protolens/message.hpp>
#include <protolens/overrides.hpp>
#include <protolens/text.hpp>
#include <protolens/tf.hpp>
#include <protolens/wire.hpp>

#include "document.hpp"

namespace tfproto {
namespace {

template <pl::Message M>
class DocumentOf final : public Document {
 public:
  static std::unique_ptr<Document> make() { return std::unique_ptr<Document>(new DocumentOf); }

  pl::Result<void> decode(std::string_view bytes) override { return pl::decode_into(held_, bytes); }
  pl::Result<void> from_text(std::string_view text) override {
    pl::Result<M> parsed = pl::from_text<M>(text);
    if (!parsed) return parsed.error();
    held_ = std::move(*parsed);
    return {};
  }
  pl::Result<void> apply_override(std::string_view text) override {
    return pl::apply_override(held_, text);
  }
  pl::Result<void> apply_override_lines(std::string_view text) override {
    return pl::apply_override_lines(held_, text);
  }
  void discard_unknown_fields() override { pl::discard_unknown_fields(held_); }

  std::string encode() const override { return pl::encode(held_); }
  std::string to_text() const override { return pl::to_text(held_); }
  pl::Result<std::vector<std::string>> read_path(std::string_view path) const override {
    return pl::read_path(held_, path);
  }
  std::vector<pl::SettablePath> settable_paths() const override {
    return pl::settable_paths(held_);
  }
  std::vector<pl::Change> diff(const Document& other) const override {
    return pl::diff(held_, static_cast<const DocumentOf&>(other).held_);
  }

 private:
  M held_{};
};

template <pl::Message... Ms>
constexpr std::array<DocumentType, sizeof...(Ms)> types_of{DocumentType{
    pl::message_name<Ms>.substr(pl::message_name<Ms>.find('.') + 1), &DocumentOf<Ms>::make}...};

}  // namespace

std::span<const DocumentType> document_types() {
  using namespace pl::tf;
  return types_of<
      AllocationDescription, AllocationRecord, AllocatorMemoryUsed, AttrValue, AutoParallelOptions,
      BatchingOptions, CallableOptions, ClusterDef, ClusterDeviceFilters, ConfigProto,
      CoordinatedJob, CoordinationServiceConfig, CostGraphDef, DebugOptions, DebugTensorWatch,
      DebuggedSourceFile, DebuggedSourceFiles, DeviceStepStats, FullTypeDef, FunctionDef,
      FunctionDefLibrary, GPUOptions, GradientDef, GraphDebugInfo, GraphDef, GraphOptions, JobDef,
      JobDeviceFilters, MemoryStats, NameAttrList, NodeDef, NodeExecStats, NodeOutput, OpDef,
      OpDeprecation, OpList, OptimizerOptions, RPCOptions, RegisteredGradient, ResourceHandleProto,
      RewriterConfig, RunMetadata, RunOptions, ScopedAllocatorOptions, SerializedDType, ServerDef,
      SessionMetadata, StepStats, TaskDeviceFilters, TensorConnection, TensorDescription,
      TensorProto, TensorShapeProto, ThreadPoolOptionProto, VariantTensorDataProto, VerifierConfig,
      VersionDef>;
}

}  // namespace tfproto

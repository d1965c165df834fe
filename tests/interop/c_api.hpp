#pragma once

#include <cstddef>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include <tensorflow/c/c_api.h>

// As much of TensorFlow's C API as the tests need. Messages go in and out as bytes.

namespace c_api {

template <class T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

/// Passed as a call's last argument, it throws at the end of the statement if the call failed.
class Checked {
 public:
  // NOLINTNEXTLINE(bugprone-exception-escape): throwing is its job.
  ~Checked() noexcept(false) {
    if (TF_GetCode(*this) != TF_OK) throw std::runtime_error(TF_Message(*this));
  }
  operator TF_Status*() const { return status_.get(); }

 private:
  Owned<TF_Status> status_{TF_NewStatus(), TF_DeleteStatus};
};

inline Owned<TF_Buffer> buffer(std::string_view bytes) {
  return {TF_NewBufferFromString(bytes.data(), bytes.size()), TF_DeleteBuffer};
}

class Session {
 public:
  struct Run {
    std::vector<float> output;
    std::string metadata;
  };

  /// Takes a ConfigProto and a GraphDef.
  explicit Session(std::string_view config, std::string_view graph = "") {
    const Owned<TF_ImportGraphDefOptions> import{TF_NewImportGraphDefOptions(),
                                                 TF_DeleteImportGraphDefOptions};
    TF_GraphImportGraphDef(graph_.get(), buffer(graph).get(), import.get(), Checked());
    const Owned<TF_SessionOptions> options{TF_NewSessionOptions(), TF_DeleteSessionOptions};
    TF_SetConfig(options.get(), config.data(), config.size(), Checked());
    session_.reset(TF_NewSession(graph_.get(), options.get(), Checked()));
  }

  std::vector<std::string> device_types() const {
    const Owned<TF_DeviceList> devices{TF_SessionListDevices(session_.get(), Checked()),
                                       TF_DeleteDeviceList};
    std::vector<std::string> types(static_cast<std::size_t>(TF_DeviceListCount(devices.get())));
    for (int index = 0; std::string& type : types) {
      type = TF_DeviceListType(devices.get(), index++, Checked());
    }
    return types;
  }

  /// Computes the floats of the node `fetch`, under those RunOptions.
  Run run(std::string_view options, const char* fetch) const {
    const TF_Output output{.oper = TF_GraphOperationByName(graph_.get(), fetch), .index = 0};
    if (output.oper == nullptr) throw std::runtime_error(std::string("no node ") + fetch);
    const Owned<TF_Buffer> metadata{TF_NewBuffer(), TF_DeleteBuffer};
    TF_Tensor* fetched = nullptr;
    TF_SessionRun(session_.get(), buffer(options).get(), nullptr, nullptr, 0, &output, &fetched, 1,
                  nullptr, 0, metadata.get(), Checked());
    const Owned<TF_Tensor> tensor{fetched, TF_DeleteTensor};
    const auto* const values = static_cast<const float*>(TF_TensorData(fetched));
    return {.output = {values, values + TF_TensorElementCount(fetched)},
            .metadata = {static_cast<const char*>(metadata->data), metadata->length}};
  }

 private:
  static void close(TF_Session* session) {
    const Owned<TF_Status> ignored{TF_NewStatus(), TF_DeleteStatus};
    TF_CloseSession(session, ignored.get());
    TF_DeleteSession(session, ignored.get());
  }

  Owned<TF_Graph> graph_{TF_NewGraph(), TF_DeleteGraph};
  Owned<TF_Session> session_{nullptr, close};
};

}  // namespace c_api

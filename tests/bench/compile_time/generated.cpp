// The job on TensorFlow's generated classes.

#include <cstdio>
#include <string>

#include <tensorflow/core/protobuf/config.pb.h>

int main() {
  tensorflow::ConfigProto config;
  config.set_allow_soft_placement(true);
  config.mutable_gpu_options()->set_allow_growth(true);
  const std::string bytes = config.SerializeAsString();
  return std::fwrite(bytes.data(), 1, bytes.size(), stdout) == bytes.size() ? 0 : 1;
}

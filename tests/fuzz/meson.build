# Only ./dev fuzz builds these, with Clang.
protobuf_dep = dependency('protobuf', include_type: 'system', required: false)
protoc = find_program('protoc', required: false)
if not (protobuf_dep.found() and protoc.found())
  subdir_done()
endif

proto_path = ['-I', meson.current_source_dir(), '-I', meson.current_source_dir() / '../wire']
classes = custom_target(
  input: ['root.proto', '../wire/messages.proto'],
  output: ['root.pb.cc', 'root.pb.h', 'messages.pb.cc', 'messages.pb.h'],
  command: [protoc, proto_path, '--cpp_out=@OUTDIR@', 'root.proto', 'messages.proto'],
)
binary_seed = custom_target(
  input: 'seed.txtpb',
  output: 'seed.pb',
  feed: true,
  capture: true,
  command: [protoc, proto_path, '--encode=test.Root', 'root.proto'],
)

fuzz_flags = ['-fsanitize=fuzzer,address,undefined', '-fno-sanitize-recover=all']
fuzz_deps = [
  protolens_dep,
  declare_dependency(include_directories: test_include, compile_args: fuzz_flags, link_args: fuzz_flags),
]
subject = static_library('subject', 'subject.cpp', dependencies: fuzz_deps, build_by_default: false)
# The macro moves protoc's classes out of the namespace that ours are in.
peer = static_library(
  'peer',
  'peer.cpp',
  classes,
  cpp_args: ['-w', '-O0', '-DNDEBUG', '-Dtest=generated'],
  include_directories: test_include,
  dependencies: [protolens_dep, protobuf_dep],
  build_by_default: false,
)

fuzzers = [
  binary_seed,
  executable('on_bytes', 'on_bytes.cpp', dependencies: fuzz_deps, build_by_default: false),
]
foreach name : ['binary', 'text']
  fuzzers += executable(
    name,
    name + '.cpp',
    link_with: subject,
    link_whole: peer,
    dependencies: fuzz_deps,
    build_by_default: false,
  )
endforeach
alias_target('fuzzers', fuzzers)

executable('optics', 'optics.cpp', dependencies: protolens_dep, build_by_default: false)

executable(
  'scale',
  'scale.cpp',
  include_directories: test_include,
  dependencies: [protolens_dep, heap_dep],
  build_by_default: false,
)

if get_option('interop')
  executable(
    'bench',
    'harness.cpp',
    'inputs.cpp',
    'messages.cpp',
    'message_jobs.cpp',
    'on_bytes.cpp',
    'overrides.cpp',
    include_directories: test_include,
    dependencies: [
      protolens_dep,
      tensorflow_dep,
      dependency('benchmark', include_type: 'system'),
      dependency('upb', include_type: 'system'),
      dependency('utf8_range', include_type: 'system'),
    ],
    # TensorFlow loads gRPC, which exports another copy of upb. These keep the two apart.
    link_args: [
      '-Wl,--exclude-libs=libupb.a',
      '-Wl,--defsym=__start_linkarr_upb_AllExts=0,--defsym=__stop_linkarr_upb_AllExts=0',
    ],
    build_by_default: false,
  )
endif

executable('optics', 'optics.cpp', dependencies: protolens_dep, build_by_default: false)

if get_option('interop')
  executable(
    'codec',
    'codec.cpp',
    include_directories: test_include,
    dependencies: [protolens_dep, tensorflow_dep],
    build_by_default: false,
  )
endif

test('dependencies', executable('dependencies', 'dependencies_test.cpp', dependencies: test_deps))

if get_option('interop')
  test(
    'beside TensorFlow',
    executable(
      'beside_tensorflow',
      'beside_tensorflow.cpp',
      dependencies: [test_deps, tensorflow_dep],
    ),
    suite: 'interop',
  )
endif

# run.sh builds these in its own ways. Here they get the commands that clang-tidy and editors read.
foreach name, sources : {
  'consumer_main': ['consumer/main.cpp'],
  'guest_main': ['guest/formats.cpp', 'guest/optics.cpp'],
}
  executable(name, sources, dependencies: protolens_dep, build_by_default: false)
endforeach

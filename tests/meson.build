catch2_dep = dependency(
  'catch2-with-main',
  version: '>=3.4',
  include_type: 'system',
  default_options: ['tests=false', 'warning_level=0', 'werror=false'],
)

test_include = include_directories('.')
test_deps = [protolens_dep, catch2_dep, declare_dependency(include_directories: test_include)]

# It replaces operator new, so a test that links it is a program of its own.
heap_dep = declare_dependency(
  link_whole: static_library('heap', 'support/heap.cpp', include_directories: test_include),
)

# What compiles a file against the library, for the tests that run the compiler themselves.
protolens_flags = ['-std=c++20', '-I' + meson.project_source_root() / 'include']
foreach wrap : boost_wraps
  protolens_flags += ['-isystem', wrap.get_variable('includedir')]
endforeach
protolens_flags += get_option('cpp_args')

subdir('reflect')
subdir('message')
subdir('wire')
subdir('text')
subdir('descriptor')
subdir('tf')
subdir('optics')
subdir('on_bytes')
subdir('overrides')
subdir('docs')
subdir('compile_fail')
if get_option('interop')
  subdir('interop')
endif
subdir('conformance')
subdir('fuzz')
subdir('package')
subdir('bench')

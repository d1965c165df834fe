project(
  'protolens',
  'cpp',
  version: '0.1.0',  # Every package reads it from this line.
  license: 'Apache-2.0',
  meson_version: '>=1.0.0',
  default_options: ['cpp_std=c++20', 'warning_level=3', 'debug=false'],
)

cpp = meson.get_compiler('cpp')

# dependency('boost') misses a Boost that is only headers. core_name.hpp is new in Boost 1.84.
boost_wraps = []
if not (cpp.has_header('boost/pfr/core_name.hpp') and cpp.has_header('boost/hana.hpp'))
  boost_wraps += dependency('boost-pfr', include_type: 'system')
  boost_wraps += dependency('boost-hana', include_type: 'system')
endif

# For our tests and examples. They do not reach a project that depends on us.
add_project_arguments(cpp.get_supported_arguments('-Wconversion', '-Wshadow'), language: 'cpp')

protolens_dep = declare_dependency(include_directories: 'include', dependencies: boost_wraps)
meson.override_dependency('protolens', protolens_dep)

if not meson.is_subproject()
  subdir('packaging/install')
  # Some tests use the examples.
  if get_option('examples') or get_option('tests') or get_option('tfproto')
    subdir('examples')
  endif
  if get_option('tests')
    subdir('tests')
  endif
endif

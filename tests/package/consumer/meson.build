project('consumer', 'cpp', default_options: ['cpp_std=c++20', 'debug=false'])

executable('main', 'main.cpp', dependencies: dependency('protolens'))

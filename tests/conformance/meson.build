executable('testee', 'testee.cpp', dependencies: test_deps, build_by_default: false)

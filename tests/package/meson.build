test('dependencies', executable('dependencies', 'dependencies_test.cpp', dependencies: test_deps))

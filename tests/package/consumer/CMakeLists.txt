cmake_minimum_required(VERSION 3.15...3.25)
project(consumer CXX)

add_executable(main main.cpp)
find_package(protolens CONFIG REQUIRED)
target_link_libraries(main PRIVATE protolens::protolens)

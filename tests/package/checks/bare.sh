# The include folder beside Boost's, with no build system.
"$CXX" -std=c++20 -I "$project/include" -I "$boost/include" "$here/consumer/main.cpp" "$LDFLAGS"
./a.out

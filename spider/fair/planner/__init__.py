"""How Plan thinks. `spider/tools/train/cpp` is the same in C++: change both or neither."""

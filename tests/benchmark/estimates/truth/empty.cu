// What a launch costs when it does nothing, and how fast the card starts blocks.

#include "../measure.h"

__global__ void nothing() { }

int main()
{
    measure("empty", "one-block", [] { nothing<<<1, 32>>>(); });
    measure("empty", "many-blocks", [] { nothing<<<1 << 18, 32>>>(); });
}

#include "scale.h"

#include "../check.h"

int main()
{
    DeviceArray<float> coordinates(32, [](int i) { return i; });
    launchScale(reinterpret_cast<float2*>(coordinates.data()), 16, 3);
    coordinates.expect("points", [](int i) { return (i % 2 ? i : 3 * i) + 0.5f; });
}

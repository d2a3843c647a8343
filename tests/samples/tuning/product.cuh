// A tiled matrix product with five settings. The side must be a multiple of each tile's.
template <int rows, int columns, int depth, int ownRows, int ownColumns>
__device__ __forceinline__ void multiplyTile(const float* a, const float* b, float* c, int side)
{
    constexpr int threads = rows / ownRows * (columns / ownColumns);
    __shared__ float ofA[depth][rows + 4], ofB[depth][columns];
    const int top = threadIdx.x / (columns / ownColumns) * ownRows, left = threadIdx.x % (columns / ownColumns) * ownColumns;
    a += blockIdx.y * rows * side;
    b += blockIdx.x * columns;
    float sums[ownRows][ownColumns] = {};
    for (int first = 0; first < side; first += depth) {
        for (int i = threadIdx.x; i < rows * depth; i += threads)
            ofA[i % depth][i / depth] = a[i / depth * side + first + i % depth];
        for (int i = threadIdx.x; i < depth * columns; i += threads)
            ofB[i / columns][i % columns] = b[(first + i / columns) * side + i % columns];
        __syncthreads();
        for (int k = 0; k < depth; ++k)
            for (int y = 0; y < ownRows; ++y)
                for (int x = 0; x < ownColumns; ++x)
                    sums[y][x] += ofA[k][top + y] * ofB[k][left + x];
        __syncthreads();
    }
    for (int y = 0; y < ownRows; ++y)
        for (int x = 0; x < ownColumns; ++x)
            c[(blockIdx.y * rows + top + y) * side + blockIdx.x * columns + left + x] = sums[y][x];
}

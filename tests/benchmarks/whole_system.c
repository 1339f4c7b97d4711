/* Any solution of a SIDE x SIDE board, by M4RI on the matrix of cells by cells.
   Reads a byte for each cell. Prints the presses as digits, and the seconds that solving alone took. */
#include <m4ri/m4ri.h>
#include <time.h>

int main(void) {
    const int cells = SIDE * SIDE;
    mzd_t *matrix = mzd_init(cells, cells), *lights = mzd_init(cells, 1);
    for (int cell = 0; cell < cells; cell++) {
        mzd_write_bit(lights, cell, 0, getchar());
        mzd_write_bit(matrix, cell, cell, 1);
        if (cell % SIDE > 0) mzd_write_bit(matrix, cell, cell - 1, 1);
        if (cell % SIDE < SIDE - 1) mzd_write_bit(matrix, cell, cell + 1, 1);
        if (cell >= SIDE) mzd_write_bit(matrix, cell, cell - SIDE, 1);
        if (cell < cells - SIDE) mzd_write_bit(matrix, cell, cell + SIDE, 1);
    }

    clock_t start = clock();
    if (mzd_solve_left(matrix, lights, 0, 0)) return 1;
    double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
    for (int cell = 0; cell < cells; cell++) putchar('0' + mzd_read_bit(lights, cell, 0));
    printf(" %f\n", seconds);
}
